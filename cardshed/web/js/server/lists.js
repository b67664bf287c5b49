// The routes behind the first page.

import { data, GET } from "./client.js";
import { sendSlowly } from "./http.js";

/** @param {Query<"/v1/players/me/results">} query @param {AbortSignal} signal */
export const myResults = (query, signal) =>
  data(GET("/v1/players/me/results", { params: { query }, signal }));

/** @param {Query<"/v1/players/me/games">} query @param {AbortSignal} signal */
export const myGames = (query, signal) => data(GET("/v1/players/me/games", { params: { query }, signal }));

/** @param {Query<"/v1/games">} query @param {AbortSignal} signal */
export const publicGames = (query, signal) => data(GET("/v1/games", { params: { query }, signal }));

/** The file goes as it is, so that the server can say what is wrong with it.
 * @param {ArrayBuffer} body @returns {Promise<View>} */
export async function importReplay(body) {
  const headers = { "Content-Type": "application/json" };
  return (await sendSlowly(new Request("v1/replays", { method: "POST", headers, body }))).json();
}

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

/** @param {Query<"/v1/players/me/tournaments">} query @param {AbortSignal} signal */
export const myTournaments = (query, signal) =>
  data(GET("/v1/players/me/tournaments", { params: { query }, signal }));

/** @param {Query<"/v1/tournaments">} query @param {AbortSignal} signal */
export const publicTournaments = (query, signal) =>
  data(GET("/v1/tournaments", { params: { query }, signal }));

/** Nobody is in more than a page of them. @param {AbortSignal} signal */
export const myClubs = async (signal) =>
  (await data(GET("/v1/players/me/clubs", { params: { query: { limit: 100 } }, signal }))).items;

/** The file goes as it is, so that the server can say what is wrong with it.
 * @param {ArrayBuffer} body @returns {Promise<View>} */
export async function importReplay(body) {
  const headers = { "Content-Type": "application/json" };
  return (await sendSlowly(new Request("v1/replays", { method: "POST", headers, body }))).json();
}

// The routes for studying a finished round.

import { worked } from "./api.js";
import { byId, data, GET, once, POST } from "./client.js";
import { sendSlowly } from "./http.js";

/** @param {string} id @param {AbortSignal} signal */
export const replay = (id, signal) =>
  data(GET("/v1/games/{id}/replay", { params: byId(id), fetch: sendSlowly, signal }));

/** @param {string} id @param {{at: number, seat: number, cards: string | null}} position */
export function savedPage(id, { at, seat, cards }) {
  const params = {
    ...byId(id),
    query: { at, seat, cards: cards ? /** @type {const} */ ("own") : undefined },
  };
  return data(GET("/v1/games/{id}/replay.html", { params, fetch: sendSlowly, parseAs: "blob" }));
}

/** @param {string} id */
export const check = (id) => data(GET("/v1/games/{id}/check", { params: byId(id), fetch: sendSlowly }));

/** @param {string} id @param {Posted<"/v1/games/{id}/forks">} body */
export const fork = (id, body) =>
  data(POST("/v1/games/{id}/forks", { params: byId(id), body, headers: once() }));

/** @param {string} id @param {number} round @param {AbortSignal} signal
 * @param {(review: Review) => void} onProgress */
export async function review(id, round, signal, onProgress) {
  await POST("/v1/games/{id}/reviews", { params: byId(id), body: { round }, signal });
  const params = { path: { id, round }, query: { wait: 1 } };
  return worked(() => data(GET("/v1/games/{id}/reviews/{round}", { params, signal })), onProgress);
}

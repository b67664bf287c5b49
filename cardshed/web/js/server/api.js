// The routes for playing a game.

import { say } from "../lib/words.js";
import { byId, DELETE, data, GET, once, POST } from "./client.js";
import { Problem, send } from "./http.js";

/** @template Value @param {() => Promise<Value>} load */
function kept(load) {
  /** @type {Value} */
  let value;
  return async () => {
    value ??= await load();
    return value;
  };
}

export const rulesets = kept(async () => (await data(GET("/v1/rulesets"))).items);

export const levels = kept(async () => (await data(GET("/v1/bots"))).items.map(({ name }) => name));

/** @param {string} game_id @param {AbortSignal} signal */
export const myResult = (game_id, signal, wait = 2) =>
  data(GET("/v1/players/me/results/{game_id}", { params: { path: { game_id }, query: { wait } }, signal }));

/** @param {Posted<"/v1/games">} body */
export const createGame = (body) => data(POST("/v1/games", { body, headers: once() }));

/** @param {string} id @param {AbortSignal} [signal] */
export const getGame = (id, signal) => data(GET("/v1/games/{id}", { params: byId(id), signal }));

/** @param {string} id @param {Posted<"/v1/games/{id}/seats">} body */
export const takeSeat = (id, body) =>
  data(POST("/v1/games/{id}/seats", { params: byId(id), body, headers: once() }));

/** It is refused if the seat is no longer that player's.
 * @param {string} id @param {number} seat @param {string | null} [player]
 * @param {boolean} [keepalive] The request outlives the page. */
export const freeSeat = (id, seat, player, keepalive) =>
  data(
    DELETE("/v1/games/{id}/seats/{seat}", {
      params: { path: { id, seat }, query: { player: player ?? undefined } },
      keepalive,
    }),
  );

/** @param {string} id @param {boolean} bots */
export const start = (id, bots) => data(POST("/v1/games/{id}/start", { params: byId(id), body: { bots } }));

/** @param {string} id */
export const hurry = (id) => data(POST("/v1/games/{id}/hurry", { params: byId(id), body: {} }));

/** @param {string} id */
export const rematch = (id) =>
  data(POST("/v1/games/{id}/rematch", { params: byId(id), body: {}, headers: once() }));

/** @param {string} id @param {string | undefined} cursor @param {AbortSignal} signal */
export const chat = (id, cursor, signal) =>
  data(GET("/v1/games/{id}/chat", { params: { ...byId(id), query: { cursor, limit: 100 } }, signal }));

/** @param {string} id @param {Posted<"/v1/games/{id}/chat">} body */
export const sendChat = (id, body) =>
  data(POST("/v1/games/{id}/chat", { params: byId(id), body, headers: once() }));

/** @param {Posted<"/v1/matches">} body */
export const findMatch = (body) => data(POST("/v1/matches", { body, headers: once() }));

/** @param {string} id */
export const close = (id) => data(POST("/v1/games/{id}/close", { params: byId(id), body: {} }));

/** @param {string} id @param {Posted<"/v1/games/{id}/moves">} body @param {AbortSignal} [signal] */
export async function move(id, body, signal) {
  const headers = { ...once(), Prefer: "return=minimal" }; // the stream brings the view
  const reply = await POST("/v1/games/{id}/moves", { params: byId(id), body, headers, signal });
  return reply.data ?? { version: Number(reply.response.headers.get("X-Game-Version")) };
}

/** @param {string} id @param {AbortSignal} signal */
export async function hint(id, signal) {
  const { version } = await data(POST("/v1/games/{id}/hints", { params: byId(id), body: {}, signal }));
  const params = { path: { id, version }, query: { wait: 1 } };
  return worked(() => data(GET("/v1/games/{id}/hints/{version}", { params, signal })));
}

/** Waits for a worker's result.
 * @template {{status: string}} Job @param {() => Promise<Job>} look @param {(job: Job) => void} [onProgress] */
export async function worked(look, onProgress) {
  for (;;) {
    const job = await look();
    if (job.status === "done") return job;
    if (job.status === "failed") throw new Problem(say("page-work-failed"));
    onProgress?.(job);
  }
}

/** A QR code as an image's address. The text is posted, since an invite must reach no log.
 * @param {string} text @param {AbortSignal} signal */
export async function qrCode(text, signal) {
  const drawing = await send(new Request("web/qr.svg", { method: "POST", body: text, signal }));
  return `data:image/svg+xml,${encodeURIComponent(await drawing.text())}`;
}

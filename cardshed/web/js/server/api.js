// The routes that the page uses. The type checker holds each of them against the contract.

import { createClient } from "../../vendor/http.js";
import { say } from "../lib/words.js";
import { Problem, send, sendSlowly } from "./http.js";

/** @type {import("openapi-fetch").Client<import("../../api.js").paths>} */
const { GET, POST, PATCH, DELETE } = createClient({ baseUrl: new URL(".", location.href).href, fetch: send });

/** Refusals are thrown on the way, so a reply that arrives has data.
 * @template Data @param {Promise<{data?: Data}>} reply */
const data = async (reply) => /** @type {Data} */ ((await reply).data);

/** Unlike `randomUUID`, `getRandomValues` is there over plain HTTP. */
export const randomText = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** With a key, a request is done once however often it is sent. */
const once = () => ({ "Idempotency-Key": randomText() });

/** @param {string} id */
const game = (id) => ({ path: { id } });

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

/** @param {string} name @param {string} key What a server that is not open to all asks of newcomers. */
export const createPlayer = (name, key) =>
  data(POST("/v1/players", { body: { name }, headers: key ? { Authorization: `Bearer ${key}` } : {} }));

/** @param {string} id @param {AbortSignal} signal */
export const getPlayer = (id, signal) => data(GET("/v1/players/{id}", { params: { path: { id } }, signal }));

/** @param {string} name */
export const rename = (name) => data(PATCH("/v1/players/me", { body: { name } }));

export const deleteMe = () => DELETE("/v1/players/me");

export const newCode = (lasting = false) =>
  data(POST("/v1/players/me/codes", { body: { lasting }, headers: once() }));

/** @param {AbortSignal} signal */
export const codes = async (signal) => (await data(GET("/v1/players/me/codes", { signal }))).items;

/** @param {string} code @param {string | undefined} device @param {string} key */
export const redeemCode = (code, device, key) =>
  data(POST("/v1/tokens", { body: { code, device }, headers: { "Idempotency-Key": key } }));

/** @param {AbortSignal} [signal] */
export const devices = (signal) => data(GET("/v1/players/me/tokens", { signal }));

/** @param {string} id */
export const signOut = (id) => DELETE("/v1/players/me/tokens/{id}", { params: { path: { id } } });

/** @param {Query<"/v1/players/me/results">} query @param {AbortSignal} signal */
export const myResults = (query, signal) =>
  data(GET("/v1/players/me/results", { params: { query }, signal }));

/** @param {string} game_id @param {AbortSignal} signal */
export const myResult = (game_id, signal) =>
  data(
    GET("/v1/players/me/results/{game_id}", { params: { path: { game_id }, query: { wait: 2 } }, signal }),
  );

/** @param {GameName} game @param {Query<"/v1/leaderboards/{game}">} query @param {AbortSignal} signal */
export const leaders = (game, query, signal) =>
  data(GET("/v1/leaderboards/{game}", { params: { path: { game }, query }, signal }));

/** @param {Query<"/v1/players/me/games">} query @param {AbortSignal} signal */
export const myGames = (query, signal) => data(GET("/v1/players/me/games", { params: { query }, signal }));

/** @param {Query<"/v1/games">} query @param {AbortSignal} signal */
export const publicGames = (query, signal) => data(GET("/v1/games", { params: { query }, signal }));

/** @param {Posted<"/v1/games">} body */
export const createGame = (body) => data(POST("/v1/games", { body, headers: once() }));

/** @param {string} id @param {AbortSignal} [signal] */
export const getGame = (id, signal) => data(GET("/v1/games/{id}", { params: game(id), signal }));

/** @param {string} id @param {Posted<"/v1/games/{id}/seats">} body */
export const takeSeat = (id, body) =>
  data(POST("/v1/games/{id}/seats", { params: game(id), body, headers: once() }));

/** It is refused if the seat is no longer that player's.
 * @param {string} id @param {number} seat @param {string | null} [player] */
export const freeSeat = (id, seat, player) =>
  data(
    DELETE("/v1/games/{id}/seats/{seat}", {
      params: { path: { id, seat }, query: { player: player ?? undefined } },
    }),
  );

/** @param {string} id @param {boolean} bots */
export const start = (id, bots) => data(POST("/v1/games/{id}/start", { params: game(id), body: { bots } }));

/** @param {string} id */
export const hurry = (id) => data(POST("/v1/games/{id}/hurry", { params: game(id), body: {} }));

/** @param {string} id */
export const rematch = (id) =>
  data(POST("/v1/games/{id}/rematch", { params: game(id), body: {}, headers: once() }));

/** @param {string} id @param {string | undefined} cursor @param {AbortSignal} signal */
export const chat = (id, cursor, signal) =>
  data(GET("/v1/games/{id}/chat", { params: { ...game(id), query: { cursor, limit: 100 } }, signal }));

/** @param {string} id @param {Posted<"/v1/games/{id}/chat">} body */
export const sendChat = (id, body) =>
  data(POST("/v1/games/{id}/chat", { params: game(id), body, headers: once() }));

/** @param {Posted<"/v1/matches">} body */
export const findMatch = (body) => data(POST("/v1/matches", { body, headers: once() }));

/** @param {string} id */
export const close = (id) => data(POST("/v1/games/{id}/close", { params: game(id), body: {} }));

/** @param {string} id @param {Posted<"/v1/games/{id}/moves">} body @param {AbortSignal} [signal] */
export const move = (id, body, signal) =>
  data(POST("/v1/games/{id}/moves", { params: game(id), body, headers: once(), signal }));

/** @param {string} id @param {AbortSignal} signal */
export const replay = (id, signal) =>
  data(GET("/v1/games/{id}/replay", { params: game(id), fetch: sendSlowly, signal }));

/** @param {string} id */
export const check = (id) => data(GET("/v1/games/{id}/check", { params: game(id), fetch: sendSlowly }));

/** The file goes as it is, so that the server can say what is wrong with it.
 * @param {ArrayBuffer} body @returns {Promise<View>} */
export async function importReplay(body) {
  const headers = { "Content-Type": "application/json" };
  return (await sendSlowly(new Request("v1/replays", { method: "POST", headers, body }))).json();
}

/** @param {string} id @param {Posted<"/v1/games/{id}/forks">} body */
export const fork = (id, body) =>
  data(POST("/v1/games/{id}/forks", { params: game(id), body, headers: once() }));

/** @param {string} id @param {AbortSignal} signal */
export async function hint(id, signal) {
  const { version } = await data(POST("/v1/games/{id}/hints", { params: game(id), body: {}, signal }));
  const params = { path: { id, version }, query: { wait: 1 } };
  return worked(() => data(GET("/v1/games/{id}/hints/{version}", { params, signal })));
}

/** @param {string} id @param {number} round @param {AbortSignal} signal
 * @param {(review: Review) => void} onProgress */
export async function review(id, round, signal, onProgress) {
  await POST("/v1/games/{id}/reviews", { params: game(id), body: { round }, signal });
  const params = { path: { id, round }, query: { wait: 1 } };
  return worked(() => data(GET("/v1/games/{id}/reviews/{round}", { params, signal })), onProgress);
}

/** Waits for a worker's result.
 * @template {{status: string}} Job @param {() => Promise<Job>} look @param {(job: Job) => void} [onProgress] */
async function worked(look, onProgress) {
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

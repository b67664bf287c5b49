// The routes for a player, their devices and the leaderboards.

import { DELETE, data, GET, once, PATCH, POST } from "./client.js";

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

/** @param {GameName} game @param {Query<"/v1/leaderboards/{game}">} query @param {AbortSignal} signal */
export const leaders = (game, query, signal) =>
  data(GET("/v1/leaderboards/{game}", { params: { path: { game }, query }, signal }));

// The routes for a club.

import { byId, DELETE, data, GET, once, PATCH, POST } from "./client.js";

/** @param {string} name */
export const createClub = (name) => data(POST("/v1/clubs", { body: { name }, headers: once() }));

/** @param {string} id @param {AbortSignal} signal */
export const getClub = (id, signal) => data(GET("/v1/clubs/{id}", { params: byId(id), signal }));

/** @param {string} id @param {string} name */
export const renameClub = (id, name) => data(PATCH("/v1/clubs/{id}", { params: byId(id), body: { name } }));

/** @param {string} id */
export const replaceInvite = (id) => data(POST("/v1/clubs/{id}/invite", { params: byId(id), body: {} }));

/** @param {string} id @param {string} invite */
export const join = (id, invite) =>
  data(POST("/v1/clubs/{id}/members", { params: byId(id), body: { invite }, headers: once() }));

/** @param {string} id @param {string | undefined} cursor @param {AbortSignal} signal */
export const members = (id, cursor, signal) =>
  data(GET("/v1/clubs/{id}/members", { params: { ...byId(id), query: { cursor, limit: 50 } }, signal }));

/** @param {string} id @param {string} player @param {boolean} organiser */
export const setOrganiser = (id, player, organiser) =>
  data(PATCH("/v1/clubs/{id}/members/{player}", { params: { path: { id, player } }, body: { organiser } }));

/** @param {string} id @param {string} player `me` leaves. */
export const remove = (id, player) =>
  data(DELETE("/v1/clubs/{id}/members/{player}", { params: { path: { id, player } } }));

/** @param {string} id @param {Query<"/v1/clubs/{id}/games">} query @param {AbortSignal} signal */
export const clubGames = (id, query, signal) =>
  data(GET("/v1/clubs/{id}/games", { params: { ...byId(id), query }, signal }));

/** @param {string} id @param {string | undefined} cursor @param {AbortSignal} signal */
export const clubTournaments = (id, cursor, signal) =>
  data(GET("/v1/clubs/{id}/tournaments", { params: { ...byId(id), query: { cursor, limit: 5 } }, signal }));

/** @param {string} id @param {Query<"/v1/clubs/{id}/standings">} query @param {AbortSignal} signal */
export const standings = (id, query, signal) =>
  /** @type {Promise<Api["ClubStandingPage"]>} */ (
    data(GET("/v1/clubs/{id}/standings", { params: { ...byId(id), query }, signal }))
  );

/** @param {string} id @param {Query<"/v1/clubs/{id}/standings">} query */
export const standingsFile = (id, query) =>
  data(
    GET("/v1/clubs/{id}/standings", {
      params: { ...byId(id), query },
      headers: { Accept: "text/csv" },
      parseAs: "blob",
    }),
  );

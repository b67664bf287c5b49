// The routes for a tournament.

import { byId, DELETE, data, GET, once, POST } from "./client.js";

/** @typedef {{cursor?: string, limit: number}} Page */

/** @param {Posted<"/v1/tournaments">} body */
export const createTournament = (body) => data(POST("/v1/tournaments", { body, headers: once() }));

/** @param {string} id @param {AbortSignal} signal */
export const getTournament = (id, signal) => data(GET("/v1/tournaments/{id}", { params: byId(id), signal }));

/** It is refused as entering would be. @param {string} id @param {string | undefined} invite @param {AbortSignal} signal */
export const checkAdmission = (id, invite, signal) =>
  data(POST("/v1/tournaments/{id}/admission", { params: byId(id), body: { invite }, signal }));

/** @param {string} id @param {Posted<"/v1/tournaments/{id}/entrants">} body */
export const enter = (id, body) =>
  data(POST("/v1/tournaments/{id}/entrants", { params: byId(id), body, headers: once() }));

/** @param {string} id @param {string} entrant `me` pauses, and anyone else is removed. */
export const withdraw = (id, entrant) =>
  data(DELETE("/v1/tournaments/{id}/entrants/{entrant}", { params: { path: { id, entrant } } }));

/** It does not wait for the tables, which the stream brings. @param {Tournament} tournament @param {boolean} cut_short */
export const startStage = ({ id, stage }, cut_short) =>
  data(
    POST("/v1/tournaments/{id}/start", {
      params: { ...byId(id), query: { wait: 0 } },
      body: { stage, cut_short },
      headers: once(),
    }),
  );

/** @param {string} id */
export const closeTournament = (id) =>
  data(POST("/v1/tournaments/{id}/close", { params: byId(id), body: {}, headers: once() }));

/** @param {string} id @param {string} text */
export const announce = (id, text) =>
  data(POST("/v1/tournaments/{id}/announcements", { params: byId(id), body: { text }, headers: once() }));

/** @param {string} id @param {Page} query @param {AbortSignal} signal */
export const standings = async (id, query, signal) =>
  /** @type {Api["EntrantPage"]} */ (
    await data(GET("/v1/tournaments/{id}/standings", { params: { ...byId(id), query }, signal }))
  );

/** @param {string} id */
export const standingsFile = (id) =>
  data(
    GET("/v1/tournaments/{id}/standings", {
      params: byId(id),
      headers: { Accept: "text/csv" },
      parseAs: "blob",
    }),
  );

/** @param {string} id @param {Page} query @param {AbortSignal} signal */
export const seating = (id, query, signal) =>
  data(GET("/v1/tournaments/{id}/seating", { params: { ...byId(id), query }, signal }));

/** @param {string} id @param {Page & {stage: number}} query @param {AbortSignal} signal */
export const games = (id, query, signal) =>
  data(GET("/v1/tournaments/{id}/games", { params: { ...byId(id), query }, signal }));

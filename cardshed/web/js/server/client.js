// What every request to the API is made with. The type checker holds each against the contract.

import { createClient } from "../../vendor/http.js";
import { send } from "./http.js";

/** @type {import("openapi-fetch").Client<import("../../api.js").paths>} */
export const { GET, POST, PATCH, DELETE } = createClient({
  baseUrl: new URL(".", document.baseURI).href,
  fetch: send,
});

/** Refusals are thrown on the way, so a reply that arrives has data.
 * @template Data @param {Promise<{data?: Data}>} reply */
export const data = async (reply) => /** @type {Data} */ ((await reply).data);

/** Unlike `randomUUID`, `getRandomValues` is there over plain HTTP. */
export const randomText = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** With a key, a request is done once however often it is sent. */
export const once = () => ({ "Idempotency-Key": randomText() });

/** @param {string} id */
export const byId = (id) => ({ path: { id } });

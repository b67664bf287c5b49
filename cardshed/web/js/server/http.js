// Requests that always come to an end, and problems that a player can read.

import { Store } from "../lib/store.js";
import { setClockBy, sleep } from "../lib/time.js";
import { language, say } from "../lib/words.js";
import { held, refuse } from "./tokens.js";

/** How long to wait for each try of a request that is safe to repeat. */
const PATIENCE = [3000, 5000, 8000];
const ONLY_TRY = [12_000];
const FILE_TRY = [120_000];

export class Problem extends Error {
  /** @param {string} detail A sentence for the player. */
  constructor(detail, code = "", status = 0) {
    super(detail);
    this.code = code;
    this.status = status;
    this.isOutage = code === "unavailable";
  }
}

/** What was typed is refused. The API's name for the field would mean nothing to a player, so it is left out. */
export class FieldProblem extends Problem {
  /** @param {Partial<import("../../api.js").Problem>} body */
  constructor({ errors, detail = "", code, status, message }) {
    super(Object.values(errors ?? {})[0]?.[0] ?? detail, code, status);
    this.reason = /** @type {{id?: string} | undefined} */ (message?.params.problem)?.id;
  }
}

/** The server is well but for its database. `readyz` does not tell when that is back. */
export class DatabaseProblem extends Problem {
  constructor() {
    super(say("page-no-database"), "unavailable", 503);
  }
}

/** @param {unknown} error */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  console.error(error);
  return new Problem(say("page-broken"));
}

/** What is thrown when the player has thought better of it. It has nothing to say. */
export const cancelled = () => new Problem("", "cancelled");

/** Knows when a server that was away is back. */
class Outage extends Store {
  isOn = false;

  async begin() {
    if (this.isOn) return;
    this.isOn = true;
    const isBack = () =>
      fetch("readyz", { signal: AbortSignal.timeout(2000) }).then(
        ({ ok }) => ok,
        () => false,
      );
    do await sleep(1000);
    while (!(await isBack()));
    this.isOn = false;
    this.changed();
  }
}

export const outage = new Outage();

/** One try, as this browser's player. It resolves when a good reply begins.
 * @param {Request} request @param {AbortSignal} signal @returns {Promise<Response>} */
export async function open(request, signal) {
  const token = held().current?.token;
  const headers = new Headers(request.headers);
  headers.set("Accept-Language", language);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(request.clone(), { headers, signal });
  setClockBy(response);
  if (response.ok) return response;
  /** @type {Partial<import("../../api.js").Problem> | null} */
  const body = await response.json().catch(() => null);
  if (!body?.code || !body.detail) throw proxyProblem(response.status);
  const cause = /** @type {{id?: string} | undefined} */ (body.message?.params.cause);
  if (/^database-/.test(cause?.id ?? "")) throw new DatabaseProblem();
  if (body.message?.id === "invalid-field" && body.code === "invalid_request") throw new FieldProblem(body);
  if (!token || body.message?.id !== "token-unknown")
    throw new Problem(body.detail, body.code, response.status);
  refuse(token);
  if (request.method === "GET") return open(request, signal); // anyone may still look on
  throw new Problem(say("page-not-signed-in"), body.code, response.status);
}

/** What a refusal means that is not the server's own. @param {number} status */
function proxyProblem(status) {
  const params = { status: String(status) };
  if (status === 413) return new Problem(say("proxy-too-large"), "too_large", status);
  if (status === 429) return new Problem(say("proxy-rate-limited"), "rate_limited", status);
  if ([401, 403, 407].includes(status)) return new Problem(say("proxy-refuses", params), "proxy", status);
  const isGateway = [502, 503, 504].includes(status);
  return new Problem(
    isGateway ? say("proxy-gets-no-answer", params) : say("page-unreachable"),
    "unavailable",
    503,
  );
}

/** The whole reply. A request that is safe to repeat is repeated when its reply is lost or late.
 * @param {Request} request */
export function send(request) {
  const isRepeatable = request.method === "GET" || request.headers.has("Idempotency-Key");
  return sendWithin(isRepeatable ? PATIENCE : ONLY_TRY, request);
}

/** For replay files, which can be megabytes long. @param {Request} request */
export const sendSlowly = (request) => sendWithin(FILE_TRY, request);

/** @param {number[]} limits @param {Request} request */
async function sendWithin(limits, request) {
  let problem = new Problem(say("page-unreachable"), "unavailable");
  for (const [tried, limit] of limits.entries()) {
    if (tried) await sleep(400 * tried, request.signal);
    if (request.signal.aborted) break;
    const attempt = new AbortController();
    const giveUp = () => attempt.abort();
    const timer = setTimeout(giveUp, limit);
    request.signal.addEventListener("abort", giveUp);
    try {
      const response = await open(request, attempt.signal);
      return response.status === 204 ? response : new Response(await response.arrayBuffer(), response);
    } catch (error) {
      if (error instanceof Problem) problem = error;
      if (!problem.isOutage) throw problem;
    } finally {
      clearTimeout(timer);
    }
  }
  if (request.signal.aborted) throw cancelled();
  if (!(problem instanceof DatabaseProblem)) outage.begin();
  throw problem;
}

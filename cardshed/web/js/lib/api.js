// The public API, and who this browser is to it.

import { recall, remember } from "./storage.js";
import { setClockBy, sleep } from "./time.js";

const TRIES = 4;

/** An error whose message is meant for the player. */
export class Problem extends Error {
  constructor({ detail, code, status }) {
    super(detail.replace(/^./, (first) => first.toUpperCase()).replace(/[^.!?]$/u, "$&."));
    Object.assign(this, { code, status });
  }
}

export const me = () => recall("player");

export const forgetMe = () => remember("player", null);

export const authorization = () => (me() ? { Authorization: `Bearer ${me().token}` } : {});

export async function signIn(name) {
  if (me()) return;
  remember("player", await post("/v1/players", { name: name.trim() || "Guest" }));
}

/** Unlike `randomUUID`, `getRandomValues` is there over plain HTTP. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function request(method, path, { body, headers, signal } = {}) {
  let response;
  try {
    response = await fetch(path, {
      method,
      signal,
      headers: { ...authorization(), ...(body && { "Content-Type": "application/json" }), ...headers },
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
  } catch {
    throw new Problem({ detail: "the server cannot be reached", code: "unavailable" });
  }
  setClockBy(response);
  if (response.ok) return response;
  if (response.status === 401 && me()) {
    // The server no longer knows this token. Anyone may still look on.
    forgetMe();
    if (method === "GET") return request(method, path, { signal });
  }
  const problem = await response.json().catch(() => ({ code: "unavailable" }));
  throw new Problem({
    detail: `the server answered ${response.status}`,
    ...problem,
    status: response.status,
  });
}

export const get = async (path, signal) => (await request("GET", path, { signal })).json();

export const post = async (path, body = {}) => (await request("POST", path, { body })).json();

/** For games, seats and moves. The key makes it safe to try again when an answer is lost. */
export async function postOnce(path, body) {
  const headers = { "Idempotency-Key": randomHex() };
  for (let tried = 1; ; tried++) {
    try {
      return await (await request("POST", path, { body, headers })).json();
    } catch (problem) {
      if (problem.code !== "unavailable" || tried === TRIES) throw problem;
      await sleep(400 * tried);
    }
  }
}

/** Asks a worker for a hint or a review, and waits for it. */
export async function work(path, body, signal, onProgress) {
  const address = (await request("POST", path, { body, signal })).headers.get("Location");
  for (;;) {
    const job = await get(`${address}?wait=1`, signal);
    if (job.status === "done") return job;
    if (job.status === "failed") throw new Problem({ detail: "the server could not work this out" });
    onProgress?.(job.progress);
  }
}

const catalogues = {};

/** The games or the bot levels, which never change while the page is open. */
export async function catalogue(name) {
  return (catalogues[name] ??= (await get(`/v1/${name}`)).items);
}

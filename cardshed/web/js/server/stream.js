// A stream of server-sent events that is kept up. It is read with fetch: EventSource cannot send the token.

import { createParser } from "../../vendor/http.js";
import { sleep } from "../lib/time.js";
import { open, Problem } from "./http.js";

/** The server says something every three seconds. */
const LONGEST_SILENCE = 8000;
const FIRST_PATIENCE = 1200;
/** A phone's network comes back within moments of its screen, so the first tries follow each other closely. */
const QUICK_TRIES = 12;
const [QUICK_PAUSE, SLOW_PAUSE] = [300, 2000];

/**
 * @param {() => string} address Asked anew for each connection.
 * @param {{
 *   onMessage(name: string | undefined, data: any): void,
 *   onState(state: Connection): void,
 *   onRefused?(problem: Problem): void,
 *   signal: AbortSignal,
 * }} listener
 * @returns {() => void} Drops the connection for a new one.
 */
export function follow(address, { onMessage, onState, onRefused, signal }) {
  let line = new AbortController();
  let failures = 0;

  /** Resolves to whether the stream has come to its end. */
  async function listen() {
    const attempt = new AbortController();
    const hangUp = () => attempt.abort();
    line.signal.addEventListener("abort", hangUp);
    let watchdog = setTimeout(hangUp, Math.min(LONGEST_SILENCE, FIRST_PATIENCE * (1 + failures)));
    let hasEnded = false;
    const parser = createParser({
      onEvent({ event, data }) {
        if (event === "end") hasEnded = true;
        else onMessage(event, JSON.parse(data));
        onState("live");
      },
    });
    try {
      const { body, status } = await open(new Request(address()), attempt.signal);
      if (!body || status === 204) return true;
      const reader = body.pipeThrough(new TextDecoderStream()).getReader();
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(hangUp, LONGEST_SILENCE);
        failures = 0;
        parser.feed(chunk.value);
      }
    } catch (error) {
      if (error instanceof Problem && error.status < 429) onRefused?.(error);
    } finally {
      clearTimeout(watchdog);
    }
    return hasEnded;
  }

  async function run() {
    while (!signal.aborted) {
      line = new AbortController();
      if (await listen()) return onState("ended");
      if (signal.aborted) return;
      onState(line.signal.aborted ? "connecting" : "reconnecting");
      if (line.signal.aborted) continue;
      await sleep((failures++ < QUICK_TRIES ? QUICK_PAUSE : SLOW_PAUSE) * (0.5 + Math.random()), line.signal);
    }
  }

  function renew() {
    failures = 0;
    line.abort();
  }

  // A phone that has slept or changed network holds a line that looks open and is dead.
  document.addEventListener("visibilitychange", () => document.hidden || renew(), { signal });
  addEventListener("online", renew, { signal });
  navigator.connection?.addEventListener("typechange", renew, { signal });
  signal.addEventListener("abort", renew);
  run();
  return renew;
}

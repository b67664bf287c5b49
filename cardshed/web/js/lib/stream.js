// A game's event stream, kept up for as long as the screen is open.
// It is read with fetch, because EventSource cannot send the token.

import { request } from "./api.js";
import { sleep } from "./time.js";

const LONGEST_SILENCE = 15_000;
const LONGEST_PAUSE = 5_000;

/** `onState` gets "live", "reconnecting" or "ended". */
export function follow(id, after, { onMessage, onState, signal }) {
  let line;
  let impatient = false;
  let failures = 0;

  function reconnect() {
    impatient = true;
    line.abort();
  }

  async function listen() {
    const address = `/v1/games/${id}/stream?after=${after}`;
    let watchdog = setTimeout(reconnect, LONGEST_SILENCE);
    try {
      for await (const block of blocks(await request("GET", address, { signal: line.signal }))) {
        clearTimeout(watchdog);
        watchdog = setTimeout(reconnect, LONGEST_SILENCE);
        if (/^event: ?end$/m.test(block)) return true;
        const data = block.match(/^data: ?([^\n]*)/m);
        if (!data) continue;
        const message = JSON.parse(data[1]);
        after = message.view.version;
        failures = 0;
        onState("live");
        onMessage(message);
      }
    } finally {
      clearTimeout(watchdog);
    }
    return false;
  }

  async function run() {
    while (!signal.aborted) {
      line = new AbortController();
      impatient = false;
      if (await listen().catch(startOverIfAhead)) return onState("ended");
      if (impatient || signal.aborted) continue;
      onState("reconnecting");
      const pause = Math.min(LONGEST_PAUSE, 250 * 2 ** failures++);
      await sleep(pause * (0.5 + Math.random() / 2), line.signal);
    }
  }

  // A phone that wakes holds a line that looks open and is dead.
  document.addEventListener("visibilitychange", () => document.hidden || reconnect(), { signal });
  addEventListener("online", reconnect, { signal });
  signal.addEventListener("abort", () => line?.abort());
  run();
}

/** After a failover or a restored backup, the server can be at an earlier version than this page. */
function startOverIfAhead(problem) {
  if (problem.code === "invalid_request") location.reload();
  return false;
}

async function* blocks(response) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const whole = (rest + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    rest = whole.pop();
    yield* whole;
  }
}

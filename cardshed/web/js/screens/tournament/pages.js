// A tournament's long lists, one page at a time.

import { html, useRef, useState } from "../../../vendor/preact.js";
import { useTask } from "../../lib/hooks.js";
import { sleep } from "../../lib/time.js";
import { say } from "../../lib/words.js";
import { asProblem, Problem } from "../../server/http.js";
import { button } from "../../ui/buttons.js";

/** A whole club shares one address and its limit of requests, so a list is not read more often than this. */
const REST = 2500;

/** The page is read again when `version` has changed.
 * @template Item
 * @param {(cursor: string | undefined, signal: AbortSignal) => Promise<{items: Item[], next: string | null}>} load
 * @param {unknown} version */
export function usePages(load, version) {
  const [cursors, setCursors] = useState(/** @type {string[]} */ ([]));
  const [page, setPage] = useState(
    /** @type {{items?: Item[], next?: string | null, cursor?: string, problem?: Problem}} */ ({}),
  );
  const cursor = cursors.at(-1);
  const latest = useRef(version);
  latest.current = version;
  const idle = useRef(new AbortController());
  useTask(() => idle.current.abort(), [version]);
  useTask(
    async (signal) => {
      signal.addEventListener("abort", () => idle.current.abort());
      while (!signal.aborted) {
        const read = latest.current;
        const loaded = await load(cursor, signal).catch(asProblem);
        if (signal.aborted) return;
        const hasFailed = loaded instanceof Problem;
        setPage((before) => (hasFailed ? { ...before, problem: loaded } : { ...loaded, cursor }));
        // A stage that has just begun has no tables yet, and they must not be kept waiting.
        if (hasFailed || loaded.items.length) await sleep(REST, signal);
        if (signal.aborted || hasFailed || latest.current !== read) continue;
        idle.current = new AbortController();
        await new Promise((resolve) => idle.current.signal.addEventListener("abort", resolve));
      }
    },
    [cursor],
  );
  const { items, next, problem } = page;
  return {
    items,
    problem,
    back: cursor ? () => setCursors(cursors.slice(0, -1)) : null,
    on: next ? () => page.cursor === cursor && setCursors([...cursors, next]) : null,
    rewind: () => setCursors([]),
  };
}

/** @param {{back: (() => void) | null, on: (() => void) | null}} pages */
export const pager = ({ back, on }) =>
  (back || on) &&
  html`<div class="row">
    ${button(say("page-tournament-previous"), () => back?.(), { off: !back })}
    ${button(say("page-tournament-next"), () => on?.(), { off: !on })}
  </div>`;

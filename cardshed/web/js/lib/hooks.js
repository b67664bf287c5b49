// How components talk to the server, and to the document around them.

import { useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { asProblem, Problem } from "../server/http.js";
import { sleep } from "./time.js";
import { say } from "./words.js";

const RETRY_PAUSE = 1500;

/** Starts something that runs until its signal aborts: when the component goes, or `inputs` change.
 * @param {(signal: AbortSignal) => unknown} start @param {unknown[]} inputs */
export function useTask(start, inputs) {
  useLayoutEffect(() => {
    const task = new AbortController();
    start(task.signal);
    return () => task.abort();
  }, inputs);
}

/** Loads a value, and keeps trying while the server is away. With `every`, it is kept up to date.
 * @template Value @param {(signal: AbortSignal) => Promise<Value>} load @param {unknown[]} inputs */
export function useLoaded(load, inputs, every = 0) {
  const [state, setState] = useState(/** @type {{value?: Value, problem?: Problem}} */ ({}));
  useTask(async (signal) => {
    for (let isFirst = true; !signal.aborted; isFirst = false) {
      try {
        if (isFirst || !document.hidden) {
          const value = await load(signal);
          if (!signal.aborted) setState({ value });
          if (!every) return;
        }
        await sleep(every || RETRY_PAUSE, signal);
      } catch (error) {
        const problem = asProblem(error);
        if (!signal.aborted) setState(({ value }) => ({ value, problem }));
        if (!problem.isOutage) return;
        await sleep(RETRY_PAUSE, signal);
      }
    }
  }, inputs);
  return state;
}

/** Fetches a part of the page's code once it is wanted. Browsers never ask again for one that failed to come.
 * @template Module @param {() => Promise<Module>} load */
export function useModule(load, isWanted = true) {
  const wasWanted = useRef(false);
  wasWanted.current ||= isWanted;
  const notFetched = () => Promise.reject(new Problem(say("page-reload")));
  return useLoaded(async () => (wasWanted.current ? load().catch(notFetched) : null), [wasWanted.current]);
}

/** Loads a list, a page more each time that `more` is called. `more` is null at its end.
 * @template Item
 * @param {(cursor: string | undefined, signal: AbortSignal) => Promise<{items: Item[], next: string | null}>} load
 * @param {unknown[]} inputs */
export function useList(load, inputs, every = 0, firstPages = 1) {
  const [pages, setPages] = useState(firstPages);
  const loadPages = async (/** @type {AbortSignal} */ signal) => {
    let list = await load(undefined, signal);
    for (let loaded = 1; loaded < pages && list.next; loaded++) {
      const { items, next } = await load(list.next, signal);
      list = { items: [...list.items, ...items], next };
    }
    return list;
  };
  const { value, problem } = useLoaded(loadPages, [...inputs, pages], every);
  return { items: value?.items, problem, more: value?.next ? () => setPages(pages + 1) : null };
}

/** Runs one request at a time, and keeps its refusal to be shown in place. */
export function useAttempt() {
  const [state, setState] = useState(/** @type {{busy?: boolean, problem?: Problem}} */ ({}));
  /** @param {() => Promise<unknown>} action */
  async function run(action) {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await action();
      setState({});
    } catch (error) {
      setState({ problem: asProblem(error) });
    }
  }
  return { ...state, run };
}

/** True for a while after the component appears, and again whenever `cause` changes.
 * @param {number} milliseconds @param {unknown} cause */
export function useRecent(milliseconds, cause) {
  const [past, setPast] = useState(/** @type {{cause: unknown} | null} */ (null));
  useLayoutEffect(() => {
    const timer = milliseconds ? setTimeout(() => setPast({ cause }), milliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [cause]);
  return milliseconds > 0 && !(past && past.cause === cause);
}

const title = { screen: "", call: "" };

/** @param {string} text @param {keyof typeof title} part */
export function useTitle(text, part = "screen") {
  /** @param {string} shown */
  const show = (shown) => {
    title[part] = shown;
    document.title = [title.call, title.screen, "Cardshed"].filter(Boolean).join(" · ");
  };
  useLayoutEffect(() => {
    show(text);
    return () => show("");
  }, [text]);
}

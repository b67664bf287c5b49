// A list that the player has left by one of its links is as they left it when they come back.

import { useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { me } from "../server/player.js";
import { useList } from "./hooks.js";
import { currentRoute } from "./routes.js";

/** @type {Map<string, any>} */
const kept = new Map();

// Whoever goes by the first page begins anew.
addEventListener("hashchange", () => currentRoute().screen || kept.clear());

/** @param {string} name */
const keyOf = (name) => [me()?.id, currentRoute().screen, currentRoute().id, name].join();

/** State that outlasts a visit to another screen. @template Value @param {string} name @param {Value} first
 * @returns {[Value, (value: Value) => void]} */
export function useKept(name, first) {
  const [key] = useState(keyOf(name));
  const [value, setValue] = useState(/** @type {Value} */ (kept.get(key) ?? first));
  kept.set(key, value);
  return [value, setValue];
}

/** As `useList`. Spread `place` on the element that holds the links.
 * @template Item @param {string} name
 * @param {(cursor: string | undefined, signal: AbortSignal) => Promise<{items: Item[], next: string | null}>} load
 * @param {unknown[]} inputs */
export function useKeptList(name, load, inputs, every = 0) {
  const [pages, setPages] = useKept(name, 1);
  const { items, more, problem } = useList(load, inputs, every, pages);
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const key = keyOf(`${name} left by`);
  useLayoutEffect(() => {
    if (!items) return;
    const link = [...(ref.current?.querySelectorAll("a") ?? [])].find(({ hash }) => hash === kept.get(key));
    kept.delete(key);
    link?.focus();
    link?.scrollIntoView({ block: "center" });
  }, [!items]);
  const onClick = (/** @type {{target: Element}} */ { target }) => kept.set(key, target.closest("a")?.hash);
  const showMore = () => {
    setPages(pages + 1);
    more?.();
  };
  return { items, problem, more: more && showMore, place: { ref, onClick } };
}

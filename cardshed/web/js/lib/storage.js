// What this browser remembers. Where storage is forbidden, it lasts as long as the page.

import { Store } from "./store.js";

export const memory = new Store();
/** @type {Map<string, unknown>} */
const known = new Map();

/** @template {keyof Remembered} Name @param {Name} name */
export function recall(name) {
  if (!known.has(name)) known.set(name, stored(name));
  return /** @type {Remembered[Name] | null} */ (known.get(name));
}

/** @template {keyof Remembered} Name @param {Name} name @param {Remembered[Name] | null} value */
export function remember(name, value) {
  known.set(name, value);
  memory.changed();
  try {
    localStorage.setItem(`cardshed.${name}`, JSON.stringify(value));
  } catch {}
}

/** @param {string} name */
function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(`cardshed.${name}`) ?? "null");
  } catch {
    return null;
  }
}

// Another tab has changed something.
addEventListener("storage", () => {
  known.clear();
  memory.changed();
});

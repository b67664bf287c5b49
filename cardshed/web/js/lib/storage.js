// What this browser remembers. Where storage is forbidden, it lasts as long as the page.

import { Store } from "./store.js";

export const memory = new Store();
/** @type {Map<string, unknown>} */
const known = new Map();

/** @type {<Name extends keyof Remembered>(name: Name) => Remembered[Name] | null} */
export const recall = read;

/** @type {<Name extends keyof Remembered>(name: Name, value: Remembered[Name] | null) => void} */
export const remember = write;

/** Something that belongs to this server alone. Those under other paths of the host share the storage.
 * @template Value @param {string} name @returns {{get(): Value | null, set(value: Value | null): void}} */
export function ofThisServer(name) {
  const key = `${name}@${new URL(".", location.href).pathname}`;
  return { get: () => read(key), set: (value) => write(key, value) };
}

/** @param {string} name @returns {any} */
function read(name) {
  if (!known.has(name)) known.set(name, stored(name));
  return known.get(name);
}

/** @param {string} name @param {unknown} value */
function write(name, value) {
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

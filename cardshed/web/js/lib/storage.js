// What this browser remembers. Where storage is forbidden, it lasts as long as the page.

import { Store } from "./store.js";

/** Only index.html is the player's own page, and no site may frame it. Other documents get no storage and no token. */
export const isOwnPage = document.documentElement.hasAttribute("data-own-page");
const disk = () => (isOwnPage ? localStorage : null);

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
  const key = `${name}@${new URL(".", document.baseURI).pathname}`;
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
    disk()?.setItem(`cardshed.${name}`, JSON.stringify(value));
  } catch {}
}

/** @param {string} name */
function stored(name) {
  try {
    return JSON.parse(disk()?.getItem(`cardshed.${name}`) ?? "null");
  } catch {
    return null;
  }
}

// Another tab has changed something.
addEventListener("storage", () => {
  if (!isOwnPage) return;
  known.clear();
  memory.changed();
});

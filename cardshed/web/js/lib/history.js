// What Back does. The browser's closes an open sheet before it leaves a screen. The top bar's leads to the
// list that the player came from.

import { currentRoute, routes } from "./routes.js";

/** The screens that lead on to others, besides the first page. */
const LISTS = ["player", "leaders", "games", "club", "tournament"];

/** An entry of the history. Each open sheet has one, with the `visit` of the screen under it.
 * @typedef {{visit: number, sheets: number, lists: string[]}} Entry */

/** Null where the history is not ours, as in a frame. @type {Entry | null} */
let here = null;
let address = "";
/** What closes each open sheet, from the lowest up. @type {(() => void)[]} */
const sheets = [];

/** @param {() => void} onArrive Called for each new screen. @param {AbortSignal} signal */
export function watchHistory(onArrive, signal) {
  function moved() {
    const before = /** @type {Entry} */ (here);
    const entry = history.state ?? (location.href === address ? before : newEntry());
    const isSameScreen = entry.visit === before.visit;
    stand(entry, isSameScreen ? address : location.href);
    if (!isSameScreen) return onArrive();
    if (entry.sheets >= before.sheets) return;
    // A sheet that was closed by a tap has left its entry: removing it could undo a step that follows.
    if (sheets.length <= entry.sheets) history.back();
    for (const close of sheets.slice(entry.sheets).reverse()) close();
  }

  stand(history.state ?? newEntry(), location.href);
  addEventListener("popstate", moved, { signal });
}

/** @returns {Entry} */
function newEntry() {
  const { screen } = currentRoute();
  const lists = screen ? listsBefore() : [];
  return { visit: Math.random(), sheets: 0, lists: LISTS.includes(screen) ? [...lists, path()] : lists };
}

/** @param {Entry} entry @param {string} url */
function stand(entry, url) {
  history.replaceState(entry, "", url);
  [here, address] = [entry, location.href];
}

function path() {
  const { screen, id } = currentRoute();
  return `#/${screen}/${id}`;
}

function listsBefore() {
  const lists = here?.lists ?? [];
  return lists.includes(path()) ? lists.slice(0, lists.indexOf(path())) : lists;
}

export const cameFrom = () => listsBefore().at(-1) ?? routes.home;

/** Changes the address of the screen that is shown. @param {string} hash */
export const readdress = (hash) => here && stand(here, hash);

/** @param {() => void} close @param {AbortSignal} signal Aborts when the sheet has closed. */
export function closeOnBack(close, signal) {
  if (!here) return;
  sheets.push(close);
  signal.addEventListener("abort", () => sheets.splice(sheets.indexOf(close), 1));
  if (here.sheets >= sheets.length) return;
  here = { ...here, sheets: sheets.length };
  history.pushState(here, "");
}

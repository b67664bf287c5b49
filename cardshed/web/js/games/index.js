// The registry of games. Nothing outside these folders knows a game by name.
// What a game must give is `Drawing`, in types.d.ts.

import { say } from "../lib/words.js";
import { Problem } from "../server/http.js";
import * as tienlenAbout from "./tienlen/about.js";
import * as vandtiaAbout from "./vandtia/about.js";

/** @type {[GameName, About][]} */
const REGISTRY = [
  ["tienlen", tienlenAbout],
  ["vandtia", vandtiaAbout],
];

export const games = new Map(REGISTRY);

/** @type {Map<string, Drawing>} */
const drawings = new Map();

/** @param {string} game */
export function about(game) {
  const found = games.get(/** @type {GameName} */ (game));
  if (!found) throw new Problem(say("page-no-such-game"));
  return found;
}

/** A server can have games that the page cannot draw. @param {{game: GameName}} item */
export const isKnown = ({ game }) => games.has(game);

/** @param {string} game */
export const loadDrawing = async (game) => void drawings.set(game, await about(game).drawing());

/** Once it is loaded. @param {View} view */
export const drawingOf = ({ game }) => /** @type {Drawing} */ (drawings.get(game));

// A player's first round of a game comes with tips. After it they stop, unless the player has asked for them.

import { recall, remember } from "../../lib/storage.js";

/** @param {string} game */
export const wantsTips = (game) => recall("tips")?.[game] ?? true;

/** @param {string} game @param {boolean} areWanted */
export const chooseTips = (game, areWanted) => remember("tips", { ...recall("tips"), [game]: areWanted });

/** @param {string} game */
export const notePlayed = (game) => chooseTips(game, recall("tips")?.[game] ?? false);

// The two ways to a game that need no setting up.

import { about } from "../games/index.js";
import { openGame } from "../lib/routes.js";
import * as api from "../server/api.js";
import { signIn } from "../server/player.js";

/** @param {GameName} game */
export async function playMatch(game) {
  await signIn();
  openGame(await api.findMatch({ game, seats: about(game).quickSeats }));
}

/** @param {GameName} game */
export async function playBots(game) {
  await signIn();
  const seats = ["me", ...Array(about(game).quickSeats - 1).fill("bot:normal")];
  openGame(await api.createGame({ game, seats, rounds: null, hints: true }));
}

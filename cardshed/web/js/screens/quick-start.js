// The two ways to a game that need no setting up.

import { about } from "../games/index.js";
import { openGame } from "../lib/routes.js";
import * as api from "../server/api.js";
import { signIn } from "../server/player.js";
import { leaveWithScreen } from "./game/queue.js";

/** @param {GameName} game */
export const playMatch = (game) => askForMatch({ game, seats: about(game).quickSeats });

/** @param {Posted<"/v1/matches">} wish */
export async function askForMatch(wish) {
  await signIn();
  const view = await api.findMatch(wish);
  leaveWithScreen(view);
  openGame(view);
}

/** @param {GameName} game */
export async function playBots(game) {
  await signIn();
  const seats = ["me", ...Array(about(game).quickSeats - 1).fill("bot:normal")];
  openGame(await api.createGame({ game, seats, rounds: null, hints: true }));
}

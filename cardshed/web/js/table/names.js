// What those at a table are called.

import { isolated, say } from "../lib/words.js";

/** @param {string} level */
export const levelName = (level) => say(`level-${level}`);

/** @param {{name: string | null, bot: string | null}} who */
export const nameFor = ({ name, bot }) =>
  bot ? say("page-bot", { level: levelName(bot) }) : (name ?? say("page-open-seat"));

/** Bots of one level are numbered. `short` is for a name plate, where a bot is known by its face.
 * @param {View} view @param {number} number */
export function seatName({ seats, standings }, number, short = false) {
  const seat = seats[number];
  const leaver = seat.stand_in_for && standings.find(({ player }) => player === seat.stand_in_for);
  if (leaver) return say("page-stand-in", { name: isolated(leaver.name) });
  if (seat.counts_for_bot) return say("page-plays-for-bot", { name: isolated(nameFor(seat)) });
  if (!seat.bot) return nameFor(seat);
  const alike = [...seats.keys()].filter(
    (other) => seats[other].bot === seat.bot && !seats[other].stand_in_for,
  );
  if (alike.length > 1) return `${levelName(seat.bot)} ${alike.indexOf(number) + 1}`;
  return short ? levelName(seat.bot) : nameFor(seat);
}

/** A seat's name, for use in a sentence. @param {View} view @param {number} seat */
export const nameOf = (view, seat) => isolated(seatName(view, seat));

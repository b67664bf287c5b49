// What those at a table are called. The terminal must agree: see tests/words/test_narration.py.

import { has, isolated, say } from "../lib/words.js";

/** @param {string} level */
export const levelName = (level) => say(`level-${level}`);

/** @param {{name: string | null, bot: string | null}} who */
export const nameFor = ({ name, bot }, short = false) => {
  if (!bot || !has(`level-${bot}`)) return name ?? say("page-open-seat");
  return short ? levelName(bot) : say("called-bot", { level: levelName(bot) });
};

/** Those who share a name have their seats' numbers. `short` is for a name plate, which shows a bot's face.
 * @param {View} view @param {number} number */
export function seatName({ seats, standings }, number, short = false) {
  const seat = seats[number];
  const leaver = seat.stand_in_for && standings.find(({ player }) => player === seat.stand_in_for);
  if (leaver) return say("called-stand-in", { name: isolated(leaver.name) });
  if (seat.counts_for_bot) return say("called-for-the-bot", { name: isolated(nameFor(seat)) });
  const alike = seats.filter(
    (other) => other.name && !other.stand_in_for && nameFor(other) === nameFor(seat),
  );
  return nameFor(seat, short) + (alike.length > 1 ? ` ${number + 1}` : "");
}

/** A seat's name, for use in a sentence. @param {View} view @param {number} seat */
export const nameOf = (view, seat) => isolated(seatName(view, seat));

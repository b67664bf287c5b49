// What those at a table are called. The terminal must agree: see tests/words/test_narration.py.

import { has, isolated, say } from "../lib/words.js";

/** @param {string} level */
export const levelName = (level) => say(`level-${level}`);

/** The server names bots and removed players in English. No player can take those names. @param {string} name */
export function inWords(name) {
  const [, removed, number] = name.match(/^(Deleted|Banned) player((?: \(\d+\))?)$/) ?? [];
  if (removed) return say(removed === "Deleted" ? "called-deleted" : "called-banned") + number;
  const level = name.match(/^(\w+) bot$/)?.[1].toLowerCase();
  return level && has(`level-${level}`) ? say("called-bot", { level: levelName(level) }) : name;
}

/** @param {{name: string | null, bot: string | null}} who */
export const nameFor = ({ name, bot }, short = false) => {
  if (!bot || !has(`level-${bot}`)) return name ? inWords(name) : say("page-open-seat");
  return short ? levelName(bot) : say("called-bot", { level: levelName(bot) });
};

/** The person or other bot whose cards a stand-in holds. @param {View} view @param {number} number */
export function absentOwner({ seats, standings }, number) {
  const { stand_in_for: away, stand_in_for_bot: bot } = seats[number];
  return bot ? { name: bot, bot } : away && standings.find(({ player }) => player === away);
}

/** Those who share a name have their seats' numbers. `short` is for a name plate, which shows a bot's face.
 * @param {View} view @param {number} number */
export function seatName(view, number, short = false) {
  const { seats } = view;
  const seat = seats[number];
  const owner = absentOwner(view, number);
  if (owner) return say("called-stand-in", { name: isolated(nameFor(owner)) });
  if (seat.counts_for_bot) return say("called-for-the-bot", { name: isolated(nameFor(seat)) });
  const alike = seats.filter(
    (other) =>
      other.name && !other.stand_in_for && !other.stand_in_for_bot && nameFor(other) === nameFor(seat),
  );
  return nameFor(seat, short) + (alike.length > 1 ? ` ${number + 1}` : "");
}

/** Some languages have a word for the last place. @param {number} place @param {number} among */
export const placeName = (place, among) =>
  say(place === among && among > 1 ? "page-last-place" : "page-place", { place });

/** A seat's name, for use in a sentence. @param {View} view @param {number} seat */
export const nameOf = (view, seat) => isolated(seatName(view, seat));

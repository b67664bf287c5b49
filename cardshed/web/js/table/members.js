// Points belong to people and bots, and not to seats. These find a seat's row in the view's standings.

/** @typedef {{player: string | null, bot: string | null}} Member */

/** Whose result a seat's cards make. @param {View["seats"][number]} seat @returns {Member} */
export function ownerOf({ player, bot, stand_in_for, stand_in_for_bot, counts_for_bot }) {
  if (stand_in_for) return { player: stand_in_for, bot: null };
  const level = counts_for_bot ?? stand_in_for_bot ?? bot;
  return { player: level ? null : player, bot: level };
}

/** A bot is known by its level and its seat. @param {View} view @param {Member} member @param {number} seat */
export const standingOf = ({ standings }, { player, bot }, seat) =>
  standings.find((row) => (player ? row.player === player : bot && row.bot === bot && row.seat === seat));

/** The points of whoever a name plate names. @param {View} view @param {number} number */
export function scoreAt(view, number) {
  const seat = view.seats[number];
  return standingOf(view, seat.player ? seat : ownerOf(seat), number)?.score ?? 0;
}

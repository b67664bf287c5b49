// How a round or a game came out, in words. Every place, point and rank is the server's.

import { html } from "../../../vendor/preact.js";
import { isolated, listed, say, signed } from "../../lib/words.js";
import { avatar } from "../../table/avatar.js";
import { nameFor, placeName } from "../../table/names.js";
import { isMe } from "../../table/status.js";
import { classes } from "../../ui/buttons.js";

/** @typedef {View["standings"][number]} Standing */
/** A view, or the result that is left of a deleted game.
 * @typedef {Pick<View, "standings" | "rounds_finished"> & Partial<Pick<View, "seats" | "forfeited">>} Outcome */

/** Bots of one level have their seats' numbers.
 * @param {Outcome} outcome @param {{name: string | null, bot: string | null, seat: number | null}} who */
export function memberName({ standings, rounds_finished, seats = [] }, who) {
  const everyone = [
    ...(rounds_finished ? standings : []),
    ...seats.map(({ bot, stand_in }, seat) => ({ bot: !stand_in && bot, seat })),
  ];
  const isShared = who.bot && everyone.some(({ bot, seat }) => bot === who.bot && seat !== who.seat);
  return nameFor(who) + (isShared && who.seat !== null ? ` ${who.seat + 1}` : "");
}

/** @param {View} view */
export function roundHeadline(view) {
  const { round, standings } = view;
  const first = view.round_results.find(({ place }) => place === 1);
  if (!first) return say("page-round-over", { round });
  const winner = standings[first.standing];
  const name = isolated(memberName(view, winner));
  return say("page-round-won", { round, name, you: String(isMe(winner.player)) });
}

/** @param {Outcome} outcome */
export function gameHeadline(outcome) {
  const ranked = outcome.standings.filter(({ rank }) => rank);
  const winners = ranked.filter(({ rank }) => rank === 1);
  // Someone who forfeited is first only if all did, or in a game that is older than that rule.
  const isHollow = winners.some(({ player }) => player && outcome.forfeited?.includes(player));
  if (!outcome.rounds_finished || isHollow) return say("page-game-over");
  if (winners.length === ranked.length) return say("page-draw");
  const names = listed(winners.map((winner) => isolated(memberName(outcome, winner))));
  return say("page-game-won", { names, count: winners.length, you: String(isMe(winners[0].player)) });
}

/** @param {{before: number, after: number} | null} [rating] */
export const ratingChange = (rating) =>
  rating && html`<p class="rating-change">${say("page-rating-change", rating)}</p>`;

/** @param {View} view @param {Standing} standing */
export function roundResult({ round_results, standings, round, rounds }, standing) {
  const result = round_results.find((each) => standings[each.standing] === standing);
  if (!result || (rounds === 1 && result.place === standing.rank)) return null;
  const place = placeName(result.place, round_results.length);
  return say("page-round-result", { round, place, points: signed(result.points) });
}

/** @param {string} name @param {unknown[]} facts */
export const who = (name, facts) =>
  html`<span class="who"><bdi>${name}</bdi><small>${facts.filter(Boolean).join(" · ")}</small></span>`;

/** @param {Outcome} outcome @param {Standing} standing @param {unknown[]} facts @param {unknown} [control] */
export function standingRow(outcome, standing, facts, control, hasLeft = standing.left) {
  const { rank, score, player, bot, seat } = standing;
  const ranked = outcome.standings.filter((other) => other.rank);
  const isLeading = rank === 1 && ranked.some((other) => other.rank !== 1);
  const name = memberName(outcome, standing);
  const key = player ?? `${bot} ${seat ?? `row ${outcome.standings.indexOf(standing)}`}`;
  return html`<li key=${key} class=${classes(isLeading && "winner")}>
    ${avatar({ name, bot }, seat ?? 0)}${who(name, [isMe(player) && say("page-you"), hasLeft && say("page-left"), ...facts])}
    <span class="sum">
      ${rank && html`<small class="rank">${placeName(rank, ranked.length)}</small>`}
      <b class="total">${say("page-score", { points: score })}</b>
    </span>
    ${control}
  </li>`;
}

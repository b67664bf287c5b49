// Who sits at the table and how they have done. A record belongs to a person, so leavers keep their row.

import { html } from "../../../vendor/preact.js";
import { useAttempt, useLoaded } from "../../lib/hooks.js";
import { isolated, say, signed } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { avatar } from "../../table/avatar.js";
import { levelName, nameFor, seatName } from "../../table/names.js";
import { isHost, isMe, isOver } from "../../table/status.js";
import { button, classes, iconButton } from "../../ui/buttons.js";
import { problemLine } from "../../ui/problem.js";
import { withSheet } from "../../ui/sheet.js";
import { removeButton } from "./deeds.js";

/** @typedef {View["standings"][number]} Standing */

/** Where the owner of a record sits now, if anywhere. @param {View} view @param {Standing} standing */
const seatOf = ({ seats }, { seat, player, bot, left }) =>
  seat !== null && !left && seats[seat].player === player && seats[seat].bot === bot ? seat : null;

/** @param {View} view @param {Standing} standing */
export function standingName(view, standing) {
  const seat = seatOf(view, standing);
  return seat === null || standing.player ? nameFor(standing) : seatName(view, seat);
}

/** @param {{session: Session}} props */
export function Standings({ session }) {
  const { view } = session.pacer;
  const standings = view.rounds_finished ? view.standings : [];
  const hasRecord = (/** @type {number} */ seat) =>
    standings.some((standing) => seatOf(view, standing) === seat);
  const others =
    isOver(view) && standings.length ? [] : [...view.seats.keys()].filter((seat) => !hasRecord(seat));
  return html`<ol class="standings">
    ${standings.map((standing) => record(session, standing))}${others.map((seat) => newcomer(session, seat))}
  </ol>`;
}

/** @param {Session} session @param {Standing} standing */
function record(session, standing) {
  const { view, log } = session.pacer;
  const { score, rank, player, left } = standing;
  const seat = seatOf(view, standing);
  const isHere = seat !== null;
  // A game that was closed in mid-round has only some of that round's places.
  const isOwn = isHere && !view.seats[seat].counts_for_bot;
  const place = isOwn && view.rounds_finished === view.round && view.seats[seat].place;
  const points = place && log.result?.event.points[seat];
  const facts = [
    place && say("page-place", { place }),
    view.rounds_finished > 1 && typeof points === "number" && signed(points),
    ...roles(view, player),
    left && say("page-left"),
    isHere && view.status === "between_rounds" && player && !view.turn.includes(seat) && say("page-ready"),
  ];
  const isLeading = rank === 1 && view.standings.some((other) => other.rank && other.rank > 1);
  return html`<li key=${player ?? `${seat} ${left} ${standing.bot}`} class=${classes(isLeading && "winner")}>
    ${avatar(standing, standing.seat ?? 0)}${who(standingName(view, standing), facts)}
    <b class="total">${say("page-score", { points: score })}</b>
    ${isHere && player && view.turn.includes(seat) && removeButton(session, seat, true)}
  </li>`;
}

/** @param {Session} session @param {number} number */
function newcomer(session, number) {
  const { view } = session.pacer;
  const seat = view.seats[number];
  const kept = seat.reserved_for && say("page-kept-for", { name: isolated(seat.reserved_for.name) });
  const botChoice = withSheet(
    (open) => iconButton("bot", say("page-seat-bot", { number: number + 1 }), open),
    say("page-seat-bot", { number: number + 1 }),
    () => html`<${BotChoice} session=${session} seat=${number} />`,
  );
  return html`<li key=${`seat ${number}`}>
    ${avatar(seat, number)}${who(seatName(view, number), [...roles(view, seat.player), kept])}
    ${seat.name ? removeButton(session, number, true) : isHost(view) && !isOver(view) && botChoice}
  </li>`;
}

/** @param {View} view @param {string | null} player */
const roles = (view, player) => [
  isMe(player) && say("page-you"),
  player && player === view.host && !isOver(view) && say("page-host"),
];

/** @param {string} name @param {unknown[]} facts */
const who = (name, facts) =>
  html`<span class="who"><bdi>${name}</bdi><small>${facts.filter(Boolean).join(" · ")}</small></span>`;

/** @param {{session: Session, seat: number}} props */
function BotChoice({ session, seat }) {
  const levels = useLoaded(api.levels, []);
  const { run, problem } = useAttempt();
  /** @param {Level} bot */
  const choice = (bot) => html`<div class="field">
    <small>${say(`level-${bot}-summary`)}</small>
    ${button(levelName(bot), () => run(() => api.takeSeat(session.pacer.latest.id, { seat, bot }).then(session.expect)), { guard: true })}
  </div>`;
  return [levels.value?.map(choice), problemLine(problem ?? levels.problem)];
}

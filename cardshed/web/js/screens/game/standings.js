// Who sits at the table and how they have done. A record belongs to a person, so leavers keep their row.

import { html } from "../../../vendor/preact.js";
import { useAttempt, useLoaded } from "../../lib/hooks.js";
import { isolated, say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { avatar } from "../../table/avatar.js";
import { standingOf } from "../../table/members.js";
import { inWords, levelName, nameFor, seatName } from "../../table/names.js";
import { isHost, isMe, isOver } from "../../table/status.js";
import { button, iconButton } from "../../ui/buttons.js";
import { problemLine } from "../../ui/problem.js";
import { withSheet } from "../../ui/sheet.js";
import { removeButton } from "./deeds.js";
import { memberName, roundResult, standingRow, who } from "./outcome.js";

/** @param {{session: Session}} props */
export function Standings({ session }) {
  const { view } = session.pacer;
  const standings = view.rounds_finished ? view.standings : [];
  const records = view.seats.map((seat, number) => standings.length > 0 && standingOf(view, seat, number));
  const others =
    isOver(view) && standings.length ? [] : [...view.seats.keys()].filter((seat) => !records[seat]);

  /** @param {View["standings"][number]} standing */
  function record(standing) {
    const seat = isOver(view) ? -1 : records.indexOf(standing);
    const facts = [...(seat < 0 ? [] : seatFacts(view, seat)), roundResult(view, standing)];
    // The server counts a bot that has been seated again as gone until the next deal.
    const hasLeft = standing.left && seat < 0;
    return standingRow(view, standing, facts, seat >= 0 && removeButton(session, seat, true), hasLeft);
  }

  return html`
    ${view.rounds_finished > 1 && html`<h3 class="after">${say("page-standings-after", { rounds: view.rounds_finished })}</h3>`}
    <ol class="standings">${standings.map(record)}${others.map((seat) => newcomer(session, seat))}</ol>`;
}

/** @param {Session} session @param {number} number */
function newcomer(session, number) {
  const { view } = session.pacer;
  const seat = view.seats[number];
  const name = view.rounds_finished ? memberName(view, { ...seat, seat: number }) : seatName(view, number);
  const kept = seat.reserved_for && say("page-kept-for", { name: isolated(inWords(seat.reserved_for.name)) });
  const botChoice = withSheet(
    (open) => iconButton("bot", say("page-seat-bot", { number: number + 1 }), open),
    say("page-seat-bot", { number: number + 1 }),
    () => html`<${BotChoice} session=${session} seat=${number} />`,
  );
  return html`<li key=${`seat ${number}`}>
    ${avatar({ name: seat.name && nameFor(seat), bot: seat.bot }, number)}
    ${who(name, [isMe(seat.player) && say("page-you"), ...seatFacts(view, number), kept])}
    ${!seat.name && isHost(view) && !isOver(view) && botChoice}${removeButton(session, number, true)}
  </li>`;
}

/** @param {View} view @param {number} number */
function seatFacts(view, number) {
  const { player } = view.seats[number];
  if (!player || isOver(view)) return [];
  const isReady = view.status === "between_rounds" && !view.turn.includes(number);
  return [player === view.host && say("page-host"), isReady && say("page-ready")];
}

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

// The ways to a seat for someone who has none: take one, take it back, or reserve one.

import { html } from "../../../vendor/preact.js";
import { useAttempt, useLoaded } from "../../lib/hooks.js";
import { say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { randomText } from "../../server/client.js";
import { myClubs } from "../../server/lists.js";
import { me, signIn } from "../../server/player.js";
import { isHost, isMe, isOver } from "../../table/status.js";
import { button } from "../../ui/buttons.js";
import { problemLine } from "../../ui/problem.js";
import { ofTournament } from "./tournament.js";

/** @param {{session: Session, invite?: string}} props */
export function Joining({ session, invite }) {
  const view = session.pacer.latest;
  const { id, seats, club } = view;
  const isOutside = view.you === null && !isOver(view);
  const { run, busy, problem } = useAttempt();
  const membership = useLoaded(
    async (signal) =>
      Boolean(isOutside && club && me() && (await myClubs(signal)).some((one) => one.id === club)),
    [isOutside, me()?.id],
  );
  // The server alone seats people at a match that is waiting.
  if (!isOutside || (view.match && view.status === "waiting")) return null;

  const isPlaying = view.status === "playing";
  const isRemoved = view.removed.some(isMe);
  const kept = seats.findIndex((seat) => isMe(seat.reserved_for?.player));
  const isHeld = seats.some((seat) => isMe(seat.held_for));
  const belongs = isHeld || membership.value || view.standings.some(({ player }) => isMe(player));
  const isWelcome = invite || isHost(view) || (!isRemoved && (view.public || belongs));
  const mayReturn = isHeld || (isRemoved && invite && seats.some((seat) => isMe(seat.stand_in_for)));
  // At a tournament's table, one's own seat is the only one to be had.
  const hasRoom = view.joinable || (view.tournament && isHeld && !view.last_round);
  const mayJoin = hasRoom && isWelcome && kept < 0 && (isPlaying || !mayReturn);

  /** @param {string} label @param {() => Promise<View>} send */
  const offer = (label, send, isFirst = true) =>
    button(label, () => run(() => signIn().then(send).then(session.expect)), {
      key: label,
      kind: isFirst && "primary",
      off: busy,
      guard: label,
    });
  /** @param {boolean} next_round */
  const sit = (next_round) => () => api.takeSeat(id, { invite, next_round, salt: randomText() });
  const ways = [
    mayReturn && offer(say(kept >= 0 && !isPlaying ? "page-sit" : "page-return"), sit(false)),
    mayJoin && offer(say(isPlaying ? "page-reserve" : "page-sit"), sit(true), !mayReturn),
    kept >= 0 && offer(say("page-cancel-reservation"), () => api.freeSeat(id, kept, me()?.id), false),
  ].filter(Boolean);

  function whyNot() {
    if (view.match || view.tournament || (club && membership.value === undefined)) return null;
    if (!isWelcome) return view.joinable && say(isRemoved ? "page-removed" : "page-invite-needed");
    const hasBot = seats.some(({ bot, stand_in }) => bot && !stand_in);
    return say("page-no-seat", { why: view.last_round ? "last" : hasBot ? "bots" : "full" });
  }

  const why = !ways.length && whyNot();
  const row = ways.length > 0 && html`<div class="row">${ways}</div>`;
  return html`<div class="joining stack">
    ${problemLine(problem)}${why ? html`<p class="quiet">${why}</p>` : (ofTournament("Seat", session, row) ?? row)}
  </div>`;
}

// The table while no round is being played: before the deal, between rounds and at the end.

import { html, useLayoutEffect } from "../../../vendor/preact.js";
import { drawingOf } from "../../games/index.js";
import { useLoaded } from "../../lib/hooks.js";
import { language, listed, say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { nameOf } from "../../table/names.js";
import { narrate, narratePayment } from "../../table/narrate.js";
import { isMe, isOver, openSeats } from "../../table/status.js";
import { Clock } from "../../ui/clock.js";
import { Choices } from "./choices.js";
import { Joining } from "./joining.js";
import { gameHeadline, ratingChange, roundHeadline } from "./outcome.js";
import { Standings } from "./standings.js";
import { notePlayed } from "./tips.js";
import { ofTournament } from "./tournament.js";

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {{session: Session, invite?: string}} props */
export function Lobby({ session, invite }) {
  const { pacer, connection } = session;
  const { view, log } = pacer;
  const { result } = log;
  const hasPlayed = view.you !== null && Boolean(view.seats[view.you].place);
  useLayoutEffect(() => void (hasPlayed && notePlayed(view.game)), []);
  const hasRecord = view.rounds_finished > 0 && view.standings.some(({ player }) => isMe(player));
  const since = result?.event.version ?? 0;
  // A round that is cut short pays nothing, not even for its chops.
  const news = log.lines
    .filter(({ isNews, event }) => isNews && event.version > since && event.type !== "paid")
    .slice(-2)
    .map(narrate);
  const endings = log.lines
    .filter(({ event }) => event.at === result?.event.at && drawingOf(view).endings?.includes(event.type))
    .map(narrate);
  const payments = result?.event.payments.map((payment) => narratePayment(payment, result.view)) ?? [];
  return html`<div class="felt lobby"><section class="panel stack">
    <header>
      <h2 tabindex="-1">${headline(view)}</h2>
      <p class="quiet" role="status">
        ${result?.event.stalemate && `${narrate(result)} `}${note(view)} ${countdown(view)}
      </p>
      ${view.status === "waiting" && !view.match && view.turn_seconds && html`<p class="quiet">${say("page-time-for-moves", { time: timeOf(view.turn_seconds) })}</p>`}
    </header>
    ${connection === "reconnecting" && html`<p class="prompt warning">${say("page-cut-off")}</p>`}
    <${Standings} session=${session} />
    ${hasRecord && view.forfeited.some(isMe) && !hasEveryoneQuit(view) && html`<p class="forfeit">${say("page-you-forfeited")}</p>`}
    ${hasRecord && view.rated && isOver(view) && html`<${RatingChange} id=${view.id} />`}
    <div class="history" role="log">${[...endings, ...payments, ...news].map((text) => html`<p>${text}</p>`)}</div>
    <footer class="stack"><${Joining} session=${session} invite=${invite} /><${Choices} session=${session} />${isOver(view) && ofTournament("End", session)}</footer>
  </section></div>`;
}

/** @param {{id: string}} props */
function RatingChange({ id }) {
  return ratingChange(useLoaded((signal) => api.myResult(id, signal), []).value?.rating);
}

/** @param {View} view */
function headline(view) {
  if (view.status === "waiting") return say(view.match ? "page-finding" : "page-gather");
  return isOver(view) ? gameHeadline(view) : roundHeadline(view);
}

/** Then they are ranked by when they left. At a tournament's table they share a rank instead. @param {View} view */
const hasEveryoneQuit = ({ quitting_forfeits, tournament, rounds_finished, forfeited, standings }) =>
  quitting_forfeits && !tournament && rounds_finished > 0 && forfeited.length === standings.length;

/** @param {View} view */
function note(view) {
  const { finish_reason: reason } = view;
  if (hasEveryoneQuit(view)) return say("page-all-forfeited");
  if (view.tournament && reason === "closed") return say("table-tournament-event-hostless", { reason });
  if (reason)
    return reason === "idle" ? say("table-event-abandoned") : say("table-event-finished", { reason });
  if (view.hurried.some(isMe)) return say("page-you-are-hurried");
  if (openSeats(view) && !view.tournament) return say("page-seats-to-fill", { count: openSeats(view) });
  const awaited = view.turn.filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  return awaited.length > 0 && say("page-waiting-for", { names: listed(awaited) });
}

/** @param {View} view */
function countdown({ deadline, bots_at, turn, hurried }) {
  const isForBots = !turn.length && !hurried.length;
  const until = deadline ?? bots_at;
  return (
    until && html`${say(isForBots ? "page-bots-come" : "page-time-left")} <${Clock} deadline=${until} />`
  );
}

/** In the largest unit that leaves nothing over. @param {number} seconds */
function timeOf(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return (seconds / size).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

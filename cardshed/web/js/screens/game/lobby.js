// The table while no round is being played: before the deal, between rounds and at the end.

import { html, useLayoutEffect } from "../../../vendor/preact.js";
import { drawingOf } from "../../games/index.js";
import { useAttempt, useLoaded } from "../../lib/hooks.js";
import { openGame, routes } from "../../lib/routes.js";
import { isolated, listed, say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { randomText } from "../../server/client.js";
import { nameOf } from "../../table/names.js";
import { narrate, narratePayment } from "../../table/narrate.js";
import { awaitsMe, isHost, isMe, isOver, openSeats } from "../../table/status.js";
import { button, link } from "../../ui/buttons.js";
import { Clock } from "../../ui/clock.js";
import { problemLine } from "../../ui/problem.js";
import { askFirst } from "../../ui/sheet.js";
import { playBots } from "../quick-start.js";
import { hurryButton } from "./deeds.js";
import { inviteButton } from "./invite.js";
import { Joining } from "./joining.js";
import { Standings, standingName } from "./standings.js";
import { notePlayed } from "./tips.js";

/** @param {{session: Session, invite?: string}} props */
export function Lobby({ session, invite }) {
  const { pacer, connection } = session;
  const { view, log } = pacer;
  const { result } = log;
  const hasPlayed = view.you !== null && Boolean(view.seats[view.you].place);
  useLayoutEffect(() => void (hasPlayed && notePlayed(view.game)), []);
  const deadline = view.deadline ?? view.bots_at;
  const since = result?.event.version ?? 0;
  const news = log.lines
    .filter(({ isNews, event }) => isNews && event.version > since)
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
        ${result?.event.stalemate && `${narrate(result)} `}${note(view)} ${deadline && html`<${Clock} deadline=${deadline} />`}
      </p>
    </header>
    ${connection === "reconnecting" && html`<p class="prompt warning">${say("page-cut-off")}</p>`}
    <${Standings} session=${session} />
    ${view.rated && view.finish_reason && view.standings.some(({ player }) => isMe(player)) && html`<${RatingChange} id=${view.id} />`}
    <div class="history" role="log">${[...endings, ...payments, ...news].map((text) => html`<p>${text}</p>`)}</div>
    <footer class="stack"><${Joining} session=${session} invite=${invite} /><${Choices} session=${session} /></footer>
  </section></div>`;
}

/** @param {{id: string}} props */
function RatingChange({ id }) {
  const rating = useLoaded((signal) => api.myResult(id, signal), []).value?.rating;
  return rating && html`<p class="rating-change">${say("page-rating-change", rating)}</p>`;
}

/** @param {View} view */
function headline(view) {
  if (view.status === "waiting") return say(view.match ? "page-finding" : "page-gather");
  if (!view.rounds_finished) return say("page-game-over");
  const { round, standings, seats } = view;
  if (!isOver(view)) {
    const seat = seats.findIndex(({ name, place }) => name && place === 1);
    const isOwn = seat === view.you && !seats[seat].counts_for_bot;
    return seat < 0
      ? say("page-round-over", { round })
      : say("page-round-won", { round, name: nameOf(view, seat), you: String(isOwn) });
  }
  const winners = standings.filter(({ rank }) => rank === 1);
  if (winners.length === standings.filter(({ rank }) => rank).length) return say("page-draw");
  const names = listed(winners.map((winner) => isolated(standingName(view, winner))));
  return say("page-game-won", { names, count: winners.length, you: String(isMe(winners[0].player)) });
}

/** @param {View} view */
function note(view) {
  const { finish_reason: reason } = view;
  if (view.tournament && reason === "closed") return say("table-tournament-event-hostless", { reason });
  if (reason)
    return reason === "idle" ? say("table-event-abandoned") : say("table-event-finished", { reason });
  if (view.bots_at) return say("page-bots-come");
  if (view.hurried.some(isMe)) return say("page-you-are-hurried");
  if (openSeats(view) && !view.tournament) return say("page-seats-to-fill", { count: openSeats(view) });
  const awaited = view.turn.filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  return awaited.length > 0 && say("page-waiting-for", { names: listed(awaited) });
}

/** @param {{session: Session}} props */
function Choices({ session }) {
  const { view, isBehind } = session.pacer;
  const { id, you } = view;
  const { run, busy, problem } = useAttempt();
  /** @param {string} label @param {() => Promise<unknown>} act */
  const offer = (label, act, kind = "") =>
    button(label, () => run(act), { key: label, kind, off: busy, guard: true });
  const ready = () => api.move(id, { type: "ready", salt: randomText() }).then(session.expect);
  /** @param {string} label @param {string} warning @param {boolean} bots */
  const start = (label, warning, bots) =>
    askFirst({
      key: label,
      label,
      question: say("page-start-question"),
      warning,
      act: () => api.start(id, bots).then(session.expect),
    });
  const mayStart = openSeats(view) > 0 && isHost(view);

  /** @param {number} seat */
  function whileMatching(seat) {
    const leave = () => api.freeSeat(id, seat, view.seats[seat].player);
    return [
      offer(say("page-stop-waiting"), () => leave().then(() => location.assign(routes.home))),
      offer(say("page-bots-instead"), () => leave().then(() => playBots(view.game))),
    ];
  }

  if (isBehind) return button(say("page-jump"), () => session.pacer.finishWithin(0));
  return html`${problemLine(problem)}<div class="row">
    ${view.rounds_finished > 0 && link(say("page-study"), routes.study(id))}
    ${view.match && view.status === "waiting" && you !== null && whileMatching(you)}
    ${mayStart && start(say("page-start-with-bots"), say("page-start-with-bots-warning"), true)}
    ${mayStart && view.seats.length - openSeats(view) > 1 && start(say("page-start-without"), say("page-start-without-warning"), false)}
    ${!awaitsMe(view) && hurryButton(session)}
    ${openSeats(view) > 0 && view.invite && !view.match && inviteButton(view, awaitsMe(view) ? "" : "primary")}
    ${awaitsMe(view) && offer(say("page-next-round"), ready, "primary")}
    ${isOver(view) && !view.may_rematch && view.rematch && link(say("page-watch-rematch"), routes.game(view.rematch))}
    ${view.may_rematch && offer(say(view.rematch ? "page-join-rematch" : "page-rematch"), () => api.rematch(id).then(openGame), "primary")}
  </div>`;
}

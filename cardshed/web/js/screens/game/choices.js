// What can be done while no round is being played.

import { html } from "../../../vendor/preact.js";
import { useAttempt } from "../../lib/hooks.js";
import { openGame, routes } from "../../lib/routes.js";
import { isolated, say } from "../../lib/words.js";
import * as api from "../../server/api.js";
import { randomText } from "../../server/client.js";
import { inWords } from "../../table/names.js";
import { awaitsMe, isHost, isMe, isOver, isQueued, openSeats } from "../../table/status.js";
import { button, link } from "../../ui/buttons.js";
import { problemLine } from "../../ui/problem.js";
import { askFirst } from "../../ui/sheet.js";
import { askForMatch, playBots } from "../quick-start.js";
import { hurryButton } from "./deeds.js";
import { inviteButton } from "./invite.js";
import { leaveQueue, wishFor } from "./queue.js";

/** @param {{session: Session}} props */
export function Choices({ session }) {
  const { view, isBehind } = session.pacer;
  const { id, rematch } = view;
  const { run, busy, problem } = useAttempt();
  /** @param {string} label @param {() => Promise<unknown>} act */
  const offer = (label, act, isFirst = false) =>
    button(label, () => run(act), { key: label, kind: isFirst && "primary", off: busy, guard: true });
  const ready = () => api.move(id, { type: "ready", salt: randomText() }).then(session.expect);
  const hasMatched = view.match && isOver(view) && view.standings.some(({ player }) => isMe(player));
  const whileQueued = () => [
    offer(say("page-stop-waiting"), () => leaveQueue(view).then(() => location.assign(routes.home))),
    offer(say("page-bots-instead"), () => leaveQueue(view).then(() => playBots(view.game))),
  ];

  if (isBehind) return button(say("page-jump"), () => session.pacer.finishWithin(0));
  return html`${problemLine(problem)}
    <p class="quiet rematch" role="status">${rematchNote(view) || null}</p>
    <div class="row">
      ${view.rounds_finished > 0 && link(say("page-study"), routes.study(id))}
      ${isQueued(view) && whileQueued()}
      ${(openSeats(view) > 0 || (view.turn.length > 0 && !awaitsMe(view))) && startButtons(session)}
      ${!awaitsMe(view) && hurryButton(session)}
      ${openSeats(view) > 0 && view.invite && inviteButton(view, awaitsMe(view) ? "" : "primary")}
      ${awaitsMe(view) && offer(say("page-next-round"), ready, true)}
      ${!view.may_rematch && rematch && link(say("page-watch-rematch"), routes.game(rematch))}
      ${view.may_rematch && offer(say(rematch ? "page-join-rematch" : "page-rematch"), () => api.rematch(id).then(openGame), !hasMatched)}
      ${hasMatched && offer(say("page-another-match"), () => askForMatch(wishFor(view)), true)}
    </div>`;
}

/** @param {View} view */
const rematchNote = ({ rematch_by: asker, may_rematch, rated }) =>
  [
    asker &&
      !isMe(asker.player) &&
      say("table-event-rematch_offered", { name: isolated(inWords(asker.name)) }),
    may_rematch && rated && say("page-rematch-unrated"),
  ]
    .filter(Boolean)
    .join(" ");

/** The host's ways to deal without waiting for open seats, or for those who are not ready. @param {Session} session */
function startButtons({ pacer: { latest }, expect }) {
  if (!isHost(latest) || isOver(latest) || latest.status === "playing") return null;
  /** @param {string} label @param {string} warning @param {boolean} bots */
  const start = (label, warning, bots) =>
    askFirst({
      key: label,
      label,
      question: say("page-start-question"),
      warning,
      act: () => api.start(latest.id, bots).then(expect),
    });
  if (!openSeats(latest)) return start(say("page-deal-now"), say("page-deal-now-warning"), true);
  return [
    start(say("page-start-with-bots"), say("page-start-with-bots-warning"), true),
    latest.seats_droppable && start(say("page-start-without"), say("page-start-without-warning"), false),
  ];
}

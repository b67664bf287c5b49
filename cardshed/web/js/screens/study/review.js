// A round's review: one seat's expected points as a chart, and what would have been better.

import { html, useRef, useState } from "../../../vendor/preact.js";
import { drawingOf } from "../../games/index.js";
import { useAttempt, useTask } from "../../lib/hooks.js";
import { isolated, language, say } from "../../lib/words.js";
import { signIn } from "../../server/player.js";
import * as api from "../../server/study.js";
import { nameOf } from "../../table/names.js";
import { button, iconButton } from "../../ui/buttons.js";
import { chart } from "../../ui/chart.js";
import { problemLine } from "../../ui/problem.js";

/** @typedef {Review["decisions"][number] & {step: number}} Decision */

/** @param {number} points */
const rounded = (points) =>
  points.toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** @param {{id: string, round: number, onDone(review: Review): void}} props */
export function ReviewRequest({ id, round, onDone }) {
  const { run, busy, problem } = useAttempt();
  const [share, setShare] = useState(0);
  const leaving = useRef(new AbortController());
  useTask((signal) => signal.addEventListener("abort", () => leaving.current.abort()), []);
  const ask = async () => {
    await signIn();
    onDone(
      await api.review(id, round, leaving.current.signal, ({ progress }) =>
        setShare(progress.done / (progress.total || 1)),
      ),
    );
  };
  if (busy) return html`<progress aria-label=${say("page-review")} value=${share} />`;
  return html`<p class="quiet">${say("page-review-help")}</p>${button(say("page-review-round"), () => run(ask))}${problemLine(problem)}`;
}

/** @typedef {{view: View, decisions: Decision[], step: number, last: number, go(step: number): void}} Reviewed */

/** @param {Reviewed} reviewed @param {number} near The seat whose decisions these are. */
export function reviewChart({ view, decisions, step, last, go }, near) {
  const mover = decisions.find(({ player }) => player) ?? decisions[0];
  const own = decisions.filter(({ player, stand_in }) => player === mover.player && !stand_in);
  const name = mover?.player ? isolated(mover.name) : nameOf(view, near);
  const mistakes = own.filter(({ mistake }) => mistake);
  const dots = decisions.map(({ step: x, played_points: y, best_points, mistake }) => ({
    x,
    y,
    missed: mistake ? best_points : undefined,
  }));
  const jump = (/** @type {Decision} */ { step: at, loss }) =>
    button(say("page-mistake-at", { loss: rounded(loss), move: at + 1 }), () => open(go, at), {
      kind: at === step ? "mistake current" : "mistake",
    });
  return html`
    <p>${say("page-review-summary", { name, mistakes: mistakes.length, decisions: own.length })}</p>
    ${
      dots.length > 0 &&
      html`<figure>
        ${chart({ label: say("page-review-chart"), dots, last, now: step, onPick: (at) => open(go, at) })}
        <figcaption><small>${say("page-review-legend")}</small></figcaption>
      </figure>`
    }
    <div class="row">${mistakes.map(jump)}</div>`;
}

/** Goes to a decision, and brings its cards into sight: on a phone the review lies below the table.
 * @param {Reviewed["go"]} go @param {number} step */
function open(go, step) {
  go(step);
  requestAnimationFrame(() => {
    const [hand, transport] = [".study .near", ".transport"].map((part) => document.querySelector(part));
    if (!hand || !transport) return;
    hand.scrollIntoView({ block: "end" });
    scrollBy(0, Math.max(0, hand.getBoundingClientRect().bottom - transport.getBoundingClientRect().top));
  });
}

/** It stands by the transport, which is always on the screen. @param {Reviewed} reviewed */
export function verdict({ view, decisions, step, go }) {
  const faced = decisions.find((decision) => decision.step === step);
  const before = decisions.findLast((decision) => decision.step < step);
  const after = decisions.find((decision) => decision.step > step);
  return html`<div class="verdict">
    ${iconButton("back", say("page-previous-decision"), () => before && open(go, before.step), { off: !before })}
    <div role="status">${faced ? judgement(faced, { ...view, you: faced.seat }) : html`<p class="quiet">${say("page-no-decision")}</p>`}</div>
    ${iconButton("next", say("page-next-decision"), () => after && open(go, after.step), { off: !after })}
  </div>`;
}

/** @param {Decision} decision @param {View} view */
function judgement({ played, played_points, best, best_points, loss, mistake, stand_in }, view) {
  /** @param {Move} move @param {number} points */
  const worth = (move, points) => ({ move: drawingOf(view).describe(move, view), points: rounded(points) });
  return html`
    <p>${say(stand_in ? "page-stand-in-chose" : "page-chosen", worth(played, played_points))}</p>
    <p class="better">${loss > 0 ? say(mistake ? "page-better" : "page-as-good", worth(best, best_points)) : say("page-best")}</p>`;
}

// The one viewer of replays: in the study screen, in another site's frame and in a saved page.

import { html, useMemo } from "../../../vendor/preact.js";
import { drawingOf } from "../../games/index.js";
import { language, say } from "../../lib/words.js";
import { board, nearSeat } from "../../table/board.js";
import { nameOf, seatName } from "../../table/names.js";
import { narrate } from "../../table/narrate.js";
import { select, toggle } from "../../ui/fields.js";
import { seenFrom } from "./steps.js";
import { Transport } from "./transport.js";

/** @typedef {import("./position.js").Position} Position */

/** Draws a part only when its inputs or the language change, so that a step does not pay for it.
 * @param {() => unknown} draw @param {unknown[]} inputs */
export const useStill = (draw, inputs) => useMemo(draw, [language, ...inputs]);

/** @param {{position: Position, marked?: string[], verdict?: unknown, isBefore?: boolean, children?: unknown}} props
 * `isBefore` says that the position is shown for the sake of the next move. The children are the panels. */
export function Viewer({ position, marked, verdict, isBefore, children }) {
  const { round, step, last, view, events, near, showsAll, go } = position;
  const scene = { view: showsAll ? view : seenFrom(view, near), near, marked };
  // Someone who leaves after their move has still made it themselves.
  const { before } = position.steps[step];
  const caption = events
    .map((event, index) => !drawingOf(view).asides?.includes(event.type) && tell(event, before[index]))
    .filter(Boolean);
  return html`<main class="study" data-version=${view.version}>
    <div class="table">${board(scene, html`<p role="status">${caption.join(" ")}</p>`, nearSeat(scene))}</div>
    ${children && html`<div class="side">${children}</div>`}
    <${Transport} key=${round.number} step=${step} last=${last} isBefore=${isBefore} onMove=${go}>${verdict}<//>
  </main>`;
}

/** At a live table nobody is told who is ready, but here that is a step of its own.
 * @param {GameEvent} event @param {View} view */
const tell = (event, view) =>
  narrate({ event, view }) ||
  (event.type === "readied" && say("page-step-ready", { name: nameOf(view, event.seat) }));

/** The round, the seat and whose cards are shown. @param {Position} position */
export function useChoices({ rounds, round, steps, near, showsAll, setRound, setNear, setShowsAll }) {
  const dealt = steps[0].view;
  const draw = () => [
    rounds.length > 1 &&
      select(
        say("page-which-round"),
        rounds.map((other) => [other, say("page-round", { round: other.number, rounds: 0 })]),
        round,
        setRound,
      ),
    select(
      say("page-which-seat"),
      dealt.seats.map((_, seat) => [seat, seatName(dealt, seat)]),
      near,
      setNear,
    ),
    toggle(say("page-show-all-cards"), showsAll, setShowsAll),
  ];
  return useStill(() => html`<div class="stack choices">${draw()}</div>`, [round, near, showsAll]);
}

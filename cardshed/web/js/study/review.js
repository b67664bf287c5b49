// A round's review: one seat's expected points as a chart, and what would have been better.

import { games } from "../games/index.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/widgets.js";
import { count, nameOf } from "../lib/words.js";

const [WIDTH, HEIGHT, MARGIN, AXIS] = [320, 110, 9, 22];

const points = (number) => number.toFixed(2);

/** `decisions` are the near seat's, each with the `step` at which it was faced. */
export function review({ steps, step, near, decisions, go }) {
  const { view } = steps[step];
  const words = (decision, move) =>
    games[view.game].describe(move, { ...steps[decision.step].view, you: near });
  const mistakes = decisions.filter(({ mistake }) => mistake);
  const faced = decisions.find((decision) => decision.step === step);
  const jump = (decision) =>
    button(
      `−${points(decision.loss)} after ${decision.step ? `move ${decision.step}` : "the deal"}`,
      () => go(decision.step),
      { class: "small mistake", "aria-current": decision === faced },
    );
  const verdict = faced && [
    h("p", `Chosen: ${words(faced, faced.played)}, worth `, h("b", points(faced.played_points))),
    faced.loss > 0
      ? h(
          "p.better",
          `${faced.mistake ? "Better" : "About as good"}: ${words(faced, faced.best)}, worth `,
          h("b", points(faced.best_points)),
        )
      : h("p.better", "That was the best move."),
  ];
  return [
    h(
      "p",
      `${nameOf(view, near)}: ${count(mistakes.length, "clear mistake")} in ${count(decisions.length, "decision")}.`,
    ),
    chart({ steps, step, decisions, go }),
    h(
      ".verdict",
      { role: "status" },
      verdict ?? h("p.quiet", "Expected points. Tap a dot to see the decision."),
    ),
    mistakes.length > 0 && h(".chips", mistakes.map(jump)),
  ];
}

function chart({ steps, step, decisions, go }) {
  const most = steps[0].view.seats.length - 1;
  const x = (at) => AXIS + (at / (steps.length - 1)) * (WIDTH - AXIS - MARGIN);
  const y = (expected) => HEIGHT - MARGIN - (expected / most) * (HEIGHT - 2 * MARGIN);
  const levels = Array.from({ length: most + 1 }, (_, level) => [
    h("line.level", { x1: AXIS, x2: WIDTH - MARGIN, y1: y(level), y2: y(level) }),
    h("text", { x: 4, y: y(level) + 4 }, level),
  ]);
  const mark = ({ step: at, played_points: played, best_points: best, mistake }) => [
    mistake && h("line.lost", { x1: x(at), x2: x(at), y1: y(best), y2: y(played) }),
    h("circle", { class: mistake && "mistake", cx: x(at), cy: y(played), r: mistake ? 5 : 2.2 }),
  ];
  const onclick = ({ clientX, currentTarget }) => {
    const box = currentTarget.getBoundingClientRect();
    const distance = (decision) => Math.abs(x(decision.step) - ((clientX - box.x) / box.width) * WIDTH);
    const [nearest] = [...decisions].sort((one, other) => distance(one) - distance(other));
    if (nearest) go(nearest.step);
  };
  return h(
    "svg.chart",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": "Expected points after each decision",
      onclick,
    },
    levels,
    h("line.now", { x1: x(step), x2: x(step), y1: 0, y2: HEIGHT }),
    h("polyline", {
      points: decisions.map((decision) => `${x(decision.step)},${y(decision.played_points)}`).join(" "),
    }),
    decisions.map(mark),
  );
}

import { html } from "../../vendor/preact.js";
import { language } from "../lib/words.js";
import { classes } from "./buttons.js";

const [WIDTH, HEIGHT, MARGIN, AXIS] = [320, 110, 9, 36];
const MAX_LEVELS = 5;

/**
 * A line of dots. A dot with a `missed` value is marked, and tied to that value. A tap anywhere picks the nearest.
 * @param {{label: string, dots: {x: number, y: number, missed?: number}[], last: number, now?: number,
 *   onPick?(x: number): void}} chart `x` runs from 0 to `last`.
 */
export function chart({ label, dots, last, now, onPick }) {
  const levels = levelsFor(dots.flatMap(({ y, missed = y }) => [y, missed]));
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const across = (/** @type {number} */ x) => AXIS + (x / (last || 1)) * (WIDTH - AXIS - MARGIN);
  const up = (/** @type {number} */ y) =>
    HEIGHT - MARGIN - ((y - low) / (high - low)) * (HEIGHT - 2 * MARGIN);
  /** @param {MouseEvent & {currentTarget: Element}} event */
  const pick = ({ clientX, currentTarget }) => {
    const box = currentTarget.getBoundingClientRect();
    const distance = (/** @type {{x: number}} */ dot) =>
      Math.abs(across(dot.x) - ((clientX - box.x) / box.width) * WIDTH);
    onPick?.(dots.reduce((nearest, dot) => (distance(dot) < distance(nearest) ? dot : nearest)).x);
  };
  return html`<svg class=${classes("chart", onPick && "picks")} viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label} onClick=${pick}>
    ${levels.map(
      (level) => html`
      <line class="level" x1=${AXIS} x2=${WIDTH - MARGIN} y1=${up(level)} y2=${up(level)} />
      <text x=${AXIS - 5} y=${up(level) + 4}>${level.toLocaleString(language, { useGrouping: false })}</text>`,
    )}
    ${now !== undefined && html`<line class="now" x1=${across(now)} x2=${across(now)} y1="0" y2=${HEIGHT} />`}
    <polyline points=${dots.map(({ x, y }) => `${across(x)},${up(y)}`).join(" ")} />
    ${dots.map(({ x, y, missed }) =>
      missed === undefined
        ? html`<circle cx=${across(x)} cy=${up(y)} r="2.2" />`
        : html`<line class="lost" x1=${across(x)} x2=${across(x)} y1=${up(missed)} y2=${up(y)} />
            <circle class="mistake" cx=${across(x)} cy=${up(y)} r="5" />`,
    )}
  </svg>`;
}

/** A few round numbers that span the values. @param {number[]} values */
function levelsFor(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step =
    [1, 2, 5, 10, 20, 50, 100, 200, 500].find((size) => most - least < size * (MAX_LEVELS - 1)) ?? 1000;
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: Math.max(2, last - first + 1) }, (_, index) => (first + index) * step);
}

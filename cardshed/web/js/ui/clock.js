import { html, useLayoutEffect, useState } from "../../vendor/preact.js";
import { secondsUntil } from "../lib/time.js";
import { language, say } from "../lib/words.js";
import { classes } from "./buttons.js";

const LAST_SECONDS = 10;
const HOUR = 3600;

/** @param {number} count @param {string} unit */
const amount = (count, unit) => count.toLocaleString(language, { style: "unit", unit });

/** Hours and days are rounded down, so that nobody counts on one that they lack.
 * @param {number} seconds @param {boolean} [isWide] Whether there is room for a second unit. */
function face(seconds, isWide) {
  if (seconds < HOUR) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const minutes = Math.ceil(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const [large, small] =
    hours < 48
      ? [say("page-hours-left", { hours }), minutes % 60 && amount(minutes % 60, "minute")]
      : [amount(Math.floor(hours / 24), "day"), hours % 24 && say("page-hours-left", { hours: hours % 24 })];
  return isWide && small ? `${large} ${small}` : large;
}

/** Counts down to a time of the server's. @param {{deadline: string, isWide?: boolean}} props */
export function Clock({ deadline, isWide }) {
  const [, tick] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => tick(secondsUntil(deadline)), 250);
    return () => clearInterval(timer);
  }, [deadline]);
  const seconds = secondsUntil(deadline);
  return html`<b class=${classes("tag clock", seconds <= LAST_SECONDS && "hurry")} role="timer">${face(seconds, isWide)}</b>`;
}

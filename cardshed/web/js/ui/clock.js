import { html, useLayoutEffect, useState } from "../../vendor/preact.js";
import { secondsUntil } from "../lib/time.js";
import { language, say } from "../lib/words.js";
import { classes } from "./buttons.js";

const LAST_SECONDS = 10;
const HOUR = 3600;

/** Days are rounded down, so that nobody counts on one that they lack. @param {number} seconds */
function face(seconds) {
  const hours = Math.round(seconds / HOUR);
  if (hours >= 48) return Math.floor(hours / 24).toLocaleString(language, { style: "unit", unit: "day" });
  if (seconds >= HOUR) return say("page-hours-left", { hours });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Counts down to a time of the server's. @param {{deadline: string}} props */
export function Clock({ deadline }) {
  const [, tick] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => tick(secondsUntil(deadline)), 250);
    return () => clearInterval(timer);
  }, [deadline]);
  const seconds = secondsUntil(deadline);
  return html`<b class=${classes("tag clock", seconds <= LAST_SECONDS && "hurry")} role="timer">${face(seconds)}</b>`;
}

import { html, useLayoutEffect, useState } from "../../vendor/preact.js";
import { secondsUntil } from "../lib/time.js";
import { say } from "../lib/words.js";
import { classes } from "./buttons.js";

const LAST_SECONDS = 10;

/** Counts down to a time of the server's. @param {{deadline: string}} props */
export function Clock({ deadline }) {
  const [, tick] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => tick(secondsUntil(deadline)), 250);
    return () => clearInterval(timer);
  }, [deadline]);
  const seconds = secondsUntil(deadline);
  const face =
    seconds >= 3600
      ? say("page-hours-left", { hours: Math.round(seconds / 3600) })
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return html`<b class=${classes("tag clock", seconds <= LAST_SECONDS && "hurry")} role="timer">${face}</b>`;
}

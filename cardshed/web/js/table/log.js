// The latest things that happened at a table, kept as events so that they can be told in any language.

import { isTold } from "./narrate.js";

const LINES_KEPT = 60;
const SEATING = ["seated", "left", "seat_opened", "returned", "seats_rearranged"];
/** What concerns the people rather than the cards, and is worth a notice. */
const NEWS = [
  ...SEATING,
  "reserved",
  "reservation_ended",
  "host_changed",
  "timed_out",
  "hurried",
  "clock_restarted",
  "paid",
];

export class Log {
  /** @type {Line[]} */
  lines = [];
  /** How the latest round ended, until the next is dealt.
   * @type {{event: Extract<GameEvent, {type: "round_ended"}>, view: View} | null} */
  result = null;

  /** @param {GameEvent} event @param {View} view The table that it happened at. */
  add(event, view, isPast = false) {
    if (event.type === "dealt") this.result = null;
    if (event.type === "round_ended") this.result = { event, view };
    const isRoutine =
      (event.type === "seated" && (event.bot || event.seat === view.you)) ||
      (event.type === "seat_opened" && !event.who);
    if (!isTold(event, view) || isRoutine) return;
    this.lines = [
      ...this.lines.slice(1 - LINES_KEPT),
      { event, view, isPast, isNews: NEWS.includes(event.type) },
    ];
  }

  /** Events that were not followed. They are told by the names in `view`, so only as far back as those hold.
   * @param {GameEvent[]} events @param {View} view */
  recall(events, view) {
    const since = events.findLastIndex(({ type }) => SEATING.includes(type));
    for (const [index, event] of events.entries()) {
      if (index >= since || "name" in event || "who" in event) this.add(event, view, true);
      else if (event.type === "dealt" || event.type === "round_ended") this.result = null;
    }
  }
}

// What happened, in a sentence. It is shown under the cards and read out by screen readers.

import { games } from "../games/index.js";
import { nameOf, ordinal } from "../lib/words.js";

/** `view` is the table that the event happened at. Bookkeeping has no sentence. */
export function narrate(event, view) {
  const who = event.seat === undefined ? "" : nameOf(view, event.seat);
  switch (event.type) {
    case "dealt":
      return "The cards are dealt.";
    case "readied":
      return `${who} ${event.seat === view.you ? "are" : "is"} ready.`;
    case "went_out":
      return `${who} went out ${ordinal(event.place)}.`;
    case "timed_out":
      return `${who} ran out of time.`;
    case "left":
      return "A player left, and a bot plays on.";
    case "round_ended":
      return event.stalemate ? "The round ends in a stalemate." : "The round is over.";
    default:
      return games[view.game].narrate(event, who, view);
  }
}

export const narrateAll = (events, view) => events.map((event) => narrate(event, view)).filter(Boolean);

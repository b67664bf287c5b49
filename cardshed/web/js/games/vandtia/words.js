// What Vändtia tells the player to do.

import { written } from "../../cards/card.js";
import { say } from "../../lib/words.js";
import { nameOf } from "../../table/names.js";
import { piles } from "./events.js";

/** @param {VandtiaView} view @param {Play} play */
export function prompt({ table, seats, must_open_with: lowest }, play) {
  if (table?.phase === "swap")
    return say(play.chosen.length ? "page-vandtia-swap-second" : "page-vandtia-swap-first");
  if (table?.phase === "stack")
    return say(play.has("stack") ? "page-vandtia-may-stack" : "page-vandtia-no-stack");
  if (play.has("flip")) return say("page-vandtia-flip");
  if (!play.has("play"))
    return say(play.has("chance") ? "page-vandtia-chance-or-pick-up" : "page-vandtia-must-pick-up");
  if (lowest) return say("page-vandtia-open", { card: written([lowest]) });
  if (!seats[play.seat].cards) return say("page-vandtia-play-face-up");
  if (!table?.top || table.top === "2") return say("page-vandtia-play-any");
  return say(table.or_lower ? "page-vandtia-play-lower" : "page-vandtia-play-higher", { rank: table.top });
}

/** @param {VandtiaView} view @param {Play} play */
export function tip({ table, seats, must_open_with: lowest }, play) {
  if (table?.phase === "swap") return say("page-vandtia-tip-swap");
  if (table?.phase === "stack") return say("page-vandtia-tip-stack");
  if (play.has("flip")) return say("page-vandtia-tip-flip");
  if (!play.has("play"))
    return say(play.has("chance") ? "page-vandtia-tip-chance" : "page-vandtia-tip-pick-up");
  if (lowest) return say("page-vandtia-tip-open");
  return say(seats[play.seat].cards ? "page-vandtia-tip-play" : "page-vandtia-tip-face-up");
}

/** @param {Move} move @param {VandtiaView} view As the one who moves sees it. */
export function describe(move, view) {
  switch (move.type) {
    case "swap": {
      const taken = piles(view.seats[view.you ?? 0])[move.position];
      return say("page-vandtia-move-swap", { card: written([move.card]), taken: written(taken) });
    }
    case "stack": {
      const owner = { name: nameOf(view, move.seat), own: String(move.seat === view.you) };
      return say("page-vandtia-move-stack", { card: written([move.card]), ...owner });
    }
    case "play":
      return say("page-move-play", { cards: written(move.cards) });
    case "flip":
      return say("page-vandtia-flip-card", { number: move.position + 1 });
    default:
      return say("page-vandtia-move", { type: move.type });
  }
}

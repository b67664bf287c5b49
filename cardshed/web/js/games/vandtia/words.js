// What Vändtia tells the player to do.

import { rankOf, written } from "../../cards/card.js";
import { say } from "../../lib/words.js";
import { nameOf } from "../../table/names.js";
import { piles } from "./events.js";
import { choosable, stacks } from "./places.js";

/** @type {Record<string, string>} */
const INVISIBLE = { 3: "invisible_three", 5: "invisible_five", 7: "invisible_seven" };

/** The house rule to blame when the server lists no play, if there is one. @param {VandtiaView} view @param {Play} play */
function hindrance(view, play) {
  const { table, rules } = view;
  const held = choosable(view, play.seat).map(rankOf);
  const wouldFit = (/** @type {string} */ rank) =>
    table?.special.some((special) => special === rank) || (rank === "A" && !table?.or_lower);
  if (rules.no_special_finish && held.some(wouldFit)) return "no_special_finish";
  if (table?.or_lower) return "seven_or_lower";
  const uppermost = rankOf(table?.pile.at(-1) ?? "");
  return uppermost === table?.top ? undefined : INVISIBLE[uppermost];
}

/** @param {VandtiaView} view @param {Play} play */
export function prompt(view, play) {
  const { table, seats, playable, must_open_with: lowest } = view;
  if (table?.phase === "swap") {
    if (!play.has("swap")) return say("page-vandtia-no-swap");
    return say(play.chosen.length ? "page-vandtia-swap-second" : "page-vandtia-swap-first");
  }
  if (table?.phase === "stack") {
    if (!play.has("stack")) return say("page-vandtia-no-stack");
    return say(stacks(view, play.cards[0]).length ? "page-vandtia-may-stack" : "page-vandtia-no-match");
  }
  if (play.has("flip")) return say("page-vandtia-flip");
  if (!play.has("play")) {
    const rule = hindrance(view, play);
    const chance = String(play.has("chance"));
    if (rule) return say("page-vandtia-hindered", { rule: say(`vandtia-option-${rule}`), chance });
    return say(play.has("chance") ? "page-vandtia-chance-or-pick-up" : "page-vandtia-must-pick-up");
  }
  if (lowest) return say("page-vandtia-open", { card: written([lowest]) });
  if (!seats[play.seat].cards) return say("page-vandtia-play-face-up");
  if (!table?.top || table.top === "2") return say("page-vandtia-play-any");
  if (playable.every((card) => table.special.some((rank) => rank === rankOf(card))))
    return say("page-vandtia-play-special");
  return say(table.or_lower ? "page-vandtia-play-lower" : "page-vandtia-play-higher", { rank: table.top });
}

/** @param {VandtiaView} view @param {Play} play */
export function tip(view, play) {
  const { table, seats, must_open_with: lowest } = view;
  if (table?.phase === "swap") return say("page-vandtia-tip-swap");
  if (table?.phase === "stack")
    return play.has("stack")
      ? say("page-vandtia-tip-stack", { draws: String(table.stock > 0) })
      : say("page-vandtia-tip-no-stack");
  if (play.has("flip")) return say("page-vandtia-tip-flip");
  if (!play.has("play")) {
    const rule = hindrance(view, play);
    if (rule) return say(`vandtia-option-${rule}-summary`);
    return say(play.has("chance") ? "page-vandtia-tip-chance" : "page-vandtia-tip-pick-up");
  }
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

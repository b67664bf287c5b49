// A seat's table cards: at each place one face down, and a face-up pile on it.

import { html } from "../../../vendor/preact.js";
import { card, labelled, rankOf, spoken } from "../../cards/card.js";
import { pileSlot } from "../../cards/hand.js";
import { say } from "../../lib/words.js";
import { Button, classes } from "../../ui/buttons.js";
import { piles } from "./events.js";

/** @param {Scene<VandtiaView>} scene @param {number} seat */
export function places(scene, seat) {
  const faceUp = piles(scene.view.seats[seat]);
  const labels = labelled(faceUp.flat());
  return html`<div class="places" role="group" aria-label=${say("page-vandtia-table-cards")} data-spot="places ${seat}">
    ${faceUp.map((pile, position) => place(scene, seat, position, labels.splice(0, pile.length)))}
  </div>`;
}

/** @param {VandtiaView} view @param {number} seat */
export const choosable = ({ seats }, seat) =>
  seats[seat].cards ? (seats[seat].hand ?? []) : piles(seats[seat]).flat();

/** Cards of another rank cannot go with those chosen, so a tap on one starts afresh.
 * @param {Play} play @param {string[]} pile */
export const chooseByRank = (play, pile) =>
  play.chosen.every((label) => rankOf(label) === rankOf(pile[0]))
    ? play.chooseMore(pile)
    : play.choose([pile[0]]);

/** The listed ways to stack the chosen card, or with none chosen any card. A listed move stands for its rank.
 * @param {VandtiaView} view @param {string} [chosen] */
export const stacks = (view, chosen) =>
  view.moves.flatMap((move) =>
    move.type === "stack" && (!chosen || rankOf(chosen) === rankOf(move.card))
      ? [{ ...move, card: chosen ?? move.card }]
      : [],
  );

/** @param {Scene<VandtiaView>} scene @param {number} seat @param {number} position @param {string[]} pile */
function place(scene, seat, position, pile) {
  const { view, near, play } = scene;
  const { face_down: faceDown, face_down_cards: hidden, cards: inHand } = view.seats[seat];
  const secret = hidden?.[position];
  const under = secret
    ? card(secret, "under plain", {
        "aria-label": say("page-vandtia-face-down-known", { card: spoken(secret) }),
      })
    : faceDown?.[position] &&
      card(null, "under", { role: "img", "aria-label": say("page-vandtia-face-down") });
  const isInPlay = seat === near && view.table?.phase === "play" && !inHand;
  const top = isInPlay
    ? pile.length > 0 && pileSlot(scene, pile, play && ((tapped) => chooseByRank(play, tapped)))
    : pile.length > 0 &&
      html`<span class="slot">
        ${card(pile.at(-1), seat !== near || hidden ? "plain" : "")}
        ${pile.length > 1 && html`<b class="count">${pile.length}</b>`}
      </span>`;
  // A pile across the table is too small to aim at. It only glows, and the Stack button reaches it.
  const isMatch =
    seat !== near && stacks(view).some((move) => move.seat === seat && move.position === position);
  return html`<div class=${classes("place", isMatch && "lit")} data-spot="place ${seat} ${position}">
    ${under || html`<span class="card space under" />`}${top}${play && seat === near && target(view, play, position)}
  </div>`;
}

/** A button over one of the player's own places, while a tap there makes a move.
 * @param {VandtiaView} view @param {Play} play @param {number} position */
function target(view, play, position) {
  const [chosen] = play.cards;
  const isHere = (/** @type {Move} */ move) => "position" in move && move.position === position;
  const stack = stacks(view, chosen).find((move) => move.seat === view.you && isHere(move));
  const listed = view.moves.find(isHere);
  const top = () => spoken(piles(view.seats[play.seat])[position][0]);
  /** @param {string} label @param {Move} move @param {unknown} [guard] */
  const aim = (label, move, guard) =>
    html`<${Button} base="target lit" aria-label=${label} guard=${guard} onPress=${() => play.send(move)} />`;
  if (stack) return aim(say("page-vandtia-stack-on", { card: top() }), stack, play.made);
  if (listed?.type === "swap" && chosen)
    return aim(say("page-vandtia-swap-for", { card: top() }), { ...listed, card: chosen });
  return (
    listed?.type === "flip" && aim(say("page-vandtia-flip-card", { number: position + 1 }), listed, play.made)
  );
}

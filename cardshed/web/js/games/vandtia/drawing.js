// Vändtia on the felt: the stock, the pile and the burned cards, and three layers at each seat.

import { html } from "../../../vendor/preact.js";
import { card, labelled, rankOf } from "../../cards/card.js";
import { farHand, NearHand } from "../../cards/hand.js";
import { say } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { withSheet } from "../../ui/sheet.js";
import { chooseByRank, places, stacks } from "./places.js";
import { describe } from "./words.js";

export * from "./events.js";
export { choosable } from "./places.js";
export * from "./words.js";

const PILE_SHOWN = 4;
/** A longer hand is gathered by rank, so that it never takes more than two rows. */
const LONGEST_SPREAD = 13;

/** @param {Scene<VandtiaView>} scene @param {number} seat */
export const farSeat = (scene, seat) =>
  html`<div class="layers">${places(scene, seat)}${farHand(scene, seat)}</div>`;

/** @param {Scene<VandtiaView>} scene */
export function nearSeat(scene) {
  const { view, near, play } = scene;
  const hand = labelled(view.seats[near].hand ?? []);
  const byRank = [...new Set(hand.map(rankOf))].map((rank) => hand.filter((label) => rankOf(label) === rank));
  /** @param {string[]} pile */
  const tap = (pile) =>
    play &&
    (isTurnTaking(view)
      ? chooseByRank(play, pile)
      : play.choose(play.chosen.includes(pile[0]) ? [] : [pile[0]]));
  return [
    places(scene, near),
    html`<${NearHand} scene=${scene} tap=${tap} piles=${hand.length > LONGEST_SPREAD ? byRank : undefined} />`,
  ];
}

/** @param {VandtiaView} view */
export const isTurnTaking = (view) => view.table?.phase === "play";

/** @param {VandtiaView} view @param {number} seat */
export const tag = (view, seat) =>
  !isTurnTaking(view) &&
  !view.turn.includes(seat) &&
  html`<span role="img" aria-label=${say("page-ready")}>${icon("check")}</span>`;

/** @param {Scene<VandtiaView>} scene */
export function middle({ view, play }) {
  if (!view.table) return null;
  const { pile, stock, burned, stock_cards: order } = view.table;
  const space = html`<span class="card space" />`;
  const laid = labelled(pile)
    .slice(-PILE_SHOWN)
    .map((label) => html`<span class="slot" key=${label}>${card(label)}</span>`);
  /** When nothing fits, the heaps repeat the buttons, for those who reach for the cards themselves.
   * @param {"chance" | "pick_up"} type */
  const shortcut = (type) =>
    play?.has(type) &&
    !play.has("play") &&
    html`<span class="target lit" onClick=${() => play.send({ type })} />`;
  /** @param {string} spot @param {string} label @param {unknown[]} cards */
  const heap = (spot, label, ...cards) =>
    html`<div class="heap ${spot}"><div class="laid" data-spot=${spot}>${cards}</div><p class="label">${label}</p></div>`;
  const embers = html`<span class="card space ${burned ? "embers" : ""}" key=${burned}>${icon("flame")}</span>`;
  return html`<div class="heaps">
    ${heap("stock", say("page-vandtia-stock", { count: stock }), stock ? card(order?.[0], stock > 2 ? "thick" : "") : space, shortcut("chance"))}
    ${heap("pile", say("page-vandtia-pile", { count: pile.length }), shortcut("pick_up"), pile.length ? laid : space)}
    ${heap("burned", say("page-vandtia-burned", { count: burned }), embers)}
  </div>`;
}

/** @param {VandtiaView} view @param {Play} play */
export function actions(view, play) {
  if (view.table?.phase === "swap")
    return play.button(say("page-vandtia-done-swapping"), { type: "ready" }, true);
  if (view.table?.phase === "stack")
    return [
      stackButton(view, play),
      play.button(say("page-vandtia-done-stacking"), { type: "ready" }, !play.has("stack")),
    ];
  const isStuck = !play.has("play");
  return [
    play.button(say("page-vandtia-pick-up"), { type: "pick_up" }, isStuck && !play.has("chance")),
    play.has("chance") && play.button(say("page-vandtia-chance"), { type: "chance" }, isStuck),
    !(isStuck && play.has("chance")) && play.playButton(),
  ];
}

/** Stacks the chosen card at once if it has one place to go, and else asks. @param {VandtiaView} view @param {Play} play */
function stackButton(view, play) {
  const ways = stacks(view, play.cards[0]);
  const isSettled = play.chosen.length > 0 && ways.length === 1;
  const props = { off: !play.canAct || !ways.length, kind: "primary", guard: play.made };
  /** @param {() => void} close @param {Move} move */
  const way = (close, move) =>
    button(
      describe(move, view),
      () => {
        close();
        play.send(move);
      },
      { guard: true },
    );
  return withSheet(
    (open) => button(say("page-vandtia-stack"), isSettled ? () => play.send(ways[0]) : open, props),
    say("page-vandtia-stack-where"),
    (close) => ways.map((move) => way(close, move)),
  );
}

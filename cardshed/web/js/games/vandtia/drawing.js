// Vändtia on the felt: the stock, the pile and the burned cards, and three layers at each seat.

import { card, labelled, unlabelled } from "../../cards/card.js";
import { farHand, nearHand } from "../../cards/hand.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { button } from "../../lib/widgets.js";
import { chooseByRank, places } from "./places.js";

const PILE_SHOWN = 4;

export const farSeat = (scene, seat) => h(".layers", places(scene, seat), farHand(scene, seat));

export function nearSeat(scene) {
  const { view, near, play } = scene;
  const chooseOne = (label) => play.choose(play.chosen.includes(label) ? [] : [label]);
  const tap = isTurnTaking(view) ? (label) => chooseByRank(play, label) : chooseOne;
  return [places(scene, near), nearHand(scene, tap)];
}

export const choosable = (seat) => (seat.cards ? (seat.hand ?? []) : seat.face_up.flat());

export const isTurnTaking = (view) => view.table.phase === "play";

export const tag = (view, seat) => !isTurnTaking(view) && !view.turn.includes(seat) && "Ready";

export function middle({ view, play }) {
  const { pile, stock, burned, stock_cards: order } = view.table;
  const space = (...inside) => h("span.card.space", inside);
  const top = labelled(pile).slice(-PILE_SHOWN);
  const laid = top.map((label) => h("span.slot", { key: label }, card(unlabelled(label))));
  // These repeat the buttons below the hand, for those who reach for the cards themselves.
  const shortcut = (type) => play?.may(type) && h("span.target.lit", { onclick: play.does({ type }) });
  const heap = (spot, title, size, ...cards) =>
    h(
      ".heap",
      { class: spot, role: "group", "aria-label": title },
      h(".laid", { "data-spot": spot }, cards),
      h("p.label", `${title} `, h("b", size)),
    );
  return h(
    ".heaps",
    heap(
      "stock",
      "Stock",
      stock,
      stock ? card(order?.[0], { class: stock > 2 && "thick" }) : space(),
      shortcut("chance"),
    ),
    heap("pile", "Pile", pile.length, shortcut("pick_up"), pile.length ? laid : space()),
    heap(
      "burned",
      "Burned",
      burned,
      h("span.card.space", { key: burned, class: burned && "embers" }, icon("flame")),
    ),
  );
}

export function prompt(play) {
  const can = (type) => play.legal({ type }).length > 0;
  const { table, seats, you } = play.view;
  if (table.phase === "swap") {
    return play.chosen.length
      ? "Now tap the face-up card to take."
      : "To swap, tap a hand card, then a face-up one.";
  }
  if (table.phase === "stack") {
    return can("stack") ? "Tap a glowing pile to stack a match on it." : "You have nothing to stack.";
  }
  if (can("flip")) return "Your turn: flip a face-down card.";
  if (can("play")) return `Your turn: play ${seats[you].cards ? "from your hand" : "a face-up card"}.`;
  return can("chance") ? "Nothing fits: take a chance or pick up." : "Nothing fits: pick up the pile.";
}

export function actions(play) {
  const offer = (label, type, primary) =>
    button(label, play.does({ type }), { key: type, off: !play.may(type), class: primary && "primary" });
  if (!isTurnTaking(play.view)) {
    return offer(play.view.table.phase === "swap" ? "Done swapping" : "Done stacking", "ready", true);
  }
  const isStuck = play.isMyTurn && !play.legal({ type: "play" }).length;
  return [
    offer("Pick up", "pick_up", !play.may("chance") && isStuck),
    play.view.table.stock > 0 && offer("Chance", "chance", isStuck),
    button("Play", play.does({ type: "play", cards: play.cards }), {
      key: "play",
      off: !play.canAct || !play.chosen.length,
      class: !isStuck && "primary",
    }),
  ];
}

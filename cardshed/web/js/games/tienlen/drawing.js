// Tiến Lên on the felt: hands around the play to beat.

import { card, spoken } from "../../cards/card.js";
import { farHand, nearHand } from "../../cards/hand.js";
import { h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { nameOf } from "../../lib/words.js";
import { playName } from "./events.js";

export const farSeat = farHand;

export const nearSeat = (scene) => nearHand(scene);

export const choosable = (seat) => seat.hand ?? [];

export const isTurnTaking = () => true;

export const tag = (view, seat) => view.table.passed.includes(seat) && "Passed";

export function middle({ view }) {
  const play = view.table.to_beat;
  const cards = play
    ? play.cards.map((name) => h("span.slot", { key: name }, card(name)))
    : h("span.card.space");
  return h(
    ".trick",
    h(".laid", { "data-spot": "trick", role: "group", "aria-label": "The play to beat" }, cards),
    h("p.label", play ? nameOf(view, play.seat) : "New trick"),
    h("span.away", { "data-spot": "away" }),
  );
}

export function prompt(play) {
  const { table, seats, you } = play.view;
  const plays = play.legal({ type: "play" });
  if (!plays.length) return `You cannot beat ${playName(table.to_beat)}.`;
  if (table.to_beat) return `Your turn: beat ${playName(table.to_beat)}.`;
  const [lowest] = seats[you].hand;
  const isBound = seats[you].cards > 1 && plays.every((move) => move.cards.includes(lowest));
  return isBound ? `Your turn: open with the ${spoken(lowest)}.` : "Your turn: lead anything.";
}

export function actions(play) {
  const isStuck = play.isMyTurn && !play.legal({ type: "play" }).length;
  return [
    button("Pass", play.does({ type: "pass" }), { off: !play.may("pass"), class: isStuck && "primary" }),
    button("Play", play.does({ type: "play", cards: play.cards }), {
      off: !play.canAct || !play.chosen.length,
      class: !isStuck && "primary",
    }),
  ];
}

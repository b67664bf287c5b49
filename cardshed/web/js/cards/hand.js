// Hands: the one that is held, and those across the table.

import { h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { card, labelled, spoken, unlabelled } from "./card.js";

const MOST_BACKS = 13;

/** How many cards go in a row, if rows are to be even and hold at most `most`. */
const perRow = (total, most) => Math.ceil(total / Math.ceil(total / most));

/** The near seat's hand. With `play`, its cards can be chosen. */
export function nearHand({ view, near, play, marked = [] }, tap = play?.toggle) {
  const { hand, cards: total } = view.seats[near];
  const labels = hand ? labelled(hand) : Array(total).fill(null);
  const slots = labels.map((label, index) => {
    const name = label && unlabelled(label);
    if (!play || !name)
      return h("span.slot", { key: label, class: marked.includes(label) && "marked" }, card(name));
    const props = choosable(play, label, tap);
    const tabindex = label === play.cursor || (index === 0 && !labels.includes(play.cursor)) ? 0 : -1;
    return h("button.slot", { ...props, tabindex, onfocus: () => play.point(label) }, card(name));
  });
  return h(
    ".hand",
    {
      key: `hand ${view.round}`,
      role: "group",
      class: total < 2 && "single",
      "aria-label": `${play ? "Your hand" : "Hand"}, ${count(total, "card")}`,
      "data-spot": `hand ${near}`,
      "--narrow": total ? perRow(total, 13) - 1 : 0,
      "--wide": total ? perRow(total, 26) - 1 : 0,
      onkeydown: moveFocus,
    },
    slots,
  );
}

/** The properties of a button that chooses a card. */
export function choosable(play, label, tap) {
  const name = unlabelled(label);
  const playable = play.view.playable.includes(name);
  return {
    key: label,
    type: "button",
    class: play.isMyTurn && (playable ? "playable" : "idle"),
    "aria-label": spoken(name) + (playable ? ", playable" : ""),
    "aria-pressed": play.chosen.includes(label),
    onclick: () => tap(label),
  };
}

export function farHand({ view }, seat) {
  const { hand, cards: total } = view.seats[seat];
  const spot = { "data-spot": `hand ${seat}` };
  if (hand)
    return h(
      ".shown",
      spot,
      labelled(hand).map((label) => card(unlabelled(label), { key: label, class: "plain" })),
    );
  const backs = Array.from({ length: Math.min(total, MOST_BACKS) }, () => card(null));
  const props = { ...spot, role: "img", "aria-label": `${count(total, "card")} in hand` };
  return h(".fan", props, h(".backs", backs), total > 0 && h("b.count", total));
}

/** From the buttons below, an arrow key leads straight back to the cards. */
export function backToHand(event) {
  if (!event.key.startsWith("Arrow")) return;
  event.preventDefault();
  document.querySelector('.hand [tabindex="0"], .near .places button')?.focus();
}

function moveFocus(event) {
  const { target, currentTarget: hand } = event;
  const next = {
    ArrowLeft: target.previousElementSibling ?? hand.lastElementChild,
    ArrowRight: target.nextElementSibling ?? hand.firstElementChild,
    Home: hand.firstElementChild,
    End: hand.lastElementChild,
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

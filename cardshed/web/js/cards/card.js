// Cards by name ("10H"): their order in a hand, their words and their element.

import { h } from "../lib/dom.js";

const SUITS = { S: ["♠", "spades"], C: ["♣", "clubs"], D: ["♦", "diamonds"], H: ["♥", "hearts"] };
const COURTS = { J: "jack", Q: "queen", K: "king", A: "ace" };

export const rankOf = (card) => card.slice(0, -1);

export const rankWord = (card) => COURTS[rankOf(card)] ?? rankOf(card);

export const spoken = (card) => `${rankWord(card)} of ${SUITS[card.at(-1)][1]}`;

// The selector asks phones for the plain sign and not the emoji.
export const written = (...cards) =>
  cards.map((card) => `${rankOf(card)}${SUITS[card.at(-1)][0]}\ufe0e`).join(" ");

/** Spells out the cards that the server names in a refusal. */
export const withSigns = (text) => text.replace(/\b(10|[2-9JQKA])[SCDH]\b/g, (card) => written(card));

/** Returns a function that sorts cards, given the ranks from left to right. */
export function sorter(ranks) {
  const order = ranks.split(" ");
  const place = (card) => order.indexOf(rankOf(card)) * 4 + "SCDH".indexOf(card.at(-1));
  return (cards) => [...cards].sort((one, other) => place(one) - place(other));
}

/** Removes one copy of each taken card: with two decks, its twin stays. */
export function without(cards, taken) {
  const rest = [...cards];
  for (const card of taken) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return rest;
}

/** Tells twins apart, as "7H" and "7H+". */
export function labelled(cards) {
  const labels = [];
  for (const card of cards) labels.push(labels.includes(card) ? `${card}+` : card);
  return labels;
}

export const labelsOf = (move) => labelled(move.cards ?? (move.card ? [move.card] : []));

export const unlabelled = (label) => label.replace("+", "");

/** A card's face, or with `null` its back. */
export function card(name, props) {
  if (!name) return h("span.card.back", props);
  return h("span.card", { "data-card": name, role: "img", "aria-label": spoken(name), ...props });
}

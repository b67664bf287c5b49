// Cards by name ("10H"): their order in a hand, their words and their element.

import { html } from "../../vendor/preact.js";
import { language, say } from "../lib/words.js";

/** @type {Record<string, string>} */
const SIGNS = { S: "♠", C: "♣", D: "♦", H: "♥" };

/** @param {string} card */
export const rankOf = (card) => unlabelled(card).slice(0, -1);

/** Each step of a replay names up to 104 cards. @type {Record<string, string>} */
const spokenNames = {};

/** @param {string} card */
export function spoken(card) {
  const key = `${language} ${card}`;
  spokenNames[key] ??= say("page-card", { rank: rankOf(card), suit: card.slice(-1) });
  return spokenNames[key];
}

/** The variation selector asks phones for the plain sign and not the emoji. @param {string[]} cards */
export const written = (cards) =>
  cards.map((card) => `${rankOf(card)}${SIGNS[card.slice(-1)]}\ufe0e`).join(" ");

/** Returns a function that sorts cards. @param {string} ranks From left to right. */
export function sorter(ranks) {
  const order = ranks.split(" ");
  const place = (/** @type {string} */ card) =>
    order.indexOf(rankOf(card)) * 4 + "SCDH".indexOf(card.slice(-1));
  return (/** @type {string[]} */ cards) => cards.toSorted((one, other) => place(one) - place(other));
}

/** Removes one copy of each taken card: with two decks, its twin stays.
 * @template Card @param {Card[]} cards @param {Card[]} taken */
export function without(cards, taken) {
  const rest = [...cards];
  for (const card of taken) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return rest;
}

/** A label tells twins apart, as "7H" and "7H+". @param {string[]} cards */
export const labelled = (cards) =>
  cards.map((card, index) => (cards.indexOf(card) < index ? `${card}+` : card));

/** @param {Move} move */
export const labelsOf = (move) => labelled("cards" in move ? move.cards : "card" in move ? [move.card] : []);

/** @param {string} label */
export const unlabelled = (label) => label.replace("+", "");

/** A card's face, or else its back. @param {string | null} [label] @param {object} [props] */
export function card(label, kind = "", props = {}) {
  if (!label) return html`<span class="card back ${kind}" ...${props} />`;
  const name = unlabelled(label);
  return html`<span class="card ${kind}" data-card=${name} role="img" aria-label=${spoken(name)} ...${props} />`;
}

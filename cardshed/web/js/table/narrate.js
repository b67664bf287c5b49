// What happened, in a sentence from the catalogue. It is shown under the cards and read out by screen readers.

import { written } from "../cards/card.js";
import { has, isolated, listed, say } from "../lib/words.js";
import { nameOf } from "./names.js";

/** A tournament's table has no host, so there these are told in other words. */
const BY_HOST = ["finished closed", "left removed", "seat_opened removed"];

/** @param {GameEvent} event @param {View} view */
function messageOf(event, view) {
  if (event.type === "paid") return `table-payment-${event.for}`;
  if (view.tournament && "reason" in event && BY_HOST.includes(`${event.type} ${event.reason}`))
    return "table-tournament-event-hostless";
  return [`${view.game}-event-${event.type}`, `table-event-${event.type}`].find(has);
}

/** Bookkeeping has no sentence. @param {GameEvent} event @param {View} view */
export const isTold = (event, view) => Boolean(messageOf(event, view));

/** @param {{event: GameEvent, view: View}} line `view` is the table that the event happened at. */
export function narrate({ event, view }) {
  const id = messageOf(event, view);
  if (event.type === "paid") return narratePayment(event, view);
  return id ? say(id, parameters(event, view)) : "";
}

/** @param {Payment} payment @param {View} view */
export function narratePayment({ from, to, points, for: reason }, view) {
  const sides = { from_you: String(from === view.you), to_you: String(to === view.you) };
  return say(`table-payment-${reason}`, { from: nameOf(view, from), to: nameOf(view, to), points, ...sides });
}

/** @param {GameEvent} event @param {View} view */
function parameters(event, view) {
  /** @type {Words} */
  const words = {};
  if ("seat" in event)
    Object.assign(words, { name: nameOf(view, event.seat), you: String(event.seat === view.you) });
  for (const [field, value] of Object.entries(event)) {
    if (value === null) words[field] = "none";
    else if (typeof value === "number") words[field] = value;
    else if (field === "card" || field === "taken") words[field] = written([value]);
    else if (field === "name" || field === "who") words[field] = isolated(value);
    else if (typeof value !== "object") words[field] = String(value);
  }
  if ("cards" in event && event.cards)
    Object.assign(words, { cards: written(event.cards), count: event.cards.length });
  if ("onto" in event)
    Object.assign(words, { other: nameOf(view, event.onto), other_you: String(event.onto === view.you) });
  if ("seats" in event && Array.isArray(event.seats))
    Object.assign(words, {
      names: listed(event.seats.map((seat) => nameOf(view, seat))),
      count: event.seats.length,
    });
  return words;
}

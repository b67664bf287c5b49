// What happened, in a sentence from the catalogue. It is shown under the cards and read out by screen readers.

import { written } from "../cards/card.js";
import { has, isolated, listed, say } from "../lib/words.js";
import { inWords, nameOf } from "./names.js";

/** A tournament's table has no host, so there these are told in other words. */
const BY_HOST = ["finished closed", "left removed", "seat_opened removed"];

/** @param {Payment} payment */
const paymentMessage = (payment) => `table-payment-${payment.for}`;

/** A place or a payment is not the reader's if they play the round for a bot. @param {View} view @param {number} seat */
const isOwn = ({ you, seats }, seat) => String(seat === you && !seats[seat].counts_for_bot);

/** @param {GameEvent} event @param {View} view */
function messageOf(event, view) {
  // A chop is told when it is settled, but no score changes until the round ends.
  if (event.type === "paid") return event.for === "chop" ? "table-payment-chop-due" : paymentMessage(event);
  if (view.tournament && "reason" in event && BY_HOST.includes(`${event.type} ${event.reason}`))
    return "table-tournament-event-hostless";
  return [`${view.game}-event-${event.type}`, `table-event-${event.type}`].find(has);
}

/** Bookkeeping has no sentence. @param {GameEvent} event @param {View} view */
export const isTold = (event, view) => Boolean(messageOf(event, view));

/** @param {{event: GameEvent, view: View}} line `view` is the table that the event happened at. */
export function narrate({ event, view }) {
  const id = messageOf(event, view);
  if (event.type === "paid") return narratePayment(event, view, id);
  return id ? say(id, parameters(event, view)) : "";
}

/** @param {Payment} payment @param {View} view */
export function narratePayment(payment, view, id = paymentMessage(payment)) {
  const { from, to, points } = payment;
  const sides = { from_you: isOwn(view, from), to_you: isOwn(view, to) };
  return say(id, { from: nameOf(view, from), to: nameOf(view, to), points, ...sides });
}

/** @param {GameEvent} event @param {View} view */
function parameters(event, view) {
  /** @type {Words} */
  const words = {};
  // An event that names its own people may be told after their seat has been dropped.
  if ("seat" in event && view.seats[event.seat])
    Object.assign(words, { name: nameOf(view, event.seat), you: String(event.seat === view.you) });
  if (event.type === "went_out") words.you = isOwn(view, event.seat);
  for (const [field, value] of Object.entries(event)) {
    if (value === null) words[field] = "none";
    else if (typeof value === "number") words[field] = value;
    else if (field === "card" || field === "taken") words[field] = written([value]);
    else if (field === "name" || field === "who") words[field] = isolated(inWords(value));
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

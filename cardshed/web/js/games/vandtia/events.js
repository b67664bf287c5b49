// What the events of Vändtia change, and how they are shown.

import { sorter, without } from "../../cards/card.js";

export const sort = sorter("2 3 4 5 6 7 8 9 10 J Q K A");

export const beats = {
  phase_began: 450,
  swapped: 320,
  stacked: 320,
  played: 650,
  drew: 220,
  chanced: 1000,
  flipped: 1000,
  picked_up: 700,
  burned: 650,
  skipped: 650,
  kept_turn: 450,
  position_repeated: 1200,
};

export const asides = ["drew"];

const MOVES = new Set(["swapped", "stacked", "readied", "played", "chanced", "flipped", "picked_up"]);

/** Taking the pile after a card that did not fit is part of that move.
 * @param {GameEvent} event @param {GameEvent} [previous] */
export const startsMove = (event, previous) =>
  MOVES.has(event.type) && !(previous && "fits" in previous && !previous.fits);

/** @param {VandtiaView} view @param {VandtiaEvent} event */
export function evolve(view, event) {
  if (event.type === "dealt") deal(view, event);
  const { table, seats } = view;
  if (!table) return;
  if ("or_lower" in event) Object.assign(table, { top: event.top ?? null, or_lower: event.or_lower });
  switch (event.type) {
    case "phase_began":
      table.phase = event.phase;
      view.turn = event.phase === "play" ? [] : [...seats.keys()];
      break;
    case "swapped":
      change(seats[event.seat], [event.card], [event.taken]);
      piles(seats[event.seat])[event.position] = [event.card];
      break;
    case "stacked":
      change(seats[event.seat], [event.card], []);
      piles(seats[event.onto])[event.position].push(event.card);
      break;
    case "played":
      if (event.from === "hand") change(seats[event.seat], event.cards, []);
      else for (const laid of event.cards) takeFaceUp(seats[event.seat], laid);
      table.pile.push(...event.cards);
      break;
    case "drew":
      change(seats[event.seat], [], event.cards ?? Array(event.count).fill(null));
      draw(table, event.count);
      break;
    case "chanced":
      draw(table, 1);
      table.pile.push(event.card);
      break;
    case "flipped":
      seats[event.seat].face_down?.splice(event.position, 1, false);
      seats[event.seat].face_down_cards?.splice(event.position, 1, null);
      table.pile.push(event.card);
      break;
    case "picked_up":
      change(seats[event.seat], [], event.cards);
      Object.assign(table, { pile: [], top: null, or_lower: false });
      break;
    case "burned":
      Object.assign(table, { pile: [], top: null, or_lower: false, burned: table.burned + event.count });
      break;
  }
}

/** @typedef {VandtiaView["seats"][number]} Seat */

/** A seat's face-up cards, by position. @param {Seat} seat */
export const piles = (seat) => seat.face_up ?? [];

/** @param {VandtiaView} view @param {Extract<VandtiaEvent, {type: "dealt"}>} event */
function deal(view, { stock, stock_cards, face_up, face_down, face_down_cards }) {
  const positions = [...Array(view.rules.deal_size).keys()];
  const empty = { pile: [], top: null, or_lower: false, burned: 0, special: [], idle_turns: 0 };
  view.table = { ...empty, phase: "swap", stock, stock_cards };
  view.turn = [...view.seats.keys()];
  view.seats.forEach((seat, number) => {
    const hidden = face_down_cards?.[number];
    seat.face_up = positions.map((at) => face_up[number].slice(at, at + 1));
    seat.face_down = positions.map((at) => at < face_down[number]);
    seat.face_down_cards = hidden && positions.map((at) => hidden[at] ?? null);
  });
}

/** @param {Seat} seat @param {string[]} given @param {string[]} taken */
function change(seat, given, taken) {
  seat.cards += taken.length - given.length;
  seat.hand &&= sort([...without(seat.hand, given), ...taken.filter(Boolean)]);
}

/** @param {Seat} seat @param {string} card */
function takeFaceUp(seat, card) {
  const pile = piles(seat).find((cards) => cards.includes(card));
  pile?.splice(pile.indexOf(card), 1);
}

/** @param {NonNullable<VandtiaView["table"]>} table @param {number} count */
function draw(table, count) {
  table.stock -= count;
  table.stock_cards &&= table.stock_cards.slice(count);
}

/** @param {VandtiaView} view */
export function conceal(view) {
  delete view.table?.stock_cards;
  for (const seat of view.seats) delete seat.face_down_cards;
}

/** @param {VandtiaEvent} event @param {VandtiaView} before @returns {Flight[]} */
export function flights(event, before) {
  /** @param {string} from @param {string} to @param {Flight["cards"]} cards */
  const flight = (from, to, cards) => ({ from, to, cards });
  switch (event.type) {
    case "dealt":
      return event.counts.map((count, to) => flight("stock", `hand ${to}`, Array(count).fill(null)));
    case "swapped": {
      const [hand, place] = [`hand ${event.seat}`, `place ${event.seat} ${event.position}`];
      return [flight(hand, place, [event.card]), flight(place, hand, [event.taken])];
    }
    case "stacked":
      return [flight(`hand ${event.seat}`, `place ${event.onto} ${event.position}`, [event.card])];
    case "played":
      return [flight(`${event.from === "hand" ? "hand" : "places"} ${event.seat}`, "pile", event.cards)];
    case "drew":
      return [flight("stock", `hand ${event.seat}`, event.cards ?? Array(event.count).fill(null))];
    case "chanced":
      return [flight("stock", "pile", [event.card])];
    case "flipped":
      return [flight(`place ${event.seat} ${event.position}`, "pile", [event.card])];
    case "picked_up":
      return [flight("pile", `hand ${event.seat}`, event.cards)];
    case "burned":
      return [flight("pile", "burned", before.table?.pile ?? [])];
    default:
      return [];
  }
}

// What the events of Vändtia change, and how they are shown and told.

import { rankWord, sorter, spoken, without, written } from "../../cards/card.js";
import { count, nameOf } from "../../lib/words.js";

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
};

const MOVES = new Set(["swapped", "stacked", "readied", "played", "chanced", "flipped", "picked_up"]);
const NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight"];

/** Taking the pile after a card that did not fit is part of that move. */
export const startsMove = (event, previous) => MOVES.has(event.type) && previous.fits !== false;

export function evolve(view, event) {
  const { table } = view;
  const seat = view.seats[event.seat];
  const { card, cards, position } = event;
  switch (event.type) {
    case "dealt":
      return deal(view, event);
    case "phase_began":
      table.phase = event.phase;
      break;
    case "swapped":
      change(seat, [card], [event.taken]);
      seat.face_up[position] = [card];
      break;
    case "stacked":
      change(seat, [card], []);
      view.seats[event.onto].face_up[position].push(card);
      break;
    case "played":
      if (event.from === "hand") change(seat, cards, []);
      else for (const laid of cards) takeFaceUp(seat, laid);
      table.pile.push(...cards);
      break;
    case "drew":
      change(seat, [], cards ?? Array(event.count).fill(null));
      draw(table, event.count);
      break;
    case "chanced":
      draw(table, 1);
      table.pile.push(card);
      break;
    case "flipped":
      seat.face_down[position] = false;
      if (seat.face_down_cards) seat.face_down_cards[position] = null;
      table.pile.push(card);
      break;
    case "picked_up":
      change(seat, [], cards);
      table.pile = [];
      break;
    case "burned":
      table.burned += event.count;
      table.pile = [];
      break;
  }
}

function deal(view, event) {
  const positions = (at) => Array.from({ length: view.rules.deal_size }, (_, position) => at(position));
  view.table = { phase: "swap", pile: [], stock: event.stock, burned: 0, stock_cards: event.stock_cards };
  view.turn = [...view.seats.keys()];
  view.seats.forEach((seat, number) => {
    const hidden = event.face_down_cards?.[number];
    seat.face_up = positions((at) => event.face_up[number].slice(at, at + 1));
    seat.face_down = positions((at) => at < event.face_down[number]);
    seat.face_down_cards = hidden && positions((at) => hidden[at] ?? null);
  });
}

function change(seat, given, taken) {
  seat.cards += taken.length - given.length;
  seat.hand &&= sort([...without(seat.hand, given), ...taken.filter(Boolean)]);
}

function takeFaceUp(seat, card) {
  const position = seat.face_up.findIndex((pile) => pile.includes(card));
  seat.face_up[position] = without(seat.face_up[position], [card]);
}

function draw(table, number) {
  table.stock -= number;
  table.stock_cards &&= table.stock_cards.slice(number);
}

/** Hides what no seat can see. */
export const conceal = (view) => ({
  ...view,
  table: { ...view.table, stock_cards: null },
  seats: view.seats.map((seat) => ({ ...seat, face_down_cards: null })),
});

export function flights(event, before) {
  const { seat, card, cards, position } = event;
  const hand = `hand ${seat}`;
  const place = `place ${event.onto ?? seat} ${position}`;
  switch (event.type) {
    case "dealt":
      return event.counts.map((dealt, to) => ({
        from: "stock",
        to: `hand ${to}`,
        cards: Array(dealt).fill(null),
      }));
    case "swapped":
      return [
        { from: hand, to: place, cards: [card] },
        { from: place, to: hand, cards: [event.taken] },
      ];
    case "stacked":
      return [{ from: hand, to: place, cards: [card] }];
    case "played":
      return [{ from: event.from === "hand" ? hand : `places ${seat}`, to: "pile", cards }];
    case "drew":
      return [{ from: "stock", to: hand, cards: cards ?? Array(event.count).fill(null) }];
    case "chanced":
      return [{ from: "stock", to: "pile", cards: [card] }];
    case "flipped":
      return [{ from: place, to: "pile", cards: [card] }];
    case "picked_up":
      return [{ from: "pile", to: hand, cards }];
    case "burned":
      return [{ from: "pile", to: "burned", cards: before.table.pile }];
    default:
      return [];
  }
}

const aRank = (card) => `${/^[8A]/.test(card) ? "an" : "a"} ${rankWord(card)}`;

const several = (cards) =>
  cards.length > 1 ? `${NUMBERS[cards.length - 2]} ${rankWord(cards[0])}s` : aRank(cards[0]);

const whose = (view, seat) => (seat === view.you ? "your" : `${nameOf(view, seat)}’s`);

export function narrate(event, who, view) {
  const luck = event.fits ? "it fits" : "no luck";
  switch (event.type) {
    case "swapped":
      return `${who} put down ${aRank(event.card)} for ${aRank(event.taken)}.`;
    case "stacked":
      if (event.onto === event.seat) return `${who} stacked ${aRank(event.card)}.`;
      return `${who} stacked ${aRank(event.card)} on ${whose(view, event.onto)} pile.`;
    case "played":
      return `${who} played ${several(event.cards)}.`;
    case "chanced":
      return `${who} chanced the ${spoken(event.card)}: ${luck}.`;
    case "flipped":
      return `${who} flipped the ${spoken(event.card)}: ${luck}.`;
    case "picked_up":
      return `${who} picked up ${count(event.cards.length, "card")}.`;
    case "burned":
      return `${who} burned the pile.`;
    default:
      return null;
  }
}

export function describe(move, view) {
  switch (move.type) {
    case "swap":
      return `swap ${written(move.card)} for ${written(view.seats[view.you].face_up[move.position][0])}`;
    case "stack":
      return `stack ${written(move.card)} on ${whose(view, move.seat)} pile`;
    case "play":
      return `play ${written(...move.cards)}`;
    case "flip":
      return `flip card ${move.position + 1}`;
    default:
      return { ready: "say ready", chance: "take a chance", pick_up: "pick up" }[move.type];
  }
}

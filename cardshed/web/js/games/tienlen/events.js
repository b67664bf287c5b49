// What the events of Tiến Lên change, and how they are shown and told.

import { rankWord, sorter, spoken, without, written } from "../../cards/card.js";

export const sort = sorter("3 4 5 6 7 8 9 10 J Q K A 2");

export const beats = { played: 750, passed: 520, trick_won: 550 };

export const startsMove = ({ type }) => type === "played" || type === "passed";

export function evolve(view, event) {
  const { type, seat, kind, cards } = event;
  if (type === "dealt" || type === "trick_won") view.table = { to_beat: null, passed: [] };
  if (type === "passed") view.table.passed = [...view.table.passed, seat].sort();
  if (type === "played") {
    const player = view.seats[seat];
    player.cards -= cards.length;
    player.hand &&= without(player.hand, cards);
    view.table = { to_beat: { seat, kind, cards }, passed: event.passed };
  }
}

/** Only hands are secret in this game. */
export const conceal = (view) => view;

export function flights({ type, seat, cards, counts }, before) {
  if (type === "played") return [{ from: `hand ${seat}`, to: "trick", cards }];
  if (type === "trick_won") return [{ from: "trick", to: "away", cards: before.table.to_beat.cards }];
  if (type !== "dealt") return [];
  return counts.map((_, to) => ({ from: "trick", to: `hand ${to}`, cards: Array(5).fill(null) }));
}

export function playName({ kind, cards }) {
  const rank = rankWord(cards.at(-1));
  return {
    single: `the ${spoken(cards[0])}`,
    pair: `a pair of ${rank}s`,
    triple: `three ${rank}s`,
    quad: `four ${rank}s`,
    straight: `a straight from ${rankWord(cards[0])} to ${rank}`,
    pair_run: `a run of pairs from ${rankWord(cards[0])} to ${rank}`,
  }[kind];
}

export function narrate(event, who) {
  if (event.type === "played") return `${who} played ${playName(event)}.`;
  if (event.type === "passed") return `${who} passed.`;
  if (event.type === "trick_won") return `${who} won the trick.`;
  return null;
}

export const describe = (move) => (move.type === "pass" ? "pass" : `play ${written(...move.cards)}`);

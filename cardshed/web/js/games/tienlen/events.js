// What the events of Tiến Lên change, and how they are shown.

import { sorter, without } from "../../cards/card.js";

export const sort = sorter("3 4 5 6 7 8 9 10 J Q K A 2");

export const beats = {
  played: 750,
  passed: 520,
  trick_won: 550,
  chopped: 1200,
  frozen: 1200,
  won_at_once: 2500,
};

export const endings = ["won_at_once"];

/** @param {GameEvent} event */
export const startsMove = ({ type }) => type === "played" || type === "passed";

/** @param {TienlenView} view @param {TienlenEvent} event */
export function evolve(view, event) {
  if (event.type === "dealt") view.table = { to_beat: null, passed: [] };
  const { table, seats } = view;
  if (!table) return;
  switch (event.type) {
    case "played": {
      const { seat, kind, cards, passed } = event;
      seats[seat].cards -= cards.length;
      seats[seat].hand &&= without(seats[seat].hand, cards);
      Object.assign(table, { to_beat: { seat, kind, cards }, passed });
      break;
    }
    case "passed":
      table.passed = [...new Set([...table.passed, event.seat])].sort(); // a locked-out seat may pass again
      break;
    case "trick_won":
      Object.assign(table, { to_beat: null, passed: [] });
      break;
    case "chopped":
      table.chop = { from: event.onto, to: event.seat, points: event.points };
      break;
    case "paid":
      table.payments = [
        ...(table.payments ?? []),
        { from: event.from, to: event.to, points: event.points, for: event.for },
      ];
      if (event.for === "chop") table.chop = null;
      break;
    case "frozen":
      table.frozen = [...(table.frozen ?? []), event.seat];
      seats[event.seat].place = event.place;
      break;
    case "won_at_once":
      table.won_at_once = { seat: event.seat, kind: event.kind, cards: event.cards };
      break;
  }
}

/** @param {TienlenEvent} event @param {TienlenView} before @returns {Flight[]} */
export function flights(event, before) {
  switch (event.type) {
    case "played":
    case "won_at_once":
      return [{ from: `hand ${event.seat}`, to: "trick", cards: event.cards }];
    case "trick_won":
      return [{ from: "trick", to: "away", cards: before.table?.to_beat?.cards ?? [] }];
    case "dealt":
      return event.counts.map((_, to) => ({ from: "trick", to: `hand ${to}`, cards: Array(5).fill(null) }));
    default:
      return [];
  }
}

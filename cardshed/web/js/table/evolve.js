// The view after one more event. Events record outcomes, so nothing here decides a rule. It lets a
// command's events be shown one by one, and a replay be scrubbed without asking the server.

import { drawingOf } from "../games/index.js";
import { ownerOf, standingOf } from "./members.js";

const OWN_CARDS = { stand_in_for: null, stand_in_for_bot: null, counts_for_bot: null };
export const OPEN_SEAT = { ...OWN_CARDS, name: null, player: null, bot: null, stand_in: false, score: 0 };

/** Of the standings, only the names and scores are kept up: the order is the server's to say.
 * @param {View} before @param {GameEvent} event */
export function evolve(before, event) {
  const view = structuredClone(before);
  const { seats, standings } = view;
  view.version = event.version;
  switch (event.type) {
    case "seated": {
      const { name, player, bot, stand_in } = event;
      Object.assign(seats[event.seat], OPEN_SEAT, { name, player, bot, stand_in: Boolean(stand_in) });
      break;
    }
    case "seat_opened":
      Object.assign(seats[event.seat], OPEN_SEAT);
      break;
    case "left": {
      const owner = ownerOf(seats[event.seat]);
      Object.assign(seats[event.seat], {
        name: event.name,
        player: null,
        bot: event.bot,
        stand_in: true,
        stand_in_for: owner.player,
        stand_in_for_bot: owner.bot === event.bot ? null : owner.bot,
        counts_for_bot: null,
      });
      break;
    }
    case "returned": {
      const { name, player, takes_over } = event;
      const counts_for_bot = takes_over ? null : ownerOf(seats[event.seat]).bot;
      Object.assign(seats[event.seat], OWN_CARDS, {
        name,
        player,
        bot: null,
        stand_in: false,
        counts_for_bot,
      });
      enrol(view, event.seat);
      break;
    }
    case "reserved":
      for (const row of standings) if (row.player === event.player) row.name = event.name;
      break;
    case "seats_rearranged":
      Object.assign(view, { seats: event.order.map((old) => seats[old]), you: null });
      for (const row of standings)
        row.seat = row.seat !== null && event.order.includes(row.seat) ? event.order.indexOf(row.seat) : null;
      break;
    case "round_began":
      view.round = event.round;
      for (const [number, seat] of seats.entries()) {
        Object.assign(seat, event.lineup[number], OWN_CARDS);
        enrol(view, number);
      }
      break;
    case "dealt":
      Object.assign(view, { status: "playing", turn: [] });
      for (const [number, seat] of seats.entries()) {
        const hand = event.hands[number];
        Object.assign(seat, {
          hand: hand && drawingOf(view).sort(hand),
          cards: event.counts[number],
          place: null,
        });
      }
      break;
    case "turn_began":
      view.turn = [event.seat];
      break;
    case "readied":
      view.turn = view.turn.filter((number) => number !== event.seat);
      break;
    case "went_out":
      seats[event.seat].place = event.place;
      break;
    case "round_ended":
      view.turn = [];
      for (const [number, seat] of seats.entries()) {
        const row = standingOf(view, ownerOf(seat), number);
        if (row) row.score += event.points[number];
        Object.assign(seat, { place: event.places[number], score: seat.score + event.points[number] });
      }
      break;
  }
  drawingOf(view).evolve(view, event);
  return view;
}

/** Gives whoever sits at a seat a row in the standings. @param {View} view @param {number} seat */
function enrol(view, seat) {
  const { name, player, bot } = view.seats[seat];
  const [row, now] = [standingOf(view, { player, bot }, seat), { name: name ?? "", seat, left: false }];
  if (row) Object.assign(row, now);
  else view.standings.push({ ...now, player, bot, score: 0, wins: 0, rank: null });
}

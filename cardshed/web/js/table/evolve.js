// The view after one more event. Events record outcomes, so nothing here decides a rule. It lets a
// command's events be shown one by one, and a replay be scrubbed without asking the server.

import { drawingOf } from "../games/index.js";

/** @param {View} before @param {GameEvent} event */
export function evolve(before, event) {
  const view = structuredClone(before);
  const { seats } = view;
  view.version = event.version;
  switch (event.type) {
    case "seated":
      Object.assign(seats[event.seat], {
        name: event.name,
        player: event.player,
        bot: event.bot,
        stand_in_for: null,
        counts_for_bot: null,
        score: 0,
      });
      break;
    case "left":
      Object.assign(seats[event.seat], {
        name: event.name,
        player: null,
        bot: event.bot,
        stand_in_for: seats[event.seat].counts_for_bot ? null : seats[event.seat].player,
        counts_for_bot: null,
      });
      break;
    case "returned":
      Object.assign(seats[event.seat], {
        name: event.name,
        player: event.player,
        bot: null,
        stand_in_for: null,
        counts_for_bot: event.takes_over || seats[event.seat].stand_in_for ? null : seats[event.seat].bot,
      });
      break;
    case "seats_rearranged":
      Object.assign(view, { seats: event.order.map((old) => seats[old]), you: null });
      break;
    case "round_began":
      view.round = event.round;
      for (const [number, seat] of seats.entries())
        Object.assign(seat, event.lineup[number], { stand_in_for: null, counts_for_bot: null });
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
      for (const [number, seat] of seats.entries())
        Object.assign(seat, { place: event.places[number], score: seat.score + event.points[number] });
      break;
  }
  drawingOf(view).evolve(view, event);
  return view;
}

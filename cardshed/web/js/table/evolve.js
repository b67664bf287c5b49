// The view after one more event. Events record outcomes, so nothing here decides a rule. It lets a
// command's events be shown one by one, and a replay be scrubbed without asking the server.

import { games } from "../games/index.js";

export const OPEN_SEAT = { name: null, player: null, bot: null, score: 0, cards: 0, hand: null, place: null };

export function evolve(before, event) {
  const view = structuredClone(before);
  const seat = view.seats[event.seat];
  view.version = event.version;
  switch (event.type) {
    case "seated":
      Object.assign(seat, { name: event.name, player: event.player, bot: event.bot, score: 0 });
      break;
    case "left":
      Object.assign(seat, { name: event.name, player: null, bot: event.bot });
      break;
    case "round_began":
      view.round = event.round;
      break;
    case "dealt":
      Object.assign(view, { status: "playing", turn: [] });
      view.seats.forEach((dealt, number) => {
        const hand = event.hands[number] && games[view.game].sort(event.hands[number]);
        Object.assign(dealt, { hand, cards: event.counts[number], place: null });
      });
      break;
    case "phase_began":
      view.turn = event.phase === "play" ? [] : [...view.seats.keys()];
      break;
    case "turn_began":
      view.turn = [event.seat];
      break;
    case "readied":
      view.turn = view.turn.filter((number) => number !== event.seat);
      break;
    case "went_out":
      seat.place = event.place;
      break;
    case "round_ended":
      view.turn = [];
      view.seats.forEach((placed, number) => {
        placed.place = event.places[number];
        placed.score += event.points[number];
      });
      break;
  }
  games[view.game].evolve(view, event);
  return view;
}

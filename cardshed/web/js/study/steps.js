// A replay file as rounds, and a round as the positions after each of its moves.

import { games } from "../games/index.js";
import { OPEN_SEAT, evolve } from "../table/evolve.js";

const NAMING = new Set(["seated", "left", "round_ended"]);

/** Each round's events, and the table before its deal. */
export function roundsOf(view, events) {
  const seats = view.seats.map(() => ({ ...OPEN_SEAT }));
  let table = { ...view, seats, table: null, you: null, deadline: null, moves: [], playable: [] };
  let commitment = null;
  const rounds = [];
  for (const event of events) {
    const round = rounds.at(-1);
    if (event.type === "round_began")
      rounds.push({ number: event.round, table, commitment, events: [event] });
    else if (event.type === "seed_committed") commitment = event.commitment;
    else if (event.type === "seed_revealed") round.seed = event.seed;
    else if (round && round.events.at(-1).type !== "round_ended") round.events.push(event);
    if (NAMING.has(event.type)) table = evolve(table, event);
  }
  return rounds;
}

/** A step is `{view, events}`, with every card shown. The first is the deal. */
export function stepsOf({ table, events }) {
  const { startsMove } = games[table.game];
  const steps = [{ view: table, events: [] }];
  events.forEach((event, index) => {
    const previous = events[index - 1];
    const startsStep =
      event.type === "timed_out" || (startsMove(event, previous ?? {}) && previous.type !== "timed_out");
    if (startsStep) steps.push({ view: steps.at(-1).view, events: [] });
    const step = steps.at(-1);
    step.view = evolve(step.view, event);
    step.events.push(event);
  });
  return steps;
}

/** The step that a version falls in. */
export const stepAt = (steps, version) =>
  Math.max(
    0,
    steps.findLastIndex(({ events }) => events[0].version <= version),
  );

/** The view with only what one seat could see. */
export function seenFrom(view, seat) {
  const seats = view.seats.map((other, number) => (number === seat ? other : { ...other, hand: null }));
  return games[view.game].conceal({ ...view, seats });
}

// A replay file as rounds, and a round as the positions after each of its moves.

import { drawingOf } from "../../games/index.js";
import { evolve, OPEN_SEAT } from "../../table/evolve.js";

/** What decides who sits where in a later round, and with how many points. */
const LASTING = new Set([
  ...["seated", "seat_opened", "left", "returned", "seats_rearranged"],
  ...["round_began", "round_ended"],
]);

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {View} table As it stood before the deal.
 * @property {GameEvent[]} events
 * @property {number} inherited How many of its moves a fork took over from another game.
 * @property {string} [commitment]
 * @property {string} [seed]
 */
/** @typedef {{view: View, events: GameEvent[], before: View[]}} Step `before` has the table that each event happened at. */

/** @param {View} view @param {GameEvent[]} events */
export function roundsOf(view, events) {
  const [created] = events.filter((event) => event.type === "created");
  const seats = Array.from({ length: created.seats }, () => ({ ...view.seats[0], ...OPEN_SEAT }));
  /** @type {View} */
  let table = Object.assign(structuredClone(view), {
    seats,
    standings: [],
    table: null,
    you: null,
    deadline: null,
    moves: [],
    playable: [],
  });
  /** @type {Round[]} */
  const rounds = [];
  let commitment;
  for (const event of events) {
    const round = rounds.at(-1);
    const inherited = round ? 0 : (created.moves?.length ?? 0);
    if (event.type === "round_began")
      rounds.push({ number: event.round, table, commitment, inherited, events: [event] });
    else if (event.type === "seed_committed") commitment = event.commitment;
    else if (round && event.type === "seed_revealed") round.seed = event.seed;
    else if (round && round.events.at(-1)?.type !== "round_ended") round.events.push(event);
    if (LASTING.has(event.type)) table = evolve(table, event);
  }
  return rounds;
}

/** Each step has every card shown. The first is the deal. @param {Round} round */
export function stepsOf({ table, events }) {
  /** @type {Step[]} */
  const steps = [{ view: table, events: [], before: [] }];
  for (const [index, event] of events.entries()) {
    const previous = events[index - 1];
    const { view, events: current } = steps[steps.length - 1];
    const isMadeFor =
      current.some(({ type }) => type === "timed_out") &&
      !current.some((other) => drawingOf(table).startsMove(other));
    if (!isMadeFor && (event.type === "timed_out" || drawingOf(table).startsMove(event, previous)))
      steps.push({ view, events: [], before: [] });
    const step = steps[steps.length - 1];
    step.view = evolve(view, event);
    step.events.push(event);
    step.before.push(view);
  }
  return steps;
}

/** The step that a version falls in. @param {Step[]} steps @param {number} version */
export const stepAt = (steps, version) =>
  Math.max(
    0,
    steps.findLastIndex(({ events }) => events[0].version <= version),
  );

/** The view with only what one seat could see. @param {View} view @param {number} seat */
export function seenFrom(view, seat) {
  const seen = structuredClone(view);
  for (const [number, other] of seen.seats.entries()) if (number !== seat) other.hand = null;
  drawingOf(view).conceal?.(seen);
  return seen;
}

// Where in a replay the reader is, and what they have chosen to see.

import { useMemo, useState } from "../../../vendor/preact.js";
import { drawingOf } from "../../games/index.js";
import { fly } from "../../table/flights.js";
import { roundsOf, stepAt, stepsOf } from "./steps.js";

const FLIGHT = 260;

/** @typedef {import("./steps.js").Round} Round */
/** @typedef {{game: View, rounds: Round[]}} Replay */
/** @typedef {ReturnType<typeof usePosition>} Position */

/** @param {View} game @param {GameEvent[]} events @returns {Replay} */
export const replayOf = (game, events) => ({ game, rounds: roundsOf(game, events) });

/** @param {Replay} replay @param {Route["query"]} query `at`, `seat` and `cards`, as an address has them.
 * @param {Round} [opening] The round to show if no position is named. */
export function usePosition({ game, rounds }, query, opening = rounds[0]) {
  const [version, setVersion] = useState(Number(query.at) || opening.events[0].version);
  const [followed, follow] = useState(
    query.seat || game.you === null
      ? { seat: Number(query.seat), player: null }
      : { seat: game.you, player: game.seats[game.you].player },
  );
  const [showsAll, setShowsAll] = useState(query.cards !== "own");
  const round = rounds.findLast(({ events }) => events[0].version <= version) ?? rounds[0];
  const steps = useMemo(() => stepsOf(round), [round]);
  const step = stepAt(steps, version);
  const { view, events } = steps[step];
  const { seats } = steps[0].view;
  const near = seatOf(followed, seats);

  /** @param {number} to */
  function go(to) {
    const move = to === step + 1 && steps[to].events.find((event) => drawingOf(view).startsMove(event));
    if (move) fly(drawingOf(view).flights(move, view), FLIGHT);
    setVersion(steps[to].view.version);
  }

  return {
    ...{ rounds, round, steps, step, last: steps.length - 1, view, events, near, showsAll, go, setShowsAll },
    setRound: (/** @type {Round} */ other) => setVersion(other.events[0].version),
    setNear: (/** @type {number} */ seat) => follow({ seat, player: seats[seat].player }),
    query: { at: view.version, seat: near, cards: showsAll ? null : "own" },
  };
}

/** Between rounds, people change seats and seats are dropped.
 * @param {{seat: number, player: string | null}} followed @param {View["seats"]} seats */
function seatOf({ seat, player }, seats) {
  const own = player ? seats.findIndex((other) => other.player === player) : -1;
  if (own >= 0) return own;
  return seats[seat] ? seat : 0;
}

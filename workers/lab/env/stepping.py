"""The compiled loops over a batch of tables."""

import numpy as np

from cardshed.workers.bots.search import games as search
from cardshed.workers.bots.search.basics import Array
from cardshed.workers.bots.search.compiler import compiled
from cardshed.workers.bots.search.network import Decision, Network, rate
from cardshed.workers.bots.search.playouts import greedy_move
from cardshed.workers.lab.env import games


@compiled
def deal(states: Array, notes: Array, blank_state: Array, blank_notes: Array, tables: Array) -> None:
    for table in tables:
        chance = states[table].chance
        states[table], notes[table] = blank_state[0], blank_notes[0]
        states[table].chance = chance
        games.deal(states[table], notes[table])


@compiled
def play(states: Array, notes: Array, chosen: Array) -> None:
    for table in range(len(states)):
        games.play(states[table], notes[table], chosen[table])


@compiled
def observe(states: Array, notes: Array, seats: Array, rows: Array, seen: Array) -> None:
    """`rows` and `seen` are the same memory, as numbers and by part."""
    for table in range(len(states)):
        rows[table] = 0
        games.observe(states[table], notes[table], seats[table], seen[table])


@compiled
def results(states: Array, done: Array, points: Array, places: Array) -> None:
    """Write whether each round is over, and if so its results into zeroed rows."""
    for table in range(len(states)):
        state = states[table]
        done[table] = state.remaining == 0
        if done[table]:
            for seat in range(state.players):
                points[table, seat], places[table, seat] = state.points[seat], state.places[seat]


@compiled
def list_moves(states: Array, moves: Array, actions: Array, starts: Array, masks: Array) -> None:
    """Write all tables' legal moves end to end, where they fill few cache lines, with their actions and masks."""
    end = starts[0] = 0
    for table in range(len(states)):
        masks[table] = False
        starts[table + 1] = end = end + search.legal_moves(states[table], moves[end:])
        for index in range(starts[table], end):
            actions[index] = action = games.action_of(states[table], moves[index])
            masks[table, action] = True


@compiled
def find_moves(moves: Array, actions: Array, starts: Array, given: Array, chosen: Array) -> int:
    """Write the move behind each given action. Returns the first table whose action is not legal, or -1."""
    for table in range(len(given)):
        for index in range(starts[table], starts[table + 1]):
            if actions[index] == given[table]:
                chosen[table] = moves[index]
                break
        else:
            return table
    return -1


@compiled
def greedy_actions(states: Array, moves: Array, starts: Array, actions: Array) -> None:
    for table in range(len(states)):
        start, end = starts[table], starts[table + 1]
        actions[table] = games.action_of(
            states[table], greedy_move(states[table], moves[start:], end - start)
        )


@compiled
def normal_actions(states: Array, notes: Array, moves: Array, starts: Array, actions: Array) -> None:
    for table in range(len(states)):
        state, best, least = states[table], starts[table], (np.inf, 0)
        if starts[table + 1] - best > 1:
            outlook = games.outlook(state, notes[table])
            for index in range(starts[table], starts[table + 1]):
                cost = games.cost(state, outlook, moves[index])
                if cost < least:
                    best, least = index, cost
        actions[table] = games.action_of(state, moves[best])


@compiled
def network_actions(
    states: Array,
    weights: Array,
    network: Network,
    room: Decision,
    moves: Array,
    starts: Array,
    actions: Array,
) -> None:
    for table in range(len(states)):
        start, count = starts[table], starts[table + 1] - starts[table]
        best = rate(states[table], weights, network, moves[start:], count, room) if count > 1 else 0
        actions[table] = games.action_of(states[table], moves[start + best])

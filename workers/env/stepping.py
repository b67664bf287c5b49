"""The compiled loops over a batch of tables."""

from workers.env import games
from workers.search import games as search
from workers.search.basics import Array
from workers.search.compiler import compiled
from workers.search.playouts import greedy_move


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
def observe(states: Array, notes: Array, seats: Array, seen: Array) -> None:
    for table in range(len(states)):
        games.observe(states[table], notes[table], seats[table], seen[table])


@compiled
def list_moves(states: Array, moves: Array, counts: Array, masks: Array) -> None:
    """Write each table's legal moves into its row of `moves`, and mark their actions in zeroed masks."""
    for table in range(len(states)):
        counts[table] = search.legal_moves(states[table], moves[table])
        for index in range(counts[table]):
            masks[table, games.action_of(states[table], moves[table, index])] = True


@compiled
def find_moves(states: Array, moves: Array, counts: Array, actions: Array, chosen: Array) -> int:
    """Write the move behind each action. Returns the first table whose action is not legal, or -1."""
    for table in range(len(states)):
        for index in range(counts[table]):
            if games.action_of(states[table], moves[table, index]) == actions[table]:
                chosen[table] = moves[table, index]
                break
        else:
            return table
    return -1


@compiled
def greedy_actions(states: Array, moves: Array, counts: Array, actions: Array) -> None:
    for table in range(len(states)):
        actions[table] = games.action_of(
            states[table], greedy_move(states[table], moves[table], counts[table])
        )

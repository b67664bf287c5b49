"""Many rounds at once, on NumPy arrays."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from cardshed.domain.tienlen.rules import MAX_PLAYS
from cardshed.workers.bots.search import games as search
from cardshed.workers.bots.search.basics import Array
from cardshed.workers.bots.search.network import new_decision
from cardshed.workers.bots.search.weights import networks_of, weights_of
from cardshed.workers.lab.env import stepping
from cardshed.workers.lab.env.encoding import Listing, encoding, observations
from cardshed.workers.lab.env.games import GAMES
from cardshed.workers.lab.offline.game import Game, IllegalMove


class Step(NamedTuple):
    """Each array has a row for each table, and is the caller's to keep."""

    observations: Array
    """What the seat in turn knows."""
    masks: Array
    """Which actions it may take."""
    turn: Array
    """Which seat that is."""
    done: Array
    """Whether the last action ended a round. The arrays above are then of the next one."""
    points: Array
    """Each seat's points in the round that ended, else 0."""
    places: Array
    """Each seat's place in the round that ended, else 0."""


class Tables:
    """The compiled rounds, and the legal moves in each. Raises ValueError for settings that cannot be."""

    def __init__(
        self, game: str, size: int, seats: int, rules: Mapping[str, Any] | None, style: str | None
    ) -> None:
        if size < 1:
            raise ValueError(f"a batch needs at least one table, not {size}")
        self.encoding = encoding(game)
        name = self.encoding.game
        self.rules = Game(name, seats, rules=rules, style=style).table.rules
        state: Array = np.zeros(1, search.GAMES[name].STATE)
        notes = np.zeros(1, GAMES[name].NOTES)
        state["players"], state["remaining"], state["stakes"] = seats, (1 << seats) - 1, 1
        GAMES[name].set_rules(state[0], notes[0], self.rules)
        self._blank = state, notes
        self.states: Array = np.zeros(size, state.dtype)
        self.notes = np.zeros(size, notes.dtype)
        self._listed = Listing.of_size(size)

    def seed(self, seed: int | None) -> None:
        self.states["chance"] = np.random.SeedSequence(seed).generate_state(len(self.states), np.uint64)

    def deal(self, tables: Array) -> None:
        stepping.deal(self.states, self.notes, *self._blank, tables)

    def observe(self, seats: Array) -> Array:
        return observations(self.encoding.game, self.states, self.notes, seats)

    def list_moves(self) -> Array:
        """The masks. `play` and the bots choose among the moves that were listed last."""
        masks = np.empty((len(self.states), len(self.encoding.actions)), np.bool_)
        stepping.list_moves(self.states, *self._listed, masks)
        return masks

    def play(self, actions: ArrayLike) -> None:
        given, chosen = np.asarray(actions), np.empty(len(self.states), np.int64)
        if given.shape != chosen.shape or given.dtype.kind not in "iu":
            raise ValueError(
                f"give a whole number for each of the {len(chosen)} tables, not {given.dtype} of shape {given.shape}"
            )
        table = stepping.find_moves(*self._listed, given.astype(np.int64), chosen)
        if table >= 0:
            raise IllegalMove(f"action {given[table]} is not in the mask of table {table}", "not_in_mask")
        stepping.play(self.states, self.notes, chosen)

    def greedy(self) -> Array:
        return self._chosen_by(stepping.greedy_actions)

    def normal(self) -> Array:
        return self._chosen_by(stepping.normal_actions, self.notes)

    def network(self) -> Array:
        game = self.encoding.game
        return self._chosen_by(
            stepping.network_actions, weights_of(game), networks_of(game), new_decision(MAX_PLAYS)
        )

    def _chosen_by(self, bot: Callable[..., None], *its_own: object) -> Array:
        actions = np.empty(len(self.states), np.int64)
        bot(self.states, *its_own, self._listed.moves, self._listed.starts, actions)
        return actions


class BatchEnv:
    """`size` tables that each make one move a step. A table whose round ends is dealt again in the same step."""

    def __init__(
        self,
        game: str,
        size: int = 1024,
        *,
        seats: int = 4,
        rules: Mapping[str, Any] | None = None,
        style: str | None = None,
        seed: int | None = None,
    ) -> None:
        self.tables = Tables(game, size, seats, rules, style)
        self.size, self.seats, self.rules, self.encoding = (
            size,
            seats,
            self.tables.rules,
            self.tables.encoding,
        )
        self.tables.seed(seed)
        self._dealt = False

    def reset(self, seed: int | None = None) -> Step:
        """Deal at every table. A seed decides these deals and all that follow."""
        if seed is not None:
            self.tables.seed(seed)
        self.tables.deal(np.arange(self.size))
        self._dealt = True
        return self._next_step()

    def step(self, actions: ArrayLike) -> Step:
        """Take an action for the seat in turn at each table. Raises IllegalMove, and then changes nothing."""
        self._require_deal()
        self.tables.play(actions)
        return self._next_step()

    def greedy(self) -> Array:
        """The action that `greedy` would take at each table."""
        self._require_deal()
        return self.tables.greedy()

    def normal(self) -> Array:
        """The action that `normal` would take at each table."""
        self._require_deal()
        return self.tables.normal()

    def network(self) -> Array:
        """The action that `expert`'s policy network likes best at each table, with no search."""
        self._require_deal()
        return self.tables.network()

    def _require_deal(self) -> None:
        if not self._dealt:
            raise RuntimeError("no cards are dealt yet: call reset() first")

    def _next_step(self) -> Step:
        states, shape = self.tables.states, (self.size, self.seats)
        done, points, places = (
            np.empty(self.size, np.bool_),
            np.zeros(shape, np.float32),
            np.zeros(shape, np.int8),
        )
        stepping.results(states, done, points, places)
        self.tables.deal(done.nonzero()[0])
        turn = states["turn"].copy()
        return Step(self.tables.observe(turn), self.tables.list_moves(), turn, done, points, places)

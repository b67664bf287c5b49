"""What `cardshed bot` does when a user's bot gives no legal move."""

from collections.abc import Callable

from cardshed.client import Json
from cardshed.terminal.text import harmless
from cardshed.terminal.words import say
from cardshed.workers.bots.registry import BOTS

_MOST_AT_FIRST, _MOST_IN_A_ROW = 3, 25
"""One that has never moved is plainly broken. One that has may only be lost in an odd round."""


class BotFailed(Exception):
    def __init__(self, problem: str, position: str) -> None:
        """`position` is the view that the bot was given, as JSON."""
        super().__init__("\n".join([*harmless(problem.splitlines()), "The view was:", position]))


class Failures:
    """With `go_on`, `greedy` makes the move, as in the arena. `tell` is given each such failure to print."""

    def __init__(self, go_on: bool, tell: Callable[[str], None]) -> None:
        self._go_on, self._tell = go_on, tell
        self.count = self._in_a_row = 0
        self._has_moved = False

    def note_a_legal_move(self) -> None:
        self._has_moved, self._in_a_row = True, 0

    def move_in_place_of(self, failure: BotFailed, view: Json) -> Json:
        """Raises the failure if the bot is not to go on."""
        if not self._go_on:
            raise failure
        self._in_a_row += 1
        if self._in_a_row >= (_MOST_IN_A_ROW if self._has_moved else _MOST_AT_FIRST):
            self._tell(say("terminal-bot-gives-up", count=self._in_a_row))
            raise failure
        self.count += 1
        self._tell(f"{failure}\n{say('terminal-bot-goes-on', id=harmless(view['id']))}")
        if view["game"] in BOTS:
            return BOTS[view["game"]].greedy(view)
        moves: list[Json] = view["moves"]  # of a game that only the server has
        return next((move for move in moves if move["type"] == "ready"), moves[0])

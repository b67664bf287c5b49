"""The loop in which bots take their turns without a server: in the arena, for datasets, and against a person."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardshed.domain.moves import Json
from cardshed.service.levels import LEVELS
from cardshed.workers.bots import REMEMBERING
from cardshed.workers.lab.offline.game import Game, IllegalMove
from cardshed.workers.lab.offline.levels import Bot


class NamedBot(NamedTuple):
    name: str
    """A level, or what a user called their own bot."""
    play: Bot


class IllegalBotMove(Exception):
    """The text holds the move, and why it was refused."""


def play_bots(game: Game, bots: Mapping[int, NamedBot]) -> Iterator[Json]:
    """Make and yield each move of the bots, which are given by seat, until the round ends or a person is in turn.

    After an exception, the bot that failed is still first in `game.turn`.
    """
    while (turn := game.turn) and all(seat in bots for seat in turn):
        seat = turn[0]
        name, play = bots[seat]
        reads_events = name in REMEMBERING or name not in LEVELS
        move = play(game.view(seat), game.events(seat) if reads_events else [])
        try:
            game.push(seat, move)
        except IllegalMove as refusal:
            raise IllegalBotMove(f"made the illegal move {move!r:.200}: {refusal}") from None
        yield move

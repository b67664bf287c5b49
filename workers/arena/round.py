"""One round between bots."""

import random
from collections.abc import Sequence
from typing import Literal, NamedTuple

import orjson

from workers.arena.entrants import Entrant
from workers.arena.faults import Broken, Hung, Late
from workers.offline.game import Game, IllegalMove
from workers.offline.levels import level_bot


class BotFailed(Exception):
    """A bot cannot go on. The text holds the position."""


class Lapse(NamedTuple):
    """A move that `greedy` had to make for a bot."""

    bot: str
    kind: Literal["late", "hung", "illegal"]
    what: str


def play_round(game: Game, lineup: Sequence[Entrant]) -> list[Lapse]:
    """Play the game to its end."""
    lapses = []
    while not game.over:
        seat = game.turn[0]
        if lapse := _take_turn(game, seat, lineup[seat]):
            lapses.append(lapse)
            game.push(seat, level_bot("greedy", random.Random(0))(game.view(seat), []))
    return lapses


def _take_turn(game: Game, seat: int, bot: Entrant) -> Lapse | None:
    try:
        move = bot.play(game.view(seat), game.events(seat) if bot.reads_events else [])
        game.push(seat, move)
    except Hung:
        return Lapse(bot.name, "hung", "hung, and was started again")
    except Late:
        return Lapse(bot.name, "late", "was late")
    except Broken as broken:
        raise _failure(game, seat, bot, str(broken)) from None
    except IllegalMove as refusal:
        what = f"made the illegal move {move!r:.200}: {refusal}"
        if bot.is_program:
            return Lapse(bot.name, "illegal", what)
        raise _failure(game, seat, bot, what) from None
    return None


def _failure(game: Game, seat: int, bot: Entrant, what: str) -> BotFailed:
    return BotFailed(
        f"{bot.name} in seat {seat} {what}\nIts view was:\n{orjson.dumps(game.view(seat)).decode()}"
    )

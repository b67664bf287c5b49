"""One round between bots. A bot that is late or makes an illegal move has quit, and so comes last."""

import random
from collections.abc import Sequence
from typing import Literal, NamedTuple

import orjson

from cardshed.domain.table.commands import Leave, Moment
from cardshed.workers.lab.arena.entrants import occupant
from cardshed.workers.lab.arena.faults import Broken, Hung, Late
from cardshed.workers.lab.arena.program import Program
from cardshed.workers.lab.offline.game import Game
from cardshed.workers.lab.offline.levels import level_bot
from cardshed.workers.lab.offline.turns import IllegalBotMove, NamedBot, play_bots

_STAND_IN = "greedy"


class BotFailed(Exception):
    """A bot cannot go on. The text holds the position."""


class Lapse(NamedTuple):
    """Why a bot forfeited a round."""

    bot: str
    kind: Literal["late", "hung", "illegal"]
    what: str


def play_round(game: Game, lineup: Sequence[NamedBot]) -> list[Lapse]:
    """Play the game to its end. It must be one in which quitting forfeits."""
    bots = dict(enumerate(lineup))
    lapses: list[Lapse] = []
    while True:
        try:
            list(play_bots(game, bots))
            return lapses
        except (Late, Broken, IllegalBotMove) as fault:
            seat = game.turn[0]
            lapses.append(_lapse(game, seat, bots[seat], fault))
            bots[seat] = _stand_in_at(game, seat)


def _lapse(game: Game, seat: int, bot: NamedBot, fault: Exception) -> Lapse:
    if isinstance(fault, Broken):
        raise BotFailed(f"{bot.name} in seat {seat} {fault}\n{_position(game, seat)}") from None
    if isinstance(fault, Hung):
        return Lapse(bot.name, "hung", "hung, and was started again")
    if isinstance(fault, Late):
        return Lapse(bot.name, "late", "was late")
    if isinstance(bot.play, Program):
        bot.play.drop_unread()
    return Lapse(bot.name, "illegal", f"{fault}\n{_position(game, seat)}")


def _stand_in_at(game: Game, seat: int) -> NamedBot:
    """The bot leaves as a person would, so the replay shows from where on it was played for, and who lost."""
    player = game.table.seats[seat].player
    assert player, "the levels make no mistakes"
    game.record.run(Leave(player, seat, occupant(_STAND_IN, seat)), Moment(0, ""))
    return NamedBot(_STAND_IN, level_bot(_STAND_IN, random.Random(0)))


def _position(game: Game, seat: int) -> str:
    return f"Its view was:\n{orjson.dumps(game.view(seat)).decode()}"

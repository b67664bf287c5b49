"""One round between bots. A bot that is late or makes an illegal move has quit, and so comes last."""

import random
from collections.abc import Sequence
from typing import Literal, NamedTuple

import orjson

from cardshed.domain.table.commands import Leave, Moment
from cardshed.workers.lab.arena.entrants import Entrant
from cardshed.workers.lab.arena.faults import Broken, Hung, Late
from cardshed.workers.lab.arena.program import Program
from cardshed.workers.lab.offline.game import Game, IllegalMove
from cardshed.workers.lab.offline.levels import level_bot

_STAND_IN = "greedy"


class BotFailed(Exception):
    """A bot cannot go on. The text holds the position."""


class Lapse(NamedTuple):
    """Why a bot forfeited a round."""

    bot: str
    kind: Literal["late", "hung", "illegal"]
    what: str


def play_round(game: Game, lineup: Sequence[Entrant]) -> list[Lapse]:
    """Play the game to its end. It must be one in which quitting forfeits."""
    playing, lapses = list(lineup), []
    while not game.over:
        seat = game.turn[0]
        if lapse := _take_turn(game, seat, playing[seat]):
            lapses.append(lapse)
            playing[seat] = _stand_in_at(game, seat)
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
        raise BotFailed(f"{bot.name} in seat {seat} {broken}\n{_position(game, seat)}") from None
    except IllegalMove as refusal:
        if isinstance(bot.play, Program):
            bot.play.drop_unread()
        what = f"made the illegal move {move!r:.200}: {refusal}\n{_position(game, seat)}"
        return Lapse(bot.name, "illegal", what)
    return None


def _stand_in_at(game: Game, seat: int) -> Entrant:
    """The bot leaves as a person would, so the replay shows from where on it was played for, and who lost."""
    stand_in = Entrant(_STAND_IN, level_bot(_STAND_IN, random.Random(0)))
    player = game.table.seats[seat].player
    assert player, "the levels make no mistakes"
    game.record.run(Leave(player, seat, stand_in.seated(seat)), Moment(0, ""))
    return stand_in


def _position(game: Game, seat: int) -> str:
    return f"Its view was:\n{orjson.dumps(game.view(seat)).decode()}"

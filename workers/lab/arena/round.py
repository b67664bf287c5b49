"""One round between bots. A bot that is late or makes an illegal move has quit, and so comes last."""

import random
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

import orjson

from cardshed.domain.ruleset import Rules
from cardshed.domain.table.commands import Leave, Moment, Occupant
from cardshed.domain.table.record import Record
from cardshed.workers.lab.arena.entrants import occupant
from cardshed.workers.lab.arena.faults import Broken, Flooded, Hung, Late
from cardshed.workers.lab.arena.program import Program
from cardshed.workers.lab.offline.game import Game
from cardshed.workers.lab.offline.levels import level_bot
from cardshed.workers.lab.offline.setup import new_setup, secret_of
from cardshed.workers.lab.offline.turns import IllegalBotMove, NamedBot, play_bots

_STAND_IN = "greedy"


class BotFailed(Exception):
    """A bot cannot go on. The text holds the position."""


Kind: TypeAlias = Literal["late", "hung", "illegal", "crashed", "flooded"]


class Lapse(NamedTuple):
    """Why a bot forfeited a round."""

    bot: str
    kind: Kind
    what: str
    seat: int
    position: str
    """What it saw, for an illegal move."""


def dealt(game: str, rules: Rules, seated: Sequence[Occupant], seed: str) -> Game:
    """At a table where quitting forfeits."""
    setup = new_setup(game, len(seated), rules, quitting_forfeits=True)
    return Game.of(Record(setup, seated, Moment(0, secret_of(seed))))


def play_round(game: Game, lineup: Sequence[NamedBot], crashes_forfeit: bool = False) -> list[Lapse]:
    """Play a game from `dealt` to its end. A crash raises BotFailed, unless it is to forfeit too."""
    bots = dict(enumerate(lineup))
    lapses: list[Lapse] = []
    while True:
        try:
            list(play_bots(game, bots))
            return lapses
        except (Late, Broken, IllegalBotMove) as fault:
            seat = game.turn[0]
            name, play = bots[seat]
            if isinstance(fault, Broken) and not crashes_forfeit:
                raise BotFailed(f"{name} in seat {seat} {fault}\n{_position(game, seat)}") from None
            kind, what = _described(fault)
            if kind == "illegal" and isinstance(play, Program):
                play.drop_unread()
            lapses.append(Lapse(name, kind, what, seat, _position(game, seat) if kind == "illegal" else ""))
            bots[seat] = _stand_in_at(game, seat)


def _described(fault: Exception) -> tuple[Kind, str]:
    if isinstance(fault, Hung):
        return "hung", "hung, and was started again"
    if isinstance(fault, Late):
        return "late", "was late"
    if isinstance(fault, Broken):
        return "flooded" if isinstance(fault, Flooded) else "crashed", str(fault)
    return "illegal", str(fault)


def _stand_in_at(game: Game, seat: int) -> NamedBot:
    """The bot leaves as a person would, so the replay shows from where on it was played for, and who lost."""
    player = game.table.seats[seat].player
    assert player, "the levels make no mistakes"
    game.record.run(Leave(player, seat, occupant(_STAND_IN, seat)), Moment(0, ""))
    return NamedBot(_STAND_IN, level_bot(_STAND_IN, random.Random(0)))


def _position(game: Game, seat: int) -> str:
    return f"Its view was:\n{orjson.dumps(game.view(seat)).decode()}"

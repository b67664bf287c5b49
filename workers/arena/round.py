"""One round between bots, at a table like the server's."""

import random
import traceback
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import orjson

from domain.events import Entry
from domain.moves import Json
from domain.refusals import Refused
from domain.ruleset import Rules
from domain.table.commands import Moment, Occupant
from domain.table.decide import create, decide
from domain.table.events import Created
from domain.table.evolve import evolve, table_before
from domain.table.show import show_entry, show_round
from domain.table.state import Table
from domain.table.view import seat_view
from service.schemas.moves import load_act
from service.words import word
from workers.bots import REMEMBERING, choose

Bot: TypeAlias = Callable[[Json, list[Json]], Json]
"""From a seat's view and the events of the round so far, as seen from that seat, to a move."""

_LONGEST_NAME = 40


class Entrant(NamedTuple):
    name: str
    function: Bot | None = None
    """None for the level of that name."""


class BotFailed(Exception):
    """A bot raised an exception or made an illegal move. The text holds the position."""


def play_round(game: str, rules: Rules, lineup: Sequence[Entrant], seed: str) -> tuple[Table, list[Entry]]:
    """The finished table and its history. The seed decides the deal, and what chance the levels use."""
    moment = Moment(0, seed)
    setup = Created("arena", game, rules, len(lineup), host="arena", invite="")
    entries = [create(setup, [_occupant(*seated) for seated in enumerate(lineup)], moment)]
    table = evolve(table_before(entries[0]), entries[0])
    memories = {
        seat: show_round(table.ruleset, entries, seat)
        for seat, entrant in enumerate(lineup)
        if entrant.function or entrant.name in REMEMBERING
    }
    chance = random.Random(seed)
    while not table.is_over:
        seat = table.turn[0]
        entry = _turn(table, seat, lineup[seat], memories.get(seat, []), chance.getrandbits(62), moment)
        entries.append(entry)
        table = evolve(table, entry)
        for seat, events in memories.items():
            events += show_entry(table.ruleset, entry, seat)
    return table, entries


def _turn(table: Table, seat: int, bot: Entrant, events: list[Json], seed: int, moment: Moment) -> Entry:
    view = seat_view(table, seat)
    try:
        move: Any = (
            bot.function(view, list(events)) if bot.function else choose(bot.name, view, events, seed=seed)
        )
    except Exception as error:
        raise _failure(table, seat, bot, f"raised an exception:\n{_trace(error)}") from None
    try:
        return decide(table, load_act(table.ruleset, seat, move), moment)
    except Refused as refusal:
        raise _failure(table, seat, bot, f"made the illegal move {move!r}: {word(refusal.message)}") from None


def _failure(table: Table, seat: int, bot: Entrant, what: str) -> BotFailed:
    position = orjson.dumps(seat_view(table, seat)).decode()
    return BotFailed(f"{bot.name} in seat {seat} {what}\nIts view was:\n{position}")


def _trace(error: Exception) -> str:
    in_the_bot = error.__traceback__ and error.__traceback__.tb_next
    return "".join(traceback.format_exception(type(error), error, in_the_bot)).rstrip()


def _occupant(seat: int, entrant: Entrant) -> Occupant:
    """A user's bot sits as a player, as it does on a server."""
    name = entrant.name[-_LONGEST_NAME:]
    return Occupant(name, player=f"arena-{seat}") if entrant.function else Occupant(name, bot=name)

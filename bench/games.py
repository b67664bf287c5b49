"""Games to measure with, played offline."""

import random

from domain.table.commands import Act, DealNext, Moment, bot_occupant
from domain.table.decide import create, decide
from domain.table.events import Created
from domain.table.evolve import evolve, table_before
from domain.table.view import seat_view
from service import clock
from service.schemas.moves import load_act
from service.store.appends import new_game_id
from workers import bots


def played(game, seats, rounds, level="normal"):
    """A finished game's entries, and its table."""
    setup = Created(new_game_id(), game, {}, seats, "bench", "invite", rounds=rounds)
    entries = [create(setup, [bot_occupant(level)] * seats, _moment())]
    table = evolve(table_before(entries[0]), entries[0])
    while not table.is_over:
        entries.append(decide(table, DealNext() if table.can_deal else _act(table, level), _moment()))
        table = evolve(table, entries[-1])
    return entries, table


def _act(table, level) -> Act:
    seat = table.turn[0]
    return load_act(table.ruleset, seat, bots.choose(level, seat_view(table, seat), []))


def _moment():
    return Moment(clock.now(), random.randbytes(32).hex())

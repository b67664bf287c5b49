"""Games to measure with, played offline."""

import random
from dataclasses import replace

from domain.table.commands import Act, DealNext, Moment, bot_occupant
from domain.table.record import Record
from domain.table.view import seat_view
from service import clock
from service.schemas.moves import load_act
from service.store.appends import new_game_id
from workers import bots
from workers.offline.setup import new_setup


def played(game, seats, rounds, level="normal"):
    """A finished game's entries, and its table."""
    setup = replace(new_setup(game, seats, rounds=rounds), id=new_game_id())
    record = Record(setup, [bot_occupant(level)] * seats, _moment())
    while not (table := record.table).is_over:
        record.run(DealNext() if table.can_deal else _act(table, level), _moment())
    return record.entries, record.table


def _act(table, level) -> Act:
    seat = table.turn[0]
    return load_act(table.ruleset, seat, bots.choose(level, seat_view(table, seat), []))


def _moment():
    return Moment(clock.now(), random.randbytes(32).hex())

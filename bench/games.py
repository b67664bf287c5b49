"""Games to measure with, played offline."""

import random
from dataclasses import replace

from cardshed.domain.table.commands import Act, DealNext, Moment, bot_occupant
from cardshed.domain.table.record import Record
from cardshed.domain.table.view import seat_view
from cardshed.service import clock
from cardshed.service.database.connection import PATIENT, Database
from cardshed.service.games.schemas.moves import load_act
from cardshed.service.games.store.appends import new_game_id
from cardshed.service.games.store.codec import encode
from cardshed.service.redis.connection import connect
from cardshed.service.settings import Settings
from cardshed.service.wiring import Services
from cardshed.workers import bots
from cardshed.workers.lab.offline.setup import new_setup

_LONG_AGO = 30 * 86_400_000


def played(game, seats, rounds, level="normal", seed=0):
    """A finished game's entries, and its table."""
    setup = replace(new_setup(game, seats, rounds=rounds), id=new_game_id())
    return play(setup, [bot_occupant(level)] * seats, level, seed)


def play(setup, occupants, level="normal", seed=0):
    """The level plays every seat. A few seconds pass between the moves, since a pack of equal times is smaller."""
    chance = random.Random(seed)
    record = Record(setup, occupants, _moment(chance, clock.now() - _LONG_AGO))
    while not (table := record.table).is_over:
        record.run(DealNext() if table.can_deal else _act(table, level), _moment(chance, table.at))
    return record.entries, record.table


def services_of(server):
    return Services(
        Settings(server.redis_url, server.database_url),
        connect(server.redis_url, timeout=60),
        Database(server.database_url, PATIENT),
    )


def store(server, entries, table):
    """Put a game in a running server's store."""
    add(services_of(server), entries, table)
    return {"id": table.id}


def add(services, entries, table):
    list(services.whole_games.add(table.id, [(entry.version, encode(entry)) for entry in entries]))


def _act(table, level) -> Act:
    seat = table.turn[0]
    return load_act(table.ruleset, seat, bots.choose(level, seat_view(table, seat), []))


def _moment(chance, after):
    return Moment(after + chance.randrange(5_000), chance.randbytes(32).hex())

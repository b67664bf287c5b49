"""Games to measure with, played offline."""

import random
from dataclasses import replace

from cardshed.domain.table.commands import Act, DealNext, Moment, bot_occupant
from cardshed.domain.table.record import Record
from cardshed.domain.table.view import seat_view
from cardshed.service import clock
from cardshed.service.games.schemas.moves import load_act
from cardshed.service.games.store.appends import new_game_id
from cardshed.service.games.store.codec import encode
from cardshed.service.redis.connection import connect
from cardshed.service.settings import Settings
from cardshed.service.wiring import Services
from cardshed.workers import bots
from cardshed.workers.lab.offline.setup import new_setup


def played(game, seats, rounds, level="normal", seed=0):
    """A finished game's entries, and its table."""
    chance = random.Random(seed)
    setup = replace(new_setup(game, seats, rounds=rounds), id=new_game_id())
    record = Record(setup, [bot_occupant(level)] * seats, _moment(chance))
    while not (table := record.table).is_over:
        record.run(DealNext() if table.can_deal else _act(table, level), _moment(chance))
    return record.entries, record.table


def services_of(server):
    return Services(Settings(""), connect(server.redis_url, timeout=60))


def store(server, entries, table):
    """Put a game in a running server's store."""
    add(services_of(server), entries, table)
    return {"id": table.id}


def add(services, entries, table):
    list(services.whole_games.add(table.id, [(entry.version, encode(entry)) for entry in entries]))


def _act(table, level) -> Act:
    seat = table.turn[0]
    return load_act(table.ruleset, seat, bots.choose(level, seat_view(table, seat), []))


def _moment(chance):
    return Moment(clock.now(), chance.randbytes(32).hex())

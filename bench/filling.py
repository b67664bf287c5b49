"""Filling a store with years of games: copies of some real ones, each with an id and players of its own."""

import random
import zlib
from dataclasses import replace
from typing import NamedTuple

import msgpack
from more_itertools import chunked

from bench.games import play
from cardshed.domain.table.commands import Occupant, bot_occupant
from cardshed.service import clock
from cardshed.service.feed import player_feeds
from cardshed.service.games.store import archive
from cardshed.service.games.store.archive import Archived, Filing
from cardshed.service.games.store.codec import encode, stored_at
from cardshed.service.games.store.entries import as_archived
from cardshed.service.games.store.outbox import FeedEntry
from cardshed.service.games.summary import GAME_ENDED, GAME_STARTED, ROUND_ENDED, Summary
from cardshed.service.settings import DAY
from cardshed.service.wiring import Services
from cardshed.workers.lab.offline.setup import new_setup

PLAYERS, GAMES_A_DAY = 10_000, 10_000
REGULARS = 20
"""So few that a thousand games put most of them on the leaderboard."""
_ORIGINALS, _AT_ONCE = 120, 5_000


class Original(NamedTuple):
    filing: Filing
    packs: list
    """Not compressed."""
    summary: Summary
    moves: int


def add_players(services):
    pipeline = services.redis.pipeline(transaction=False)
    players = Services(services.settings, pipeline, services.database).players
    made = [players.create(f"Player {number}") for number in range(PLAYERS)]
    pipeline.execute()
    return {player.id: token for player, token in made}


def originals():
    """Half are of each game, with one to four people. A third are rated, and a third are public."""
    chance, made = random.Random(1), []
    for number in range(_ORIGINALS):
        game, seats = ("tienlen", 4) if number % 2 else ("vandtia", chance.randint(2, 4))
        people = [
            Occupant(f"Player {seat}", chance.randbytes(8).hex()) for seat in range(chance.randint(1, seats))
        ]
        setup = replace(
            new_setup(game, seats, rounds=1),
            id=chance.randbytes(12).hex(),
            host=people[0].player,
            public=number % 3 == 1,
        )
        if number % 3 == 0:
            setup = replace(setup, host=None, match=True, rated=True, turn_seconds=30, shuffle_seats=True)
        occupants = people + [bot_occupant("normal")] * (seats - len(people))
        made.append(as_original(*play(setup, occupants, seed=number)))
    return made


def as_original(entries, table):
    packs = as_archived(stored_at(entry.version, encode(entry)) for entry in entries)
    opened = [(version, zlib.decompress(pack)) for version, pack in packs]
    return Original(Filing.of(table, None), opened, Summary.of(table), len(entries) - 1)


def fill(services, players, games, originals):
    """They are stored in the order of their times, as a server would. The last thousand are among the regulars."""
    chance, now, players = random.Random(games), clock.now(), list(players)

    def copies():
        for left in range(games, 0, -1):
            among = players[:REGULARS] if left <= 1_000 else players
            yield _copy(chance.choice(originals), chance, among, now - left * DAY * 1_000 // GAMES_A_DAY)

    for page in chunked(copies(), _AT_ONCE):
        recent = [summary for _, summary in page if summary.at > now - player_feeds.KEPT]
        with services.database.writing() as transaction:
            archive.write(transaction, [game for game, _ in page])
            player_feeds.add(transaction, [entry for summary in recent for entry in _news(summary)], now)
        services.recorder.record(summary for _, summary in page)
    for _ in services.recorder.catch_up():
        pass
    services.database.scrub()


def _copy(original, chance, among, at):
    filing, summary = original.filing, original.summary
    new = dict(zip(summary.people, chance.sample(among, len(summary.people)), strict=True))
    new[filing.id] = id = chance.randbytes(12).hex()

    def renamed(data):
        for old, fresh in new.items():
            data = data.replace(old.encode(), fresh.encode())
        return data

    lists = " ".join(sorted(renamed(filing.lists.encode()).decode().split()))
    packs = [(version, zlib.compress(renamed(pack))) for version, pack in original.packs]
    summary = Summary.read(msgpack.unpackb(renamed(msgpack.packb(summary))))._replace(at=at)
    return Archived(filing._replace(id=id, ended_at=at, listed_at=at, lists=lists), packs, None), summary


def _news(summary):
    places = tuple(range(len(summary.standings)))
    for version, types, outcome in (
        (1, [GAME_STARTED], ()),
        (2, [ROUND_ENDED, GAME_ENDED], (places, places)),
    ):
        yield FeedEntry("", (0, 0), types, summary._replace(version=version), outcome, summary.people, None)

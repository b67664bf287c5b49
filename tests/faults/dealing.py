"""Catching the workers while they make a stage's tables, which takes them some milliseconds."""

import time
from contextlib import contextmanager, suppress

from cardshed.domain.tournament.events import StageBegan
from cardshed.service.games.store.codec import decode_for_tournament
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis import keys
from tests.faults.signals import paused

_LONGEST_HUNT = 240


@contextmanager
def caught_dealing(services, workers, midway):
    """Pause the processes that `workers` returns while a stage is being dealt, and yield that tournament.

    `midway` lets its first table be made. That moment is harder to catch, so in the end any will do.
    """
    end = time.monotonic() + _LONGEST_HUNT
    while time.monotonic() < end:
        processes = workers()  # beforehand, since finding them takes longer than dealing
        if not (id := _next_to_begin(services)):
            continue
        if midway and time.monotonic() < end - _LONGEST_HUNT / 2:
            _await_a_table(services, id)
        with paused(processes):
            time.sleep(0.5)  # in which a worker that was not paused would finish
            if tournament := _if_undealt(services, id):
                yield tournament
                return
    raise AssertionError("no stage was caught while its tables were made")


def _next_to_begin(services):
    """The first tournament to begin a stage, if one does within a second."""
    with suppress(*UNAVAILABLE):
        streams = dict.fromkeys(map(keys.tournament, services.tournaments.store.ids()), "$")
        end = time.monotonic() + 1
        while streams and time.monotonic() < end:
            for key, entries in services.redis.xread(streams, block=500):
                streams[key.decode()] = entries[-1][0]
                if isinstance(decode_for_tournament(entries[-1]).events[-1], StageBegan):
                    return keys.last_part(key)
    time.sleep(0.05)
    return None


def _await_a_table(services, id):
    with suppress(*UNAVAILABLE):
        ids = [lineup.game_id for lineup in services.tournaments.get(id).stage.tables]
        end = time.monotonic() + 5
        while not services.whole_games.with_streams(ids[:1]) and time.monotonic() < end:
            pass


def _if_undealt(services, id):
    with suppress(*UNAVAILABLE):
        if not (tournament := services.tournaments.get(id)).stage.dealt:
            return tournament
    return None

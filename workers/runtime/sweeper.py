"""Queueing whatever the schedule says is due: clocks, idle tables, stages, and any job that was lost."""

import logging
import time
from collections.abc import Iterable

from more_itertools import chunked

from cardshed.domain.table.state import SLOW_SECONDS
from cardshed.service import clock
from cardshed.service.games.schemas.requests import LONGEST_TURN
from cardshed.service.limits.usage import Owner
from cardshed.service.logs import log
from cardshed.service.redis.heartbeat import BEAT_SECONDS
from cardshed.service.schedule.fair_queue import QUEUES
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.wiring import Services
from cardshed.workers.runtime import dispatch

SWEEP_SECONDS = 0.25
_AT_ONCE = 200


class Sweeper:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._up_since = 0
        self._latest = 0
        """The latest time that the system clock has shown."""

    def keep_sweeping(self) -> None:
        next_round = 0.0
        while True:
            try:
                if time.monotonic() >= next_round:
                    next_round = time.monotonic() + BEAT_SECONDS
                    self.look_around()
                self.sweep()
            except Exception as error:
                log(logging.WARNING, "a sweep failed", cause=type(error).__name__)
                time.sleep(1)
            time.sleep(SWEEP_SECONDS)

    def sweep(self) -> None:
        services = self._services
        self._queue_tables(services.schedule.claim(Kind.TURNS, clock.now()))
        for id in services.schedule.claim(Kind.TOURNAMENTS, clock.now()):
            services.tournaments.call_worker(id)

    def look_around(self) -> None:
        """What needs doing only about once a second."""
        services, now = self._services, clock.now()
        self._latest = max(self._latest, now)
        for role in QUEUES:
            dispatch.call_batch(services, role)
        for kind in (Kind.HINTS, Kind.REVIEWS):
            self.queue_due(kind)
        up_since = services.heartbeat.up_since(now) or self._up_since
        # When an outage has ended, quick clocks start afresh. So do slow ones, if the time has been set back.
        if up_since != self._up_since:
            longest = LONGEST_TURN if self._latest > now else SLOW_SECONDS
            self._queue_tables(services.schedule.due_before(Kind.TURNS, self._latest + longest * 1_000))
            self._up_since = up_since

    def queue_due(self, kind: Kind) -> None:
        """Hints or reviews, each of which counts against whoever asked for it."""
        for subject in self._services.schedule.claim(kind, clock.now()):
            self._services.analyses.queue_unless_done(Job(kind, subject))

    def _queue_tables(self, ids: Iterable[str]) -> None:
        """Each counts against an address at its table, or one address's tables could hold up everyone's clocks."""
        for page in chunked(ids, _AT_ONCE):
            for id, usage in zip(page, self._services.usages.of_games(page), strict=True):
                owners = [Owner(address, player) for player, address in usage.addresses.items()]
                self._services.schedule.queue.offer(Job(Kind.TURNS, id), owners, milliseconds=2)

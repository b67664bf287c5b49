"""Queueing whatever the schedule says is due: clocks, idle tables, archiving, and any job that was lost."""

import logging
import time
from collections.abc import Iterable
from math import inf

from more_itertools import chunked
from redis.exceptions import OutOfMemoryError

from cardshed.domain.table.state import SLOW_SECONDS
from cardshed.service import clock
from cardshed.service.games import archiver, history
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

    def see_to_database(self) -> None:
        """Queue the jobs that need the database, but only while it takes writes: they would hold up the others."""
        services = self._services
        services.database.prove_writable()
        try:
            services.schedule.prove_writable()
        except OutOfMemoryError:
            self._make_room()
        dispatch.call_webhooks(services)
        self.queue_due(Kind.DELETIONS)
        self.queue_due(Kind.ARCHIVING)
        services.director.delete_expired()
        if services.expiry.is_any_due():
            services.schedule.queue.offer(Job(Kind.EXPIRY, ""))

    def queue_due(self, kind: Kind) -> None:
        services = self._services
        # An analysis counts against whoever asked for it, and the rest are the server's chores.
        is_analysis = kind in (Kind.HINTS, Kind.REVIEWS)
        offer = services.analyses.queue_unless_done if is_analysis else services.schedule.queue.offer
        subjects = services.schedule.claim(kind, clock.now())
        for some in chunked(subjects, archiver.AT_ONCE if kind == Kind.ARCHIVING else 1):
            offer(Job(kind, " ".join(some)))

    def _make_room(self) -> None:
        """Here and now, since a Redis that is full queues no job. Dropping a stream is a write that it allows."""
        services = self._services
        for table in history.readable(
            services.streams, services.schedule.due_before(Kind.TURNS, clock.now())
        ):
            services.expiry.delete_if_expired(table)
        for _ in services.archiver.archive_all(services.schedule.due_before(Kind.ARCHIVING, inf)):
            pass

    def _queue_tables(self, ids: Iterable[str]) -> None:
        """Each counts against an address at its table, or one address's tables could hold up everyone's clocks."""
        for page in chunked(ids, _AT_ONCE):
            for id, usage in zip(page, self._services.usages.of_games(page), strict=True):
                owners = [Owner(address, player) for player, address in usage.addresses.items()]
                self._services.schedule.queue.offer(Job(Kind.TURNS, id), owners, milliseconds=2)

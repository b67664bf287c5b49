"""Queueing the jobs that need the database, but only while it takes writes: they would hold up the others."""

from math import inf

from more_itertools import chunked
from redis.exceptions import OutOfMemoryError

from cardshed.service import clock
from cardshed.service.games import archiver, history
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.wiring import Services
from cardshed.workers.runtime import dispatch


class Chores:
    def __init__(self, services: Services) -> None:
        self._services = services

    def see_to_all(self) -> None:
        services = self._services
        services.database.prove_writable()
        try:
            services.schedule.prove_writable()
        except OutOfMemoryError:
            self._make_room()
        dispatch.call_webhooks(services)
        self.queue_due(Kind.DELETIONS)
        self.queue_due(Kind.ARCHIVING)
        self.queue_expiry()

    def queue_due(self, kind: Kind) -> None:
        schedule, at_once = self._services.schedule, archiver.AT_ONCE if kind == Kind.ARCHIVING else 1
        for some in chunked(schedule.claim(kind, clock.now()), at_once):
            schedule.queue.offer(Job(kind, " ".join(some)))

    def queue_expiry(self) -> None:
        """A tournament is only a few rows, so it is deleted here and now."""
        self._services.director.delete_expired()
        if self._services.expiry.is_any_due():
            self._services.schedule.queue.offer(Job(Kind.EXPIRY, ""))

    def _make_room(self) -> None:
        """Here and now, since a Redis that is full queues no job. Dropping a stream is a write that it allows."""
        services = self._services
        for table in history.readable(
            services.streams, services.schedule.due_before(Kind.TURNS, clock.now())
        ):
            services.expiry.delete_if_expired(table)
        for _ in services.archiver.archive_all(services.schedule.due_before(Kind.ARCHIVING, inf)):
            pass

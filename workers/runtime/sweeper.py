"""Offering whatever is overdue: clocks, idle tables, and turns whose task was lost."""

import logging
import time
from collections.abc import Iterable
from itertools import islice

from redis.exceptions import OutOfMemoryError

from cardshed.service import clock
from cardshed.service.analyses.store import expire_old_reviews
from cardshed.service.deletion import passes
from cardshed.service.games import expiry, work
from cardshed.service.games.schemas.requests import LONGEST_TURN
from cardshed.service.limits.usage import Owner
from cardshed.service.logs import log
from cardshed.service.redis.heartbeat import BEAT_SECONDS
from cardshed.service.schedule.jobs import LINES, TURNS
from cardshed.service.wiring import Services

SWEEP_SECONDS = 0.25
_AT_ONCE = 200


class Sweeper:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._up_since = 0
        self._latest = 0
        """The latest time that the system clock has shown."""
        self._old_reviews = expire_old_reviews(services.redis)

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
        now = clock.now()
        self._offer(self._services.due.claim(now, now + work.GRACE))

    def look_around(self) -> None:
        """What needs doing only about once a second."""
        services, now = self._services, clock.now()
        self._latest = max(self._latest, now)
        try:
            services.due.prove_writable()
        except OutOfMemoryError:
            expiry.make_room(services)
        for role in LINES:
            services.jobs.call_shift(role)
        passes.offer_due(services)
        up_since = services.heartbeat.up_since(now) or self._up_since
        if (
            up_since != self._up_since
        ):  # an outage has ended, so every clock that may be running starts afresh
            self._offer(services.due.before(self._latest + LONGEST_TURN * 1_000))
            self._up_since = up_since
        self._expire_old_reviews()

    def _expire_old_reviews(self) -> None:
        try:
            next(self._old_reviews, None)
        except Exception:
            self._old_reviews = expire_old_reviews(self._services.redis)
            raise

    def _offer(self, ids: Iterable[str]) -> None:
        """Each counts against an address at its table, or one address's tables could hold up everyone's clocks."""
        ids = iter(ids)
        while page := list(islice(ids, _AT_ONCE)):
            for id, usage in zip(page, self._services.usages.of_games(page), strict=True):
                owners = [Owner(address, player) for player, address in usage.addresses.items()]
                self._services.jobs.offer(
                    TURNS, work.attending(id, TURNS), owners or "sweeper", milliseconds=2
                )

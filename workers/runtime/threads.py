"""The threads that follow the outbox, upgrade the store and queue the database's jobs.

One worker of each machine runs them. They are threads, so that no turn waits while the database is slow or down.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from cardshed.service.admin import upgrades
from cardshed.service.games.store.outbox import AT_ONCE
from cardshed.service.logs import log
from cardshed.service.outages import UNAVAILABLE, cause_of
from cardshed.service.redis.heartbeat import BEAT_SECONDS
from cardshed.service.redis.wake_ups import QUIET_SECONDS
from cardshed.service.wiring import Services
from cardshed.workers.runtime import dispatch
from cardshed.workers.runtime.chores import Chores

_REST_SECONDS = 0.03
_LONGEST_REST = 0.5


def start(services: Services) -> None:
    _keep_trying("following the feed", lambda: _follow(services))
    _keep_trying("upgrading the store", lambda: _catch_up(services))
    _keep_trying("queueing the database's jobs", lambda: _see_to_database(services))


def _follow(services: Services) -> None:
    """No job, since a player waits for their result, and only a subscription hears of it at once."""
    for _ in services.feed.outbox.wake_ups(QUIET_SECONDS):
        while (entries := services.feed.pass_on()) >= AT_ONCE:
            pass
        if entries:
            with suppress(*UNAVAILABLE):  # results must not wait for the queue's Redis
                dispatch.call_webhooks(services)
            # A pass costs much the same for one entry as for many, so a busy server lets them gather.
            time.sleep(min(_LONGEST_REST, _REST_SECONDS * entries))


def _catch_up(services: Services) -> None:
    """With caches that are then dropped. Half the time is left to this process's bots."""
    began = time.monotonic()
    for _ in upgrades.upgrade(Services(services.settings, services.redis, services.database)):
        time.sleep(min(_LONGEST_REST, time.monotonic() - began))
        began = time.monotonic()


def _see_to_database(services: Services) -> None:
    chores = Chores(services)
    while True:
        chores.see_to_all()
        time.sleep(BEAT_SECONDS)


def _keep_trying(what: str, work: Callable[[], None]) -> None:
    def until_done() -> None:
        while True:
            try:
                return work()
            except UNAVAILABLE as error:
                log(logging.WARNING, f"{what} failed", cause=cause_of(error))
            except Exception as error:
                log(logging.ERROR, f"{what} failed", error)
            time.sleep(1)

    threading.Thread(target=until_done, name=what, daemon=True).start()

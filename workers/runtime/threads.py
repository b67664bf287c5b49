"""The threads that follow the feed. One worker of each group runs them, and any number of groups may."""

import logging
import threading
import time
from collections.abc import Callable

from cardshed.service.admin import maintenance
from cardshed.service.games.store.outbox import AT_ONCE
from cardshed.service.ladder import recording
from cardshed.service.logs import log
from cardshed.service.redis.connection import UNAVAILABLE
from cardshed.service.wiring import Services

_QUIET_SECONDS = 3
_REST_SECONDS = 0.03
_LONGEST_REST = 0.5


def start(services: Services) -> None:
    queued = threading.Event()
    _keep_trying("following the feed", lambda: _follow(services, queued))
    _keep_trying("upgrading the store", lambda: _catch_up(services))
    if services.settings.webhook:
        from cardshed.workers.jobs.webhooks import (
            Sender,  # only a server with a webhook pays for loading httpx
        )

        _keep_trying("sending webhooks", lambda: Sender(services).keep_sending(queued))


def _follow(services: Services, queued: threading.Event) -> None:
    for _ in services.ladder.feed.wake_ups(_QUIET_SECONDS):
        while (entries := recording.pass_on(services)) >= AT_ONCE:
            queued.set()
        if entries:
            queued.set()
            # A pass costs much the same for one entry as for many, so a busy server lets them gather.
            time.sleep(min(_LONGEST_REST, _REST_SECONDS * entries))


def _catch_up(services: Services) -> None:
    began = time.monotonic()
    for _ in maintenance.upgrade(
        Services(services.settings, services.redis)
    ):  # with a cache that is then dropped
        time.sleep(
            min(_LONGEST_REST, time.monotonic() - began)
        )  # half the time is left to this process's bots
        began = time.monotonic()


def _keep_trying(what: str, work: Callable[[], None]) -> None:
    def until_done() -> None:
        while True:
            try:
                return work()
            except UNAVAILABLE as error:
                log(logging.WARNING, f"{what} failed", cause=type(error).__name__)
            except Exception as error:
                log(logging.ERROR, f"{what} failed", error)
            time.sleep(1)

    threading.Thread(target=until_done, name=what, daemon=True).start()

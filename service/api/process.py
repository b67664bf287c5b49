"""One API process. Importing this turns sockets and sleeps over to gevent, so only the HTTP server does."""

import gevent
from gevent import monkey

from cardshed.service.api.loop import Loop

gevent.config.loop = Loop  # type: ignore[assignment]
gevent.config.track_greenlet_tree = False
monkey.patch_all()

import gc
import logging
import os
import secrets
import signal
from contextlib import suppress
from types import FrameType

from flask import Flask

from cardshed.service import clock, logs
from cardshed.service.api.app import create_app
from cardshed.service.games.store import appends
from cardshed.service.http.call import Api
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis import heartbeat
from cardshed.service.redis.batching import BatchedScript
from cardshed.service.redis.connection import is_cluster
from cardshed.service.settings import Settings
from cardshed.service.wiring import Services


def application() -> Flask:
    logs.configure()
    gevent.get_hub().print_exception = _log_failure  # type: ignore[assignment,method-assign]
    services = Services(Settings.from_environment())
    if not is_cluster(services.redis):
        services.appends.run = BatchedScript(services.redis, appends.SCRIPT)
    app = create_app(services)
    api = app.extensions["cardshed"]
    gevent.spawn(api.hub.listen)
    gevent.spawn(_report, services, api, os.getppid())
    gevent.spawn(_end_streams_on_signal, api)
    # Tables are tuples without cycles, so the collector finds little and need seldom look.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    return app


def _log_failure(context: object, kind: object, error: BaseException | None, traceback: object) -> None:
    """In place of gevent's raw traceback, which is no JSON and could quote cards."""
    logs.log(logging.ERROR, "a greenlet failed", error)


def _report(services: Services, api: Api, parent: int) -> None:
    name = secrets.token_hex(4)
    while os.getppid() == parent:
        with suppress(*UNAVAILABLE):
            services.heartbeat.beat(heartbeat.API, clock.now())
            services.metrics.report_streams(name, len(api.hub.open_streams), clock.now())
            heard = api.heard.copy()
            api.heard.clear()
            services.matchmaker.keep_seats(heard)
            services.metrics.flush()
            services.budgets.flush()
            services.players.online.note(heard, clock.now())
        gevent.sleep(heartbeat.BEAT_SECONDS)
    os._exit(1)  # an orphan would keep the port


def _end_streams_on_signal(api: Api) -> None:
    # This runs once the server has set its own handler, which waits for every open stream.
    stop_serving = signal.getsignal(signal.SIGTERM)
    assert callable(stop_serving)

    def stop(number: int, frame: FrameType | None) -> None:
        gevent.get_hub().loop.run_callback_threadsafe(api.hub.close)
        stop_serving(number, frame)

    signal.signal(signal.SIGTERM, stop)

"""The metrics, as Prometheus reads them."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from cardshed.service import clock
from cardshed.service.admin import in_play, sizes, tournaments
from cardshed.service.database.connection import Database
from cardshed.service.feed.webhook_queue import WEBHOOKS
from cardshed.service.metrics import Totals
from cardshed.service.outages import UNAVAILABLE, DatabaseDown
from cardshed.service.redis.connection import Client
from cardshed.service.schedule.fair_queue import QUEUES
from cardshed.service.wiring import Services

_MOST_WEBHOOKS = 10_000
_COUNTERS = {
    "moves": ("Moves stored.", ["game"]),
    "bot_failures": ("Turns on which a safe move replaced a bot's.", ["level"]),
    "bot_hurried": ("Turns on which a bot thought less, though never below its floor.", ["level"]),
    "webhooks": ("Tries to deliver a webhook: delivered, failed or given_up.", ["outcome"]),
    "requests": ("HTTP requests answered.", ["operation", "status"]),
}
_HISTOGRAMS = {
    "request_seconds": ("Time to answer.", ["operation"]),
    "bot_lateness_seconds": ("How long after its fixed time a bot's move was stored.", ["level"]),
}


class Everything(Collector):
    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterator[Metric]:
        totals = self._services.metrics.totals()
        yield GaugeMetricFamily("cardshed_store_up", "Whether Redis takes writes.", int(totals.are_stored))
        # A total that dips would read as a restart, so an outage's counts get names of their own.
        yield from _counted(totals, "cardshed" if totals.are_stored else "cardshed_unsent")
        if totals.are_stored:
            with suppress(*UNAVAILABLE):
                yield from _gauges(self._services)
        with suppress(*UNAVAILABLE):  # a Redis that is full takes no writes, and its size then matters most
            yield from _redis_size(self._services.redis)
        yield from _of_database(self._services.database)


def _counted(totals: Totals, prefix: str) -> Iterator[Metric]:
    for name, (about, labels) in _COUNTERS.items():
        counter = CounterMetricFamily(f"{prefix}_{name}", about, labels=labels)
        for values, count in totals.counter(name):
            counter.add_metric(values, count)
        yield counter
    for name, (about, labels) in _HISTOGRAMS.items():
        histogram = HistogramMetricFamily(f"{prefix}_{name}", about, labels=labels)
        for values, buckets, seconds in totals.histogram(name):
            histogram.add_metric(
                values, [(str(bound).replace("inf", "+Inf"), count) for bound, count in buckets], seconds
            )
        yield histogram


def _gauges(services: Services) -> Iterator[Metric]:
    now = clock.now()
    yield GaugeMetricFamily("cardshed_open_streams", "Open streams.", services.metrics.open_streams(now))
    yield GaugeMetricFamily(
        "cardshed_overdue_turns", "Games that wait for a worker.", services.schedule.overdue_tables(now)
    )
    yield GaugeMetricFamily(
        "cardshed_feed_backlog", "Feed entries that wait for a worker.", services.feed.outbox.backlog()
    )
    yield GaugeMetricFamily(
        "cardshed_players_online", "Players heard from lately.", services.players.online.count(now)
    )
    yield GaugeMetricFamily(
        "cardshed_games_in_play", "Games that are not over.", in_play.count(services.redis)
    )
    yield GaugeMetricFamily(
        "cardshed_tournaments_in_play", "Tournaments that are not over.", tournaments.count(services.redis)
    )
    lag = GaugeMetricFamily("cardshed_queue_lag_seconds", "The oldest job's wait.", labels=["queue"])
    for queue in chain(*QUEUES.values()):
        lag.add_metric([queue], services.schedule.queue.lag(queue))
    yield lag


def _redis_size(redis: Client) -> Iterator[Metric]:
    if memory := sizes.redis_memory(redis):
        yield GaugeMetricFamily("cardshed_redis_bytes", "The memory that Redis uses.", memory.used)
        if memory.limit:
            yield GaugeMetricFamily("cardshed_redis_limit_bytes", "The most that it may use.", memory.limit)


def _of_database(database: Database) -> Iterator[Metric]:
    is_up = False
    with suppress(DatabaseDown):
        yield GaugeMetricFamily("cardshed_database_bytes", "The database's size on disk.", database.size())
        backlog = sizes.rows(database, WEBHOOKS, _MOST_WEBHOOKS)
        yield GaugeMetricFamily("cardshed_webhook_backlog", "Webhooks that wait to be delivered.", backlog)
        database.prove_writable()
        is_up = True
    yield GaugeMetricFamily("cardshed_database_up", "Whether the database takes writes.", int(is_up))

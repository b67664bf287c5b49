"""The metrics, as Prometheus reads them."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from cardshed.service import clock
from cardshed.service.metrics import Totals
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.schedule.fair_queue import QUEUES
from cardshed.service.wiring import Services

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
        "cardshed_webhook_backlog", "Webhooks that wait to be delivered.", services.feed.webhooks.backlog()
    )
    lag = GaugeMetricFamily("cardshed_queue_lag_seconds", "The oldest job's wait.", labels=["queue"])
    for queue in chain(*QUEUES.values()):
        lag.add_metric([queue], services.schedule.queue.lag(queue))
    yield lag

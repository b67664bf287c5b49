"""Health and metrics."""

from collections.abc import Iterator
from itertools import accumulate

from flask import Response
from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from domain.moves import Json
from domain.refusals import Refused
from service import clock
from service.api.call import Call
from service.api.routing import route
from service.metrics import BUCKETS
from service.schemas.responses import Health
from service.services import Services
from service.store.heartbeat import API, WORKERS
from service.store.jobs import QUEUES

_COUNTERS = {
    "moves": ("Moves stored.", ["game"]),
    "bot_failures": ("Turns on which a safe move replaced a bot's.", ["level"]),
    "requests": ("HTTP requests answered.", ["operation", "status"]),
}


@route("GET", "/healthz", Health, token="none")
def get_health(call: Call) -> Json:
    """Whether this process answers"""
    return {"status": "ok"}


@route("GET", "/readyz", Health, token="none")
def get_readiness(call: Call) -> Json:
    """Whether games can be played: Redis takes writes and a worker is alive"""
    services = call.api.services
    services.heartbeat.beat(API, clock.now())
    services.jobs.length(QUEUES[0])
    if call.api.hub.closed:
        raise Refused("unavailable", "this process is shutting down")
    if not services.heartbeat.is_alive(WORKERS, clock.now()):
        raise Refused("unavailable", "no worker is running: start `cardshed worker`")
    return {"status": "ok"}


@route("GET", "/metrics", media_type="text/plain", token="none")
def get_metrics(call: Call) -> Response:
    """Prometheus metrics, summed over all processes"""
    call.api.services.metrics.flush()
    return Response(generate_latest(_Everything(call.api.services)), content_type="text/plain; version=0.0.4")


class _Everything(Collector):
    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterator[Metric]:
        services, now = self._services, clock.now()
        totals = services.counters.totals()
        for name, (about, labels) in _COUNTERS.items():
            counter = CounterMetricFamily(f"cardshed_{name}", about, labels=labels)
            for values, count in _labelled(totals, name):
                counter.add_metric(values, count)
            yield counter
        latency = HistogramMetricFamily("cardshed_request_seconds", "Time to answer.", labels=["operation"])
        for (operation,), seconds in _labelled(totals, "seconds"):
            counts = accumulate(
                totals.get(f"latency {operation} {index}", 0) for index in range(len(BUCKETS))
            )
            latency.add_metric(
                [operation], list(zip(map(floatToGoString, BUCKETS), counts, strict=True)), seconds
            )
        yield latency
        lag = GaugeMetricFamily("cardshed_queue_lag_seconds", "The oldest job's wait.", labels=["queue"])
        for queue in QUEUES:
            lag.add_metric([queue], services.jobs.lag(queue))
        yield lag
        yield GaugeMetricFamily("cardshed_open_streams", "Open streams.", services.counters.open_streams(now))
        yield GaugeMetricFamily(
            "cardshed_overdue_turns", "Games that wait for a worker.", services.due.overdue(now)
        )


def _labelled(totals: dict[str, float], name: str) -> Iterator[tuple[list[str], float]]:
    return ((key.split()[1:], count) for key, count in sorted(totals.items()) if key.split()[0] == name)

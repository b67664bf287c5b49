"""What a benchmark reports, and the sums behind it."""

import statistics
import tempfile
import time
from contextlib import contextmanager, suppress
from typing import NamedTuple

import psutil

from tests.support.processes import Server, eventually


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def target(self):
        if self.at_least is None and self.at_most is None:
            return ""
        met = self.value >= self.at_least if self.at_most is None else self.value <= self.at_most
        bound = f"≥ {self.at_least:g}" if self.at_most is None else f"≤ {self.at_most:g}"
        return f"{bound}: {'met' if met else 'SHORT'}"


def show(figure):
    value = f"{figure.value:,.0f}" if figure.value >= 100 else f"{figure.value:.3g}"
    print(f"{figure.name:<68}{value:>12} {figure.unit:<13}{figure.target}", flush=True)


def percentile(values, share):
    return sorted(values)[int(len(values) * share)]


def median_ms(action, times=5):
    took = []
    for _ in range(times):
        began = time.perf_counter()
        action()
        took.append(1_000 * (time.perf_counter() - began))
    return statistics.median(took)


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def memory_mb(server):
    """The proportional set size of all its processes, so that what they share counts once."""
    total = 0
    for process in server.family():
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 1e6


@contextmanager
def serving(*flags, rate_limits=False):
    """`cardshed serve` with its defaults, once its workers have loaded the search."""
    with tempfile.TemporaryDirectory() as folder, Server(folder, *flags, rate_limits=rate_limits) as server:
        settle(server, seconds=3)  # the first workers can take that long to make way
        yield server


def settle(server, seconds=0.5):
    eventually(lambda: _is_quiet(server, seconds), seconds=300)


def _is_quiet(server, seconds):
    try:
        family = server.family()
        before = cpu_seconds(family)
        time.sleep(seconds)
        # A process of low priority can be busy and yet get no time.
        return cpu_seconds(family) - before < 0.1 + 0.03 * seconds and all(
            each.status() != psutil.STATUS_RUNNING for each in family
        )
    except psutil.NoSuchProcess:
        return False

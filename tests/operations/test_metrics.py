"""Counts outlast an outage."""

import fakeredis
import pytest
from redis import TimeoutError

from cardshed.service.metrics import Metrics


def test_an_outages_counts_are_shown_during_it_and_stored_after_it():
    server = fakeredis.FakeServer()
    metrics = Metrics(fakeredis.FakeRedis(server=server, protocol=2))
    metrics.count("requests move 200")
    metrics.flush()
    server.connected = False
    for count in (1, 2):
        metrics.count("requests move 503")
        totals = metrics.totals()
        assert (totals.are_stored, list(totals.counter("requests"))) == (False, [(["move", "503"], count)])
    server.connected = True
    assert metrics.totals() == ({"requests move 200": 1, "requests move 503": 2}, True)


def test_counts_whose_reply_was_lost_are_added_once(monkeypatch):
    redis = fakeredis.FakeRedis(protocol=2)
    metrics, add = Metrics(redis), redis.evalsha

    def add_and_lose_the_reply(*arguments):
        add(*arguments)
        raise TimeoutError

    metrics.count("moves tienlen")
    with monkeypatch.context() as patch:
        patch.setattr(redis, "evalsha", add_and_lose_the_reply)
        with pytest.raises(TimeoutError):
            metrics.flush()
    assert metrics.totals().counts == {"moves tienlen": 1}


def test_a_histogram_counts_each_time_under_every_bound_that_holds_it():
    metrics = Metrics(fakeredis.FakeRedis(protocol=2))
    for seconds in (0.25, 0.5, 100):
        metrics.observe("lateness hard", seconds)
    ((labels, buckets, sum),) = metrics.totals().histogram("lateness")
    assert (labels, sum) == (["hard"], 100.75)
    assert [dict(buckets)[bound] for bound in (0.1, 0.25, 0.5, 30, float("inf"))] == [0, 1, 2, 2, 3]

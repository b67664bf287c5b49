"""When a batch of appends is sent."""

import fakeredis
import gevent
import pytest

from cardshed.service.limits import shares
from cardshed.service.redis import batching


@pytest.fixture
def redis():
    return fakeredis.FakeRedis(protocol=2)


@pytest.fixture
def echo(redis, monkeypatch):
    """A script that returns its argument. No deadline passes unless a test shortens it."""
    monkeypatch.setattr(batching, "_LONGEST_GATHERING", 60)
    monkeypatch.setattr(shares, "_LONGEST_DEFERRAL", 60)
    redis.script_load(source := "return ARGV[1]")  # or each caller would send it again alone
    script = batching.BatchedScript(redis, source)
    return lambda word: script([], [word])


@pytest.fixture
def happened(redis, monkeypatch):
    notes, pipeline = [], redis.pipeline
    monkeypatch.setattr(redis, "pipeline", lambda **options: notes.append("batch") or pipeline(**options))
    return notes


def after(steps, function, *args):
    for _ in range(steps):
        gevent.sleep(0)
    return function(*args)


def test_requests_that_are_ready_to_run_share_a_batch_and_each_gets_its_own_reply(echo, happened):
    requests = [gevent.spawn(after, steps, echo, steps) for steps in range(4)]
    assert [request.get() for request in requests] == [b"0", b"1", b"2", b"3"]
    assert happened == ["batch"]


def test_a_process_that_is_never_idle_still_sends_its_batch(echo, monkeypatch):
    monkeypatch.setattr(batching, "_LONGEST_GATHERING", 0.001)
    monkeypatch.setattr(gevent, "idle", lambda: gevent.sleep(60))
    assert gevent.spawn(echo, "move").get(timeout=30) == b"move"


@pytest.mark.parametrize("steps", [0, 3], ids=["the slice waited first", "the batch waited first"])
def test_a_batch_goes_before_a_slice_of_heavy_work(echo, happened, steps):
    def heavy_work():
        after(steps, shares.give_way)
        happened.append("slice")

    gevent.joinall([gevent.spawn(heavy_work), gevent.spawn(echo, "move")], raise_error=True)
    assert happened == ["batch", "slice"]

"""What a wake-up carries, and who hears it."""

from contextlib import nullcontext

import fakeredis
import gevent
import pytest
from gevent.queue import Queue

from cardshed.service.games.live.channel import Channel
from cardshed.service.limits.shares import Shares
from cardshed.service.redis.connection import connect
from cardshed.service.redis.subscription import Subscription
from cardshed.service.redis.wake_ups import GAME, WakeUp, WakeUps
from tests.support.api import hands, ok


@pytest.fixture
def game(north, south):
    game = north.create(["me", "open"], deal=hands("3S 7S 9D", "4S 9C KD"))
    south.join(game)
    return game


@pytest.fixture
def heard(shed, game):
    """The next wake-up on the game's channel, as another process reads it."""
    wake_ups, pubsub = shed.worker.wake_ups, shed.redis.pubsub()
    pubsub.subscribe(wake_ups.channel(game["id"]))
    pubsub.get_message(timeout=5)
    return lambda: wake_ups.read(pubsub.get_message(timeout=5)["data"])


@pytest.fixture
def followed(shed, game):
    """Its own greenlet, which would read the store, gets no turn in these tests."""
    streams = shed.worker.streams
    yield (channel := Channel(streams, Shares(), streams.head(game["id"])))
    channel.close()


def test_a_follower_takes_a_move_from_its_wake_up(shed, north, game, heard, followed):
    ok(north.move(game, "3S"))
    followed.hear(heard())
    assert (
        followed.table
        == shed.services.games.table(game["id"])
        == shed.worker.streams.cached(game["id"]).table
    )


def test_a_move_is_not_taken_after_one_that_was_missed(north, south, game, heard, followed):
    before = followed.table
    ok(north.move(game, "3S"))
    ok(south.move(game, "4S"))
    heard()
    followed.hear(heard())
    assert followed.table is before


def test_a_move_is_not_taken_after_another_entry_of_the_same_version(north, game, heard, followed):
    before = followed.table
    ok(north.move(game, "3S"))
    wake_up = heard()
    followed.hear(wake_up._replace(after=(before.version, wake_up.after[1] + 1)))
    assert followed.table is before


def test_no_move_is_told_before_the_replicas_have_it(shed, game):
    head = shed.services.streams.head(game["id"])
    message = WakeUps(connect("redis+sentinel://127.0.0.1:1/unused")).about(head.table, head.end, [head.end])
    assert shed.worker.wake_ups.read(message).entries == ()


def test_a_copy_of_a_game_in_another_database_has_another_channel():
    assert len({WakeUps(fakeredis.FakeRedis(db=number)).channel("id") for number in (0, 1)}) == 2


def test_a_wake_up_of_an_earlier_release_is_ignored(shed):
    assert shed.worker.wake_ups.read(b"0a1b2c3d game 123 7 north") is None


class Wire:
    """A Pub/Sub connection that hands on what a test puts in it, and on which only the first command is sent."""

    def __init__(self):
        self.connection, self.coming, self.is_broken = self, Queue(), False

    def subscribe(self, *channels):
        if self.is_broken:
            self.disconnect()  # as redis-py does
            raise ConnectionError
        self.is_broken = True

    def ping(self):
        pass

    def disconnect(self):
        self.coming.put(StopIteration)

    def listen(self):
        yield from self.coming
        raise ConnectionError


@pytest.fixture
def wire():
    return Wire()


@pytest.fixture
def subscription(wire, monkeypatch):
    monkeypatch.setattr(redis := fakeredis.FakeRedis(), "pubsub", lambda: nullcontext(wire))
    return Subscription(WakeUps(redis))


def test_a_connection_that_fails_both_its_reader_and_its_writer_raises_only_once(subscription):
    def listen_and_rest():
        with pytest.raises(ConnectionError):
            list(subscription.listen())
        gevent.sleep(0.001)

    listener = gevent.spawn(listen_and_rest)
    gevent.sleep(0)
    with subscription.to("a game"):
        listener.get(timeout=60)


def test_entries_are_not_believed_from_a_backlog_until_redis_has_answered_a_ping(wire, subscription):
    move = {"type": "message", "data": WakeUp(GAME, "a game", 2, entries=[(2, b"a move")]).for_all}
    heard = subscription.listen()

    def is_last_believed(*messages):
        gevent.sleep(0.005)
        for message in messages:
            wire.coming.put(message)
        return bool([next(heard) for _ in range(messages.count(move))][-1].entries)

    bursts = [move] * 32, [move] * 32, [move] * 100, [move], [{"type": "pong", "data": b""}, move]
    assert [is_last_believed(*burst) for burst in bursts] == [True, True, False, False, True]
    heard.close()

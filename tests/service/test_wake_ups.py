"""What a wake-up carries, and who hears it."""

import fakeredis
import pytest

from cardshed.service.games.live.channel import Channel
from cardshed.service.limits.shares import Shares
from cardshed.service.redis.connection import connect
from cardshed.service.redis.wake_ups import WakeUps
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

import time

import gevent

from cardshed.service.games.commands import Step
from cardshed.service.games.live import channel
from cardshed.service.limits.shares import Shares
from tests.support.api import hands, ok


def test_a_wake_up_that_comes_just_as_the_wait_for_one_runs_out_is_heard(shed, north, south, monkeypatch):
    game = north.create(["me", "open"], deal=hands("3S 7S", "4S 9C"))
    south.join(game)
    streams = shed.worker.streams
    monkeypatch.setattr(channel, "QUIET_SECONDS", 0.02)
    dealt = streams.head(game["id"])
    followed = channel.Channel(streams, Shares(), dealt)
    gevent.sleep(0)
    monkeypatch.setattr(channel, "QUIET_SECONDS", 60)
    ok(north.move(game, "3S"))
    ((entry, head),) = streams.news(dealt)
    followed.offer(Step(head.table, entry), head)
    latest = ok(south.move(game, "4S"))["version"]
    with gevent.get_hub().loop.timer(0) as wake_up:
        wake_up.start(followed.poke, latest, update=False)
        time.sleep(0.03)
        followed.wait(30)
    followed.close()
    assert followed.version == latest

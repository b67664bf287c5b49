"""Time tells nothing of a bot's cards, and load makes a bot late rather than weak."""

from collections import defaultdict, deque
from types import SimpleNamespace

import pytest

from cardshed.domain.table.show import show_round
from cardshed.service.levels import LEVELS
from cardshed.workers import bots
from cardshed.workers.bots import search
from cardshed.workers.jobs import memory, pace, tables
from tests.support.api import first_move, hands, ok

FORCED, CHOICE = hands("3S 3C 7H", "4S 9C KD"), hands("3S 3C 7H", "9S 9C KD")


@pytest.fixture
def thinking(monkeypatch):
    """A bot that takes `seconds` over a choice, on a clock of its own, and notes its effort."""
    bot = SimpleNamespace(now=0, seconds=0.02, efforts=[])

    def choose(level, view, events, effort):
        bot.now += bot.seconds * (len(view["moves"]) > 1)
        bot.efforts.append(effort)
        return view["moves"][-1]

    monkeypatch.setattr(bots, "choose", choose)
    monkeypatch.setattr(pace, "_overruns", defaultdict(deque))
    for module in (pace, tables):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: bot.now))
    return bot


def delay(shed, north, thinking, deal):
    """The milliseconds from when a worker takes up the bot's turn until its move is stored."""
    game = bot_to_move(north, deal)
    began = thinking.now
    shed.do_job()
    assert north.view(game)["turn"] == [1]
    ((until, _),) = shed.held
    took = round(until - shed.now + 1_000 * (thinking.now - began))
    shed.release(until)
    assert north.view(game)["turn"] == [0]
    return took


def bot_to_move(north, deal):
    game = north.create(["me", "bot:hard"], deal=deal)
    ok(north.move(game, "3S 3C"))
    return game


def test_a_forced_move_is_stored_as_late_as_a_considered_one(shed, north, thinking):
    delays = [delay(shed, north, thinking, deal) for deal in (FORCED, CHOICE)]
    assert delays == [LEVELS["hard"]] * 2


def test_when_thinking_overruns_forced_moves_are_as_late_for_a_while(shed, north, thinking):
    thinking.seconds = 0.4
    assert [delay(shed, north, thinking, deal) for deal in (CHOICE, FORCED, CHOICE)] == [500] * 3
    thinking.now += 6
    assert delay(shed, north, thinking, FORCED) == LEVELS["hard"]


@pytest.mark.parametrize("deal", [FORCED, CHOICE])
def test_before_the_search_is_compiled_a_searching_bot_waits_and_others_play(
    shed, north, thinking, monkeypatch, deal
):
    monkeypatch.setattr(search, "is_ready", lambda: False)
    game, other = bot_to_move(north, deal), north.create(["bot:normal", "me"], deal=deal)
    for _ in range(6):
        shed.do_job()
        shed.release(shed.now + 500)
    assert (north.view(game)["turn"], north.view(other)["turn"]) == ([1], [1])
    monkeypatch.setattr(search, "is_ready", lambda: True)
    shed.wait(1)
    shed.work()
    assert north.view(game)["turn"] == [0]


def test_only_a_late_bot_hurries_and_the_metrics_show_it(shed, north, thinking):
    for seconds in (0.1, 1.5):
        bot_to_move(north, CHOICE)
        shed.wait(seconds)
        shed.work()
    totals = shed.worker.metrics.totals()
    assert (thinking.efforts, list(totals.counter("bot_hurried"))) == ([1, 0], [(["hard"], 1)])
    assert next(totals.histogram("bot_lateness_seconds")).sum == pytest.approx(1.5)


def test_a_held_move_that_is_lost_with_its_worker_is_made_again(shed, north, thinking):
    game = bot_to_move(north, CHOICE)
    shed.do_job()
    shed.held.clear()
    shed.wait(3)
    shed.work()
    assert north.view(game)["turn"] == [0]


def test_what_a_worker_remembers_is_what_the_stream_holds(shed, north):
    streams, view = shed.worker.streams, north.create(["me", "bot:greedy"], rules={"hand_size": 13})
    shed.work()
    while (view := north.view(view))["status"] == "playing":
        table = streams.head(view["id"]).table
        entries = streams.round_until(table.id, table.version)[1]
        assert memory.seen_from(streams, table, 1) == show_round(table.ruleset, entries, 1)
        ok(north.move(view, first_move(view)))
        shed.work()

"""The loop that plays bots without a server."""

import subprocess
import sys
from collections import defaultdict, deque
from itertools import pairwise
from types import SimpleNamespace

import pytest

from cardshed import Game, bots
from cardshed.service.levels import LEVELS
from cardshed.workers.jobs import pace
from cardshed.workers.lab.offline import solo
from cardshed.workers.lab.offline.setup import new_setup
from cardshed.workers.lab.offline.turns import IllegalBotMove, NamedBot, play_bots

GREEDY = NamedBot("greedy", bots.level("greedy", seed=0))
A_ROUND = """
import sys
from cardshed import Game, bots
game = Game("tienlen", seed=1)
while not game.over:
    seat = game.turn[0]
    game.push(seat, bots.level("normal")(game.view(seat), game.events(seat)))
game.replay()
print(*sys.modules)
"""


@pytest.fixture
def clock(monkeypatch):
    """Time passes only in sleep."""

    def sleep(seconds):
        clock.now += seconds

    clock = SimpleNamespace(now=0.0, sleep=sleep, monotonic=lambda: clock.now)
    for module in (solo, pace):
        monkeypatch.setattr(module, "time", clock)
    monkeypatch.setattr(pace, "_overruns", defaultdict(deque))
    monkeypatch.setattr(solo.search, "is_ready", lambda: True)
    return clock


def test_bots_play_until_a_person_is_in_turn():
    game = Game("tienlen", 3, seed=1)
    first = game.turn[0]
    moves = list(play_bots(game, {first: GREEDY, (first + 1) % 3: GREEDY}))
    assert (len(moves), game.turn) == (2, [(first + 2) % 3])


def test_a_bot_that_makes_an_illegal_move_is_still_in_turn():
    game = Game("tienlen", 2, seed=1)
    before, passer = game.view(), NamedBot("mybot:play", lambda view, events: {"type": "pass"})
    with pytest.raises(IllegalBotMove, match="'pass'"):
        next(play_bots(game, {0: passer, 1: passer}))
    assert game.view() == before


def test_a_bot_against_a_person_remembers_only_the_current_round(monkeypatch, clock):
    remembered = set()

    def witness(level, view, events):
        remembered.add((view["round"], *(each["round"] for each in events if each["type"] == "round_began")))
        return view["moves"][0]

    monkeypatch.setattr(solo, "choose", witness)
    monkeypatch.setattr(solo.secrets, "token_hex", lambda size: "00" * size)
    table = solo.SoloTable(new_setup("tienlen", 2, rounds=2), "North", ["hard"])
    while list(table.play_on(lambda: None)) and (moves := table.view()["moves"]):
        table.move(moves[0])
    assert remembered == {(1, 1), (2, 2)}


def test_while_a_person_holds_cards_a_pass_takes_as_long_whether_or_not_it_was_forced(monkeypatch, clock):
    def passer(level, view, events):
        clock.sleep(0.2 * (len(view["moves"]) > 1))
        return view["moves"][-1]

    def seconds_for_each_answer(card):
        table.move({"type": "play", "cards": [card]})
        times = [clock.now for _ in table.play_on(lambda: None)]
        return [later - earlier for earlier, later in pairwise(times)]

    monkeypatch.setattr(solo, "choose", passer)
    deal = {"hands": [["3S", "KS", "2H"], ["4S", "5S"], ["6S", "AS"]]}
    table = solo.SoloTable(new_setup("tienlen", 3, deal=deal), "North", ["expert", "expert"])
    list(table.play_on(lambda: None))
    for card in ("3S", "KS"):
        assert seconds_for_each_answer(card) == pytest.approx([LEVELS["expert"] / 1_000] * 2)
    assert seconds_for_each_answer("2H")[:2] == [0, 0]


def test_playing_offline_loads_no_server():
    loaded = subprocess.check_output([sys.executable, "-c", A_ROUND], text=True).split()
    assert {"flask", "gevent", "redis", "rq"}.isdisjoint(loaded)

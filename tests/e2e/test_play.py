"""Whole games through the real API and workers."""

import itertools
import random
import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardshed.domain.rulesets import RULESETS
from tests.domain.chance import any_rules
from tests.support.api import ROOT, Caller, at, hands, http_to, ok
from tests.support.deals import whole_deal


def at_once(send, count=8):
    barrier = threading.Barrier(count)
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(lambda number: (barrier.wait(), send(number))[1], range(count)))


def test_the_readmes_example_plays_a_move(server):
    example = next(
        b for b in re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.S) if "curl" in b
    )
    assert "http://127.0.0.1:8000" in example
    run = subprocess.run(
        ["sh", "-ec", example.replace("http://127.0.0.1:8000", server.url)], capture_output=True
    )
    assert re.search(rb'"turn":\[0\].*"you":0,.*"cards":3,"hand":\["9D","KS","2H"\]', run.stdout), run


@pytest.mark.parametrize("game", RULESETS)
def test_a_round_is_played_against_bots_and_stepped_through(north, game):
    created = north.create(["me", "bot:normal", "bot:greedy"], game, deal=whole_deal(game, 3))
    last = north.play_out(created)
    assert sorted(seat["place"] for seat in last["seats"]) == [1, 2, 3]
    asked = range(created["version"], last["version"] + 1, 1 + last["version"] // 100)
    assert all(
        version - 8 < north.view(created, at=version, as_="all")["version"] <= version for version in asked
    )
    assert ok(north.get(at(created, "check")))["valid"]


@pytest.mark.parametrize("game", RULESETS)
@pytest.mark.parametrize("count", [14, pytest.param(42, marks=pytest.mark.long)])
def test_tables_of_bots_finish_over_all_player_counts_and_random_options(server, game, count):
    host, ruleset, chance = (
        Caller(http_to(server.url, checked=False), "Host"),
        RULESETS[game],
        random.Random(1),
    )
    tables = []
    for seats in itertools.islice(itertools.cycle(ruleset.players), count):
        rules = any_rules(ruleset, chance)
        tables.append(
            host.create([f"bot:{('normal', 'greedy')[seat % 2]}" for seat in range(seats)], game, rules=rules)
        )
    for table in tables:
        while (view := host.view(table, wait=60))["status"] != "finished":
            pass
        assert all(1 <= seat["place"] <= len(view["seats"]) for seat in view["seats"])
    assert ok(host.get(at(tables[0], "check")))["valid"]
    assert "a bot failed" not in server.log


def test_of_eight_racing_moves_one_lands(north, south):
    cards = ["4S", "5S", "6S", "7S", "8S", "9S", "10S", "JS"]
    game = north.create(["open", "me"], deal=hands("3S KH", " ".join(cards)))
    south.join(game)
    ok(south.move(game, "3S"))
    replies = at_once(lambda number: north.move(game, cards[number]))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    assert north.view(game)["seats"][1]["cards"] == 7


def test_eight_copies_with_one_key_land_once_and_get_the_same_answer(north):
    game = north.create(["me", "bot:greedy"], deal=hands("3S 9H KH", "4S 5C 2H"))
    replies = [ok(reply) for reply in at_once(lambda _: north.move(game, "3S", key="once"))]
    assert replies == [replies[0]] * 8
    assert [event["seat"] for event in north.events(game) if event["type"] == "played"].count(0) == 1
    body = {"game": "tienlen", "seats": ["me", "open"]}
    assert (
        len({ok(reply)["id"] for reply in at_once(lambda _: north.post("/v1/games", body, key="new"))}) == 1
    )


def test_set_up_moves_made_at_the_same_time_all_succeed(http, north):
    game = north.create(["open"] * 8, "vandtia")
    players = [Caller(http, f"Seat {seat}") for seat in range(8)]
    assert {view["you"] for view in at_once(lambda seat: players[seat].join(game))} == set(range(8))
    assert [reply.status_code for reply in at_once(lambda seat: players[seat].move(game, "ready"))] == [
        200
    ] * 8
    assert north.view(game)["table"]["phase"] == "stack"


def test_a_real_clock_runs_out(north, south):
    game = north.create(["me", "open"], deal=hands("3S", "4S 5C"), turn_seconds=1)
    south.join(game)
    assert Caller(north.http).view(game, wait=60)["status"] == "finished"
    assert "timed_out" in [event["type"] for event in north.events(game)]

"""The ladder on real servers."""

import os
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from cardshed.service.admin import reindexing
from tests.ladder.club import ask, feed, profile, results
from tests.ladder.receiver import receiving
from tests.operations.store import process
from tests.operations.topologies import start_cluster
from tests.support.api import Caller, at, http_to, ok, play_round
from tests.support.processes import CARDSHED, Process, RedisServer, Server, Workers, eventually, store_flags


@pytest.fixture
def run():
    with ExitStack() as stack:
        yield stack.enter_context


def test_200_players_who_ask_two_api_processes_at_once_are_each_seated_once_at_full_tables(run, tmp_path):
    url = run(RedisServer(tmp_path / "redis")).url
    apis = [run(Server(tmp_path / f"api{number}", *store_flags(url), role="api")) for number in range(2)]
    doors = [run(http_to(api.url, checked=False, limits=httpx.Limits())) for api in apis]
    players, together = [Caller(doors[number % 2], "North") for number in range(200)], threading.Barrier(200)

    def find_match(player):
        together.wait()
        return ok(ask(player, 4, bots_after_seconds=None))["id"]

    with ThreadPoolExecutor(len(players)) as pool:
        told = dict(zip((player.id for player in players), pool.map(find_match, players), strict=True))
    tables = [players[0].view({"id": id}) for id in set(told.values())]
    assert Counter(table["status"] for table in tables) == {"playing": 50}
    assert {seat["player"]: table["id"] for table in tables for seat in table["seats"]} == told
    assert set(process(url).whole_games.ids()) == set(told.values())


@pytest.mark.long
def test_a_match_is_rated_told_of_and_rebuilt_on_a_cluster(run, tmp_path):
    url, (webhook, received) = start_cluster(run, tmp_path, primaries=3)[1], run(receiving())
    flags = *store_flags(url), "--queue-url", run(RedisServer(tmp_path / "queue")).url
    run(Workers(tmp_path / "workers", *flags, *webhook))
    http = run(http_to(run(Server(tmp_path / "api", *flags, role="api")).url))
    north, south = Caller(http, "North"), Caller(http, "South")
    ok(ask(north, key="a"))
    view = play_round(ok(ask(south, key="a")), north, south)

    eventually(lambda: [item["type"] for item in received] == ["game_started", "round_ended", "game_ended"])
    assert [item["id"] for item in feed(north)["items"]] == [item["id"] for item in received]
    before = results(north), profile(north), ok(north.get("/v1/leaderboards/tienlen"))
    assert [(result["standings"], result["rating"]["before"]) for result in before[0]] == [
        (view["standings"], 1500)
    ]
    list(reindexing.reindex(process(url)))
    assert (results(north), profile(north), ok(north.get("/v1/leaderboards/tienlen"))) == before


@pytest.mark.long
@pytest.mark.timeout(600)
def test_a_bot_on_the_ladder_plays_on_after_a_restart_of_the_server(run, tmp_path):
    server = run(Server(tmp_path / "server"))
    spectator = Caller(run(http_to(server.url)))
    (tmp_path / "mybot.py").write_text("from cardshed import bots\nplay = bots.level('normal')\n")
    flags = "--ladder", "tienlen", "--seats", 2, "--bots-after", 0, "--games", 4, "--url", server.url
    home = os.environ | {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    bot = run(Process(tmp_path / "bot", [CARDSHED, "bot", "mybot:play", *flags], cwd=tmp_path, env=home))
    eventually(lambda: "finished" in bot.log, seconds=300)
    server.stop()
    assert bot.process.poll() is None
    server.start()
    assert bot.process.wait(240) == 0, bot.log

    def games_against_levels():
        return sum(row["games"] for row in ok(spectator.get("/v1/leaderboards/tienlen"))["items"])

    eventually(lambda: games_against_levels() == 4)


@pytest.mark.long
def test_a_stream_or_a_wait_keeps_a_seat_at_a_waiting_match_and_silence_loses_it(server):
    http = http_to(server.url, checked=False)
    streaming, waiting, _, vanished = players = [Caller(http, "North") for _ in range(4)]
    game = [ok(ask(who, 7, "vandtia", bots_after_seconds=None)) for who in players][-1]
    with http.stream("GET", at(game), params={"wait": 55}, headers=vanished.headers) as cut_off:
        assert cut_off.status_code == 200
    with streaming.stream("/v1/players/me/stream"):
        view = waiting.view(game, wait=26)
    assert {seat["player"] for seat in view["seats"]} == {streaming.id, waiting.id, None}

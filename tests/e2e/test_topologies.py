"""Several machines' worth of processes on loopback: a Cluster, a Sentinel failover, passwords and TLS."""

import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from click import ClickException

from cardshed.launch.checks import check_redis
from cardshed.service.admin import checking
from cardshed.service.redis import keys
from cardshed.service.redis.connection import connect
from cardshed.service.redis.wake_ups import QUIET_SECONDS
from tests.ladder.club import feed, quick_game, results
from tests.operations.store import archive_now, process
from tests.operations.topologies import certificate, start_cluster, start_sentinel_group
from tests.people.helpers import heard, say
from tests.support.api import ROOT, Caller, at, first_move, hands, http_to, ok
from tests.support.processes import RedisServer, Server, Workers, eventually, free_port, store_flags

SHORT = hands("3S 5S 7D 9H JC KD", "4C 6D 8S 10C QH AH")


@pytest.fixture
def run():
    with ExitStack() as stack:
        yield stack.enter_context


def deploy(run, folder, *flags, apis=2):
    run(Workers(folder / "workers", *flags))
    servers = [run(Server(folder / f"api{number}", *flags, role="api")) for number in range(apis)]
    north = Caller(http_to(servers[0].url), "North")
    return [north.through(http_to(server.url)) for server in servers]


def play(doors, game, moves=1_000):
    """Through each API process in turn, retrying as a client should."""
    for number in range(moves):
        north = doors[number % len(doors)]
        view = until_ok(north.get, at(game), wait=60)
        if view["status"] == "finished":
            break
        view = until_ok(north.move, game, first_move(view), key=str(view["version"]))
    return view


def until_ok(send, *args, **more):
    return ok(eventually(lambda: (reply := send(*args, **more)).status_code != 503 and reply))


def test_games_are_played_through_two_api_processes_on_a_three_primary_cluster(run, tmp_path):
    nodes, url = start_cluster(run, tmp_path, 3)
    with pytest.raises(ClickException, match="--queue-url"):
        check_redis(url, None, accept_data_loss=False)

    doors = deploy(run, tmp_path, *store_flags(url), "--queue-url", run(RedisServer(tmp_path / "queue")).url)
    games = [doors[0].create(["me", "bot:normal"], public=True, deal=SHORT)]
    with doors[1].stream(at(games[0], "stream"), after=0) as stream:
        assert play(doors, games[0])["status"] == "finished"
        assert [event for message in list(stream)[:-1] for event in message["events"]] == doors[0].events(
            games[0]
        )
    while not all(node.client.keys(keys.every("game")) for node in nodes):
        games.append(doors[0].create(["bot:normal"] * 2, public=True, deal=SHORT))
    assert all(doors[1].view(game, wait=60)["status"] == "finished" for game in games)
    assert len(ok(doors[1].get("/v1/games", limit=100))["items"]) == len(games)
    ok(doors[0].post("/v1/replays", content=doors[1].get(at(games[0], "replay")).content))
    assert all(doors[0].get(path).is_success for path in ("/readyz", "/metrics"))
    assert [problem for _, problem in checking.check(process(url))] == [None] * (len(games) + 1)


@pytest.mark.long
def test_games_are_told_of_archived_and_revived_on_a_cluster(run, tmp_path):
    nodes, url = start_cluster(run, tmp_path, 3)
    north, there = deploy(
        run, tmp_path, *store_flags(url), "--queue-url", run(RedisServer(tmp_path / "queue")).url
    )
    south, redis, games = Caller(there.http, "South"), connect(url, timeout=60), []

    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(feed, south, wait=60)
        time.sleep(1)
        games.append(quick_game(north, south))
        # Well before an API process would look by itself.
        assert waiting.result(QUIET_SECONDS / 2)["items"][0]["game_id"] == games[0]["id"]
    while not all(node.client.keys(keys.every("game")) for node in nodes):
        games.append(quick_game(north, south))
    eventually(lambda: len(results(north, limit=100)) == len(games))

    for text in ("good game", "again?"):
        for game in games:
            ok(say(south, game, text))
        views = [north.view(game) for game in games]
        archive_now(redis)
        assert [there.view(game) for game in games] == views
    assert [heard(north, game) for game in games] == [["good game", "again?"]] * len(games)
    assert ok(north.post(at(games[0], "rematch")))["id"] != games[0]["id"]
    assert [problem for _, problem in checking.check(process(url))] == [None] * (len(games) + 1)


@pytest.mark.long
def test_a_game_goes_on_across_a_sentinel_failover(run, tmp_path):
    (primary, _), sentinel, url = start_sentinel_group(run, tmp_path, replicas=1)
    doors = deploy(run, tmp_path, *store_flags(url))
    game = doors[0].create(["me", "bot:greedy"], deal=SHORT)
    before = play(doors, game, moves=2)
    primary.kill()
    assert play(doors, game)["status"] == "finished"
    assert doors[1].view(game, at=before["version"]) == before
    assert ok(doors[0].get(at(game, "check")))["valid"]
    assert sentinel.client.sentinel_get_master_addr_by_name("games", return_responses=True)[1] != primary.port


@pytest.mark.long
def test_no_game_acknowledged_over_http_is_lost_in_a_planned_failover(run, tmp_path):
    (old, *_), sentinel, url = start_sentinel_group(run, tmp_path, replicas=2, sentinels=3)
    doors, acknowledged, enough = deploy(run, tmp_path, *store_flags(url)), [], threading.Event()

    def create_games(north):
        while not enough.is_set():
            reply = north.post("/v1/games", {"game": "tienlen", "seats": ["me", "open"]})
            acknowledged.extend([] if reply.status_code == 503 else [ok(reply)["id"]])

    def primary():
        return sentinel.client.execute_command("SENTINEL MASTER", "games")["port"]

    with ThreadPoolExecutor() as pool:
        callers = [pool.submit(create_games, north) for north in doors * 3]
        try:
            eventually(lambda: len(acknowledged) > 100)
            sentinel.client.execute_command("SENTINEL FAILOVER", "games")
            eventually(lambda: primary() != old.port)
            before = len(acknowledged)
            eventually(lambda: len(acknowledged) > before + 100)
        finally:
            enough.set()
    assert [caller.exception() for caller in callers] == [None] * 6
    assert set(acknowledged) <= set(process(f"redis://:secret@127.0.0.1:{primary()}").whole_games.ids())


def test_a_managed_redis_works_with_tls_the_documented_acl_and_no_config_command(run, tmp_path):
    port, (cert, tls) = free_port(), certificate(tmp_path)
    redis = run(RedisServer(tmp_path / "redis", "--tls-port", port, *tls, "--rename-command", "CONFIG", ""))
    acl = re.search("ACL SETUSER.*", (ROOT / "docs/reference/redis.md").read_text())[0]
    redis.client.execute_command(*acl.replace("PASSWORD", "p@ss").split())
    url = f"rediss://cardshed:p%40ss@127.0.0.1:{port}?ssl_ca_certs={cert}"
    (north,) = deploy(run, tmp_path, *store_flags(url), apis=1)
    assert north.play_out(north.create(["me", "bot:normal"], deal=SHORT))["status"] == "finished"
    assert redis.client.acl_log() == []

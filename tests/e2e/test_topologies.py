"""Several machines' worth of processes on loopback: a Cluster, a Sentinel failover, passwords and TLS."""

import subprocess
from contextlib import ExitStack

import pytest

from service.store import keys
from tests.operations.topologies import start_cluster, start_sentinel_group
from tests.support.api import Caller, at, first_move, http_to, ok
from tests.support.processes import CARDSHED, RedisServer, Server, Workers, eventually, free_port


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
    assert (
        "--queue-url"
        in subprocess.run([CARDSHED, "worker", "--redis-url", url], capture_output=True, text=True).stderr
    )

    doors = deploy(run, tmp_path, "--redis-url", url, "--queue-url", run(RedisServer(tmp_path / "queue")).url)
    games = [doors[0].create(["me", "bot:normal"], public=True, rules={"hand_size": 13})]
    with doors[1].stream(at(games[0], "stream"), after=0) as stream:
        assert play(doors, games[0])["status"] == "finished"
        assert [event for message in list(stream)[:-1] for event in message["events"]] == doors[0].events(
            games[0]
        )
    while not all(node.client.keys(keys.every("game")) for node in nodes):
        games.append(doors[0].create(["bot:normal"] * 2, "vandtia", public=True))
    assert all(doors[1].view(game, wait=60)["status"] == "finished" for game in games)
    assert len(ok(doors[1].get("/v1/games", limit=100))["items"]) == len(games)
    ok(doors[0].post("/v1/replays", content=doors[1].get(at(games[0], "replay")).content))
    assert all(doors[0].get(path).is_success for path in ("/readyz", "/metrics"))
    checked = subprocess.run([CARDSHED, "admin", "check", "--redis-url", url], capture_output=True, text=True)
    assert checked.stdout == f"{len(games) + 1} games checked, 0 bad.\n"


def test_a_game_goes_on_across_a_sentinel_failover(run, tmp_path):
    (primary, _), sentinel, url = start_sentinel_group(run, tmp_path, replicas=1)
    doors = deploy(run, tmp_path, "--redis-url", url)
    game = doors[0].create(["me", "bot:greedy"], rounds=2, rules={"hand_size": 13})
    before = play(doors, game, moves=2)
    primary.kill()
    assert play(doors, game)["status"] == "finished"
    assert doors[1].view(game, at=before["version"]) == before
    assert ok(doors[0].get(at(game, "check")))["valid"]
    assert sentinel.client.sentinel_get_master_addr_by_name("games", return_responses=True)[1] != primary.port


def test_a_managed_redis_works_with_tls_a_password_and_no_config_command(run, tmp_path):
    cert, key, port = tmp_path / "cert.pem", tmp_path / "key.pem", free_port()
    request = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*request.split(), "-keyout", key, "-out", cert], check=True, capture_output=True)
    tls = ["--tls-port", port, "--tls-cert-file", cert, "--tls-key-file", key, "--tls-auth-clients", "no"]
    run(RedisServer(tmp_path / "redis", *tls, "--requirepass", "p@ss", "--rename-command", "CONFIG", ""))
    (north,) = deploy(
        run, tmp_path, "--redis-url", f"rediss://:p%40ss@127.0.0.1:{port}?ssl_ca_certs={cert}", apis=1
    )
    assert north.play_out(north.create(["me", "bot:normal"], rules={"hand_size": 13}))["status"] == "finished"

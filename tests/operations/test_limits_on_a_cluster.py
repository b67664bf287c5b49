"""The scripts that keep the limits name only keys of one slot."""

import pytest

from tests.operations.topologies import start_cluster
from tests.support.api import Caller, hands, http_to, refusal
from tests.support.processes import RedisServer, Server, Workers, store_flags


@pytest.mark.long
def test_games_are_counted_and_charged_for_on_a_cluster(run, tmp_path):
    _, url = start_cluster(run, tmp_path, 3)
    queue = run(RedisServer(tmp_path / "queue"))
    flags = *store_flags(url), "--queue-url", queue.url, "--limit", "unfinished_games=1"
    flags += "--limit", "stored_bytes=50kB"
    api = run(Server(tmp_path / "api", *flags, role="api", rate_limits=True))
    run(Workers(tmp_path / "workers", *flags))
    north, body = Caller(run(http_to(api.url)), "North"), {"game": "tienlen", "seats": ["me", "open"]}

    north.play_out(north.create(["me", "bot:greedy"], deal=hands("3S", "4S")))
    endless = north.create(["bot:greedy"] * 2, rounds=None)
    assert refusal(north.post("/v1/games", body)) == (429, "rate_limited")
    assert north.view(endless, wait=60)["status"] == "finished"
    assert north.post("/v1/games", body).json()["message"]["params"]["limit"] == "stored_bytes"

"""A tournament's stream and its tables lie in different slots."""

import pytest
from click.testing import CliRunner

from cardshed.cli import main
from cardshed.service.redis import keys
from tests.operations.conftest import run  # noqa: F401
from tests.operations.topologies import start_cluster
from tests.support.api import Caller, http_to, ok
from tests.support.processes import RedisServer, Server, Workers, eventually, store_flags


@pytest.mark.long
def test_a_tournament_is_played_watched_and_archived_on_a_cluster(run, tmp_path):  # noqa: F811
    nodes, url = start_cluster(run, tmp_path, 3)
    queue = run(RedisServer(tmp_path / "queue"))
    flags = *store_flags(url), "--queue-url", queue.url
    run(Workers(tmp_path / "workers", *flags))
    north = Caller(
        run(http_to(run(Server(tmp_path / "api", *flags, role="api", rate_limits=True)).url)), "North"
    )

    def admin(*arguments):
        result = CliRunner().invoke(main, ["admin", *arguments, *flags])
        assert result.exit_code == 0, result.output
        return result.stdout

    body = {"name": "Friday night", "game": "tienlen", "seats": 2, "stages": 2, "pause_seconds": 0}
    id = ok(north.post("/v1/tournaments", body, key="create"))["id"]
    path = f"/v1/tournaments/{id}"
    for number, entrant in enumerate([{}, *[{"bot": "greedy"}] * 7]):
        ok(north.post(f"{path}/entrants", entrant, key=str(number)))
    ok(north.post(f"{path}/announcements", {"text": "Welcome."}, key="say"))
    ok(north.post(f"{path}/start", {}, key="start"))
    admin("reindex")
    assert "cardshed_tournaments_in_play 1.0" in north.get("/metrics").text
    assert id in admin("tournaments")
    assert f'"key":"{keys.tournament(id)}"' in admin("export")

    while (view := ok(north.get(path, wait=30)))["status"] != "finished":
        north.play_out(north.view({"id": view["your_game"]}))
    assert [row["played"] for row in view["standings"]] == [2] * 8
    eventually(lambda: not any(node.client.keys("cardshed:{?}:tournament*") for node in nodes))
    assert ok(north.get(path))["standings"] == view["standings"]
    assert admin("check") == "8 games checked, 0 bad.\n1 tournaments checked, 0 bad.\n"
    assert queue.client.sismember("rq:queues", "rq:queue:cardshed-tournaments")

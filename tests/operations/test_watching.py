"""What an operator sees of real processes, and of a long command on a terminal."""

import json
import sys

import pytest
from click.testing import CliRunner

from cardshed.cli import main
from cardshed.cli.admin.progress import Progress
from tests.operations.topologies import start_cluster
from tests.support.api import Caller, http_to
from tests.support.processes import RedisServer, Server, eventually, store_flags


@pytest.mark.long
def test_a_request_puts_a_player_online_and_a_clusters_memory_is_summed(run, tmp_path):
    _, url = start_cluster(run, tmp_path, 3, flags=["--maxmemory", 10**8])
    flags = *store_flags(url), "--queue-url", run(RedisServer(tmp_path / "queue")).url
    http = run(http_to(run(Server(tmp_path / "api", *flags, role="api")).url))
    Caller(http, "North").create(["me", "open"])
    eventually(lambda: "cardshed_players_online 1.0" in http.get("/metrics").text)
    assert "cardshed_games_in_play 1.0" in http.get("/metrics").text

    status = json.loads(CliRunner().invoke(main, ["admin", "status", "--json", *flags]).stdout)
    names = "players", "games_waiting", "workers_running", "redis_limit_bytes"
    assert [status[name] for name in names] == [1, 1, False, 3 * 10**8]


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_names_the_phases_that_had_work_and_only_on_a_terminal(capsys, monkeypatch, is_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setenv("TERM", "dumb")  # which gets only the last picture
    with Progress("Importing") as progress:
        progress.show("Upgrading", [])
        assert sum(progress.counted([1] * 1_200)) == 1_200
        progress.show("Archiving", [None])
    output, shown = capsys.readouterr()
    lines = [line.split()[::2] for line in shown.strip().splitlines()]
    assert (output, lines) == ("", [["Importing", "1,200"], ["Archiving", "done"]] if is_terminal else [])

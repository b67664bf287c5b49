"""`admin check` and `reindex` give pages of games to other processes."""

import multiprocessing
import os
import signal
from contextlib import closing

import pytest
from click.testing import CliRunner

from cardshed.cli import main
from cardshed.service.admin import checking, cores
from cardshed.service.settings import Settings
from cardshed.service.wiring import Services
from tests.support import databases
from tests.support.processes import RedisServer

pytestmark = pytest.mark.long
PAGES = [[str(number)] for number in range(8)]


def echo(services, page):
    return page


def die_in_a_child(services, page):
    if page not in PAGES[:2]:
        os.kill(os.getpid(), signal.SIGKILL)


def test_ctrl_c_does_not_reach_a_child_that_is_still_loading(run, tmp_path):
    def pages():
        yield from PAGES[:3]
        (child,) = set(multiprocessing.active_children()) - others
        os.kill(child.pid, signal.SIGINT)
        yield from PAGES[3:]

    services = Services(Settings(run(RedisServer(tmp_path)).url, databases.new_url()))
    others = set(multiprocessing.active_children())
    with closing(services.database):
        assert list(cores.map_pages(services, echo, pages(), 2)) == PAGES


def test_a_child_that_is_killed_gets_one_sentence(tmp_path, monkeypatch):
    monkeypatch.setattr(
        checking, "check", lambda services, _: list(cores.map_pages(services, die_in_a_child, PAGES, 2))
    )
    assert CliRunner().invoke(main, ["admin", "pair", "--yes", "--data-dir", str(tmp_path)]).exit_code == 0
    result = CliRunner().invoke(main, ["admin", "check", "--data-dir", str(tmp_path)])
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, "was killed" in line) == (1, True)

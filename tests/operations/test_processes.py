"""Processes that crash, are told to stop at a bad moment, or cannot be forked."""

import json
import subprocess
import sys
from types import SimpleNamespace

import pytest
from rq.exceptions import StopRequested

from cardshed.launch import supervisor, workers
from cardshed.launch.supervisor import IN_A_LOOP, STEADY_SECONDS, Function, Program
from cardshed.service.redis.heartbeat import WORKERS
from cardshed.workers.runtime import dispatch, process
from tests.operations.store import process as services_on
from tests.support.api import Caller, hands, http_to
from tests.support.processes import Server, eventually, store_flags


@pytest.fixture
def clock(monkeypatch):
    """`time.monotonic`, as the supervisors see it."""
    clock = SimpleNamespace(now=1_000.0)
    for module in (supervisor, workers):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


@pytest.fixture
def started(monkeypatch):
    """The children that the workers' supervisor asks for. None of them runs."""
    children = []

    def spawn(child, in_a_loop):
        children.append(SimpleNamespace(arguments=child._call_for(in_a_loop).args, exitcode=None))
        return children[-1]

    monkeypatch.setattr(Function, "_spawn", spawn)
    return children


def test_a_child_is_told_when_its_last_two_lives_were_short(clock):
    child, told = Program("test", ["sh", "-c", f"exit ${{{IN_A_LOOP}:-0}}"]), []
    for seconds in (1, 1, 1, 60, 1, 0):
        child.start()
        told.append(child.process.wait())
        clock.now += seconds
    assert told == [0, 0, 1, 1, 0, 0]


def test_a_worker_that_keeps_dying_must_last_a_while_before_it_counts(clock, started):
    worker = workers._worker("turn-worker", 0, False, 0)
    for _ in range(3):
        worker.start()
    assert [child.arguments[-1] for child in started] == [0, 0, clock.now + STEADY_SECONDS]


@pytest.mark.parametrize(("silent_until", "is_alive"), [(0, True), (float("inf"), False)])
def test_a_worker_beats_only_once_it_counts_and_may_be_stopped_outside_rqs_loop(
    real, monkeypatch, silent_until, is_alive
):
    services = services_on(real.url)

    def beat_and_be_stopped(*_, **__):
        services.heartbeat.beat(WORKERS, 1_000_000)
        raise StopRequested

    monkeypatch.setattr(dispatch, "process_services", lambda: services)
    monkeypatch.setattr(process, "_leave_with_parent", lambda parent: None)
    monkeypatch.setattr(process._Worker, "work", beat_and_be_stopped)
    process.work("turn-worker", 2, False, silent_until)
    assert services.heartbeat.is_alive(WORKERS, 1_000_000) == is_alive


def test_a_search_that_fails_to_load_is_compiled_anew_and_then_tried_once_a_minute(clock, started):
    compiler = workers._Compiler()
    assert not compiler.has_succeeded()

    def after_exit(code):
        started[-1].exitcode = code
        assert [compiler.has_succeeded(), compiler.has_succeeded()] == [code == 0] * 2
        return [afresh for child in started for afresh in child.arguments]

    assert after_exit(-9) == [False, False]
    assert after_exit(-11) == [False, False, True]
    assert after_exit(1) == [False, False, True]
    clock.now += 60
    assert not compiler.has_succeeded()
    assert after_exit(0) == [False, False, True, True]


def test_whatever_fails_in_a_process_is_logged_as_json_without_its_text():
    script = """
import threading, warnings
from cardshed.service import logs
def fail(*_): raise ValueError("hunter2")
logs.configure()
type("Finalised", (), {"__del__": fail})()
(thread := threading.Thread(target=fail)).start(), thread.join()
warnings.warn("careful")
fail()
"""
    log = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    errors = [json.loads(line).get("error") for line in log.splitlines()]
    assert errors == ["ValueError", "ValueError", None, "ValueError"]
    assert "hunter2" not in log


def customised(tmp_path, monkeypatch, code):
    """Have every Python process that is started from now on run some code first."""
    (tmp_path / "sitecustomize.py").write_text(code)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


@pytest.mark.long
@pytest.mark.parametrize("who", ["serve", "cardshed.launch.workers"])
def test_sigterm_in_the_middle_of_a_fork_stops_a_supervisor_cleanly(tmp_path, monkeypatch, who):
    code = f"""
import os, signal, sys
if {who!r} in sys.orig_argv:
    os.register_at_fork(after_in_parent=lambda: signal.raise_signal(signal.SIGTERM))
"""
    customised(tmp_path, monkeypatch, code)
    server = Server(tmp_path).start(wait=False)
    try:
        eventually(lambda: server.process.poll() == 0 or '"child": "workers", "exit_code": 0' in server.log)
    finally:
        server.kill()
    assert "Traceback" not in server.log


@pytest.mark.long
def test_the_server_is_not_ready_while_its_workers_crash_in_a_loop(tmp_path, monkeypatch):
    crash = tmp_path / "crash"
    code = f"""
import os, sys, threading, time
def crash():
    time.sleep(5)
    while not os.path.exists({str(crash)!r}):
        time.sleep(0.1)
    os._exit(1)
if "cardshed.launch.workers" in sys.orig_argv:
    threading.Thread(target=crash, daemon=True).start()
"""
    customised(tmp_path, monkeypatch, code)
    with Server(tmp_path) as server:
        crash.touch()
        eventually(lambda: server.log.count('"child": "workers"') >= 4)
        eventually(lambda: server.is_ready() or server.log.count('"child": "workers"') >= 6)
        assert not server.is_ready()
        crash.unlink()
        eventually(server.is_ready)


@pytest.mark.long
@pytest.mark.timeout(900)
def test_where_forking_is_unsafe_no_name_is_looked_up_after_a_fork_and_experts_play(
    tmp_path, monkeypatch, real
):
    code = f"""
import os, sys
from cardshed.launch import supervisor
supervisor.FORKS = False
born = os.getpid()
def watch(event, _):
    if event == "socket.getaddrinfo" and os.getpid() != born and "cardshed.service.api.server" not in sys.orig_argv:
        open({str(tmp_path / "looked up")!r}, "w").close()
sys.addaudithook(watch)
"""
    customised(tmp_path, monkeypatch, code)
    with Server(tmp_path, *store_flags(real.url.replace("127.0.0.1", "localhost"))) as server:
        north = Caller(http_to(server.url), "North")
        game = north.create(["bot:expert"] * 2, deal=hands("3S 5S 9D", "4S 5C KD"))
        eventually(lambda: north.view(game)["status"] == "finished", seconds=800)
        assert server.stop() == 0
    assert not (tmp_path / "looked up").exists()
    assert "restarting" not in server.log

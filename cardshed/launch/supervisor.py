"""Keeping child processes running, and leaving none behind."""

import ctypes
import logging
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from math import inf
from threading import Event
from typing import Any

from cardshed.service import logs

FORKS = sys.platform == "linux"
"""On macOS, a forked child can crash or hang when it looks up a host name."""
IN_A_LOOP = "CARDSHED_PROCESS_IN_A_LOOP"
"""The variable that tells a child that it has been crashing."""
STEADY_SECONDS = 20
"""A process that lives this long is not crashing in a loop."""
_RESTART_SECONDS = 0.5
_PR_SET_PDEATHSIG = 1


class Child(ABC):
    """A process that is started again whenever it ends."""

    def __init__(self, name: str, explain_exit: Callable[[], str | None] = lambda: None) -> None:
        self.name, self.explain_exit = name, explain_exit
        self.process: Any = None
        self._began, self._short_lives = -inf, 0

    @property
    def is_running(self) -> bool:
        return self.process is not None and self.exit_code() is None

    def start(self) -> None:
        was_short = time.monotonic() - self._began < STEADY_SECONDS
        self._began, self._short_lives = time.monotonic(), self._short_lives + 1 if was_short else 0
        self.process = self._spawn(in_a_loop=self._short_lives >= 2)

    def revive(self) -> None:
        if self.process and not self.is_running and time.monotonic() - self._began > _RESTART_SECONDS:
            code, cause = self.exit_code(), self.explain_exit()
            logs.log(logging.WARNING, "restarting a process", child=self.name, exit_code=code, cause=cause)
            self.kill()
            self.start()

    @abstractmethod
    def exit_code(self) -> int | None: ...

    @abstractmethod
    def kill(self) -> None: ...

    @abstractmethod
    def _spawn(self, in_a_loop: bool) -> Any: ...


class Program(Child):
    def __init__(
        self,
        name: str,
        command: Sequence[str],
        environment: Mapping[str, str] = {},
        keep_open: Sequence[int] = (),
        explain_exit: Callable[[], str | None] = lambda: None,
    ) -> None:
        super().__init__(name, explain_exit)
        self.command, self._environment, self._keep_open = command, environment, keep_open

    def exit_code(self) -> int | None:
        code: int | None = self.process.poll()
        return code

    def kill(self) -> None:
        """End the child and all that it has started."""
        if self.process:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def _spawn(self, in_a_loop: bool) -> Any:
        history = {IN_A_LOOP: "1"} if in_a_loop else {}
        return subprocess.Popen(
            self.command,
            # The safe path keeps a file in the working folder, such as `redis.py`, from shadowing a package.
            env={**os.environ, "PYTHONSAFEPATH": "1", **self._environment, **history},
            stdin=subprocess.DEVNULL,
            pass_fds=self._keep_open,
            process_group=0,  # Ctrl-C reaches only the supervisor, which stops its children in order
            preexec_fn=stop_with_parent,
        )


class Function(Child):
    """Where it is forked, it shares the supervisor's memory. `call_for` is told whether it has been crashing."""

    def __init__(self, name: str, call_for: Callable[[bool], Callable[[], None]]) -> None:
        super().__init__(name)
        self._call_for = call_for

    def exit_code(self) -> int | None:
        code: int | None = self.process.exitcode
        return code

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.join()

    def _spawn(self, in_a_loop: bool) -> Any:
        process = context().Process(target=_live, args=(self._call_for(in_a_loop),), name=self.name)
        process.start()
        return process


def context() -> Any:
    return multiprocessing.get_context("fork" if FORKS else "spawn")


def _live(function: Callable[[], None]) -> None:
    """multiprocessing would print a failure as a raw traceback."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    logs.configure()
    try:
        function()
    except Exception as error:
        logs.log(logging.ERROR, "a process failed", error)
        sys.exit(1)


def stop(children: Sequence[Child], seconds: float) -> None:
    """Ask, wait, then insist."""
    for child in children:
        if child.process:
            child.process.terminate()
    end = time.monotonic() + seconds
    while time.monotonic() < end and any(child.is_running for child in children):
        time.sleep(0.01)
    for child in children:
        child.kill()


def exit_on_signals() -> Event:
    """Turn the first request to stop into SystemExit, and let nothing interrupt the cleaning up that follows.

    The event is set too, since Python ignores an exception that is raised while it forks.
    """
    asked, supervisor = Event(), os.getpid()
    signals = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

    def leave(*_: object) -> None:
        if os.getpid() != supervisor:  # a child that has just been forked
            os._exit(0)
        for number in signals:
            signal.signal(number, signal.SIG_IGN)
        asked.set()
        sys.exit(0)

    for number in signals:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup has its way
            signal.signal(number, leave)
    return asked


def stop_with_parent() -> None:
    # Even a supervisor that is killed takes its children along, where the system can arrange it.
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)

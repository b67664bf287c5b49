"""Keeping child processes running, and leaving none behind."""

import ctypes
import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event

from cardshed.service.logs import log
from cardshed.service.processes import IN_A_LOOP, Lives

_RESTART_SECONDS = 0.5
_PR_SET_PDEATHSIG = 1


@dataclass
class Child:
    name: str
    command: Sequence[str]
    environment: Mapping[str, str] = field(default_factory=dict)
    keep_open: Sequence[int] = ()
    explain_exit: Callable[[], str | None] = lambda: None
    process: subprocess.Popen[bytes] | None = None
    lives: Lives = field(default_factory=Lives)

    @property
    def is_running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def start(self) -> None:
        history = {IN_A_LOOP: "1"} if self.lives.begin() else {}
        self.process = subprocess.Popen(
            self.command,
            # The safe path keeps a file in the working folder, such as `redis.py`, from shadowing a package.
            env={**os.environ, "PYTHONSAFEPATH": "1", **self.environment, **history},
            stdin=subprocess.DEVNULL,
            pass_fds=self.keep_open,
            process_group=0,  # Ctrl-C reaches only the supervisor, which stops its children in order
            preexec_fn=stop_with_parent,
        )

    def revive(self) -> None:
        if self.process and not self.is_running and time.monotonic() - self.lives.began > _RESTART_SECONDS:
            code, cause = self.process.returncode, self.explain_exit()
            log(logging.WARNING, "restarting a process", child=self.name, exit_code=code, cause=cause)
            self.kill()
            self.start()

    def kill(self) -> None:
        """End the child and all that it has started."""
        if self.process:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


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
    asked = Event()
    signals = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

    def leave(*_: object) -> None:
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

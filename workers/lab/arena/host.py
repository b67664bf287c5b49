"""The process in which a user's function runs. It is told nothing but what its seat sees.

It answers with a line once the function is imported, and then with one for each question.
"""

import os
import signal
import sys
from collections.abc import Callable
from typing import Any, BinaryIO

import orjson

from cardshed.workers.lab.arena.faults import Broken, guarded

_AS_A_LINE = orjson.OPT_APPEND_NEWLINE | orjson.OPT_SERIALIZE_NUMPY


class _TimeIsUp(BaseException):
    """Not an Exception, which the bot might catch."""


def serve(load: Callable[[str], Callable[..., Any]], warm_up: Callable[[], None]) -> None:
    settings = orjson.loads(sys.argv.pop())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # the arena speaks for all its processes at Ctrl-C
    questions, answers = _take_pipes(settings["keyboard"])
    try:
        function = load(settings["name"])
    except ValueError as error:
        _send(answers, {"broken": str(error)})
        return
    if settings["move_seconds"]:
        warm_up()
    _send(answers, {"ready": True})
    for question in map(orjson.loads, questions):
        _send(answers, _answer(function, question, settings["move_seconds"]))


def _take_pipes(keyboard: int | None) -> tuple[BinaryIO, BinaryIO]:
    """Move the arena's pipes aside, so that the bot prints to standard error and a debugger can be typed to."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(keyboard or _open_console(), 0)
    os.dup2(2, 1)
    sys.stdin, sys.stdout = os.fdopen(0), sys.stderr
    return pipes


def _open_console() -> int:
    has_console = sys.platform == "win32" and sys.stderr.isatty()
    return os.open("CONIN$" if has_console else os.devnull, os.O_RDWR)


def _answer(function: Callable[..., Any], question: dict[str, Any], seconds: float | None) -> dict[str, Any]:
    try:
        _set_alarm(seconds)
        try:
            return {"move": guarded(function, question["view"], question["events"])}
        finally:
            _set_alarm(seconds and 0)
    except _TimeIsUp:
        return {"late": True}
    except Broken as broken:
        return {"broken": str(broken).encode(errors="backslashreplace").decode()}


def _set_alarm(seconds: float | None) -> None:
    """The arena keeps the time. The alarm, which Windows lacks, only spares it the wait for a late answer."""

    def ring(*_: Any) -> None:
        raise _TimeIsUp

    if seconds is not None and hasattr(signal, "setitimer"):
        signal.signal(signal.SIGALRM, ring)
        signal.setitimer(signal.ITIMER_REAL, seconds)


def _send(answers: BinaryIO, answer: dict[str, Any]) -> None:
    try:
        line = orjson.dumps(answer, option=_AS_A_LINE)
    except TypeError:
        line = orjson.dumps({"move": ascii(answer["move"])}, option=_AS_A_LINE)
    try:
        answers.write(line)
        answers.flush()
    except BrokenPipeError:
        os._exit(1)  # the arena is gone

"""The process in which a user's function runs. It is told nothing but what its seat sees.

It answers with a line once the function is imported, and then with one for each question.
"""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_loader
from typing import Any, BinaryIO

import orjson

from cardshed.workers.lab.arena.faults import Broken, guarded

_AS_A_LINE = orjson.OPT_APPEND_NEWLINE | orjson.OPT_SERIALIZE_NUMPY


class _TimeIsUp(BaseException):
    """Not an Exception, which the bot might catch."""


def serve(load: Callable[[str], Callable[..., Any]], warm_up: Callable[[], None]) -> None:
    settings, file, pid = orjson.loads(sys.argv.pop()), sys.argv.pop(), os.getpid()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # the arena speaks for all its processes at Ctrl-C
    questions, answers = _take_pipes(settings["keyboard"])

    def send(answer: dict[str, Any]) -> None:
        if os.getpid() != pid:
            os._exit(0)  # the bot has forked, and both would answer
        with suppress(OSError, ValueError, AttributeError):  # it may have closed or replaced them
            sys.stdout.flush()
            sys.stderr.flush()
        _send(answers, answer)

    try:
        function = _load_file(file, settings["name"]) if file else load(settings["name"])
    except ValueError as error:
        send(_broken(error))
        return
    if settings["move_seconds"]:
        warm_up()
    send({"ready": True})
    for question in map(orjson.loads, questions):
        send(_answer(function, question, settings["move_seconds"]))


def _load_file(file: str, name: str) -> Callable[..., Any]:
    """It is in the current folder. Neither it nor its neighbours stand in for a library, not even a `random.py`."""
    stem = os.path.splitext(file)[0]
    is_free = stem.isidentifier() and stem not in sys.modules and not find_spec(stem)
    loader = SourceFileLoader(stem if is_free else "__bot__", os.path.abspath(file))
    spec = spec_from_loader(loader.name, loader)
    assert spec
    module = sys.modules[loader.name] = module_from_spec(spec)
    sys.path.append(os.getcwd())
    try:
        guarded(loader.exec_module, module)
    except Broken as broken:
        raise ValueError(f"cannot import {file}: it {broken}") from None
    function: Callable[..., Any] | None = getattr(module, name, None)
    if not callable(function):
        raise ValueError(f"{file} has no function {name}")
    return function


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
        return _broken(broken)


def _broken(error: Exception) -> dict[str, Any]:
    return {"broken": str(error).encode(errors="backslashreplace").decode()}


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

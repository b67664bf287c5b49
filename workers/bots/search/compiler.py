"""Turning plain Python functions, the rules among them, into machine code."""

import inspect
import os
import sys
from collections.abc import Callable
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from tempfile import TemporaryFile
from types import ModuleType
from typing import Any, TypeVar, cast

from platformdirs import user_cache_path

from cardshed import domain
from cardshed.domain import seating
from cardshed.workers.bots.registry import BOTS
from cardshed.workers.bots.search import cache

# Imported untyped: its stubs lack much of what is used here, and differ from release to release.
numba: Any = import_module("numba")
extending: Any = import_module("numba.extending")
_ZERO_IS_ALLOWED = import_module("llvmlite.ir").IntType(1)(0)

_COMPILING = ("bots/search", "lab/env", "lab/training")
"""The packages that hold compiled functions."""

F = TypeVar("F", bound=Callable[..., Any])

# Compiled code allocates nothing, so it need not count references, which would take most of its time.
# numba does not promise these options, so its version is pinned and a test checks them.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compilable(function: F) -> F:
    """Let compiled code call a function. Python still calls it as it is."""
    return cast(F, extending.register_jitable(**OPTIONS)(function))


def inlined(function: F) -> F:
    """Like `compilable`, for a function whose call would cost a playout much of its speed."""
    return cast(F, extending.register_jitable(forceinline=True, **OPTIONS)(function))


def compiled(function: F) -> F:
    """An entry from Python into compiled code. Other threads run meanwhile."""
    return cast(F, numba.njit(cache=_CACHE is not None, nogil=True, **OPTIONS)(function))


def cache_folder() -> Path | None:
    """A writable folder for this very source code, as numba misses edits to the functions that it calls."""
    workers = Path(__file__).parents[2]
    sources = sorted(file for package in _COMPILING for file in (workers / package).rglob("*.py"))
    sources += [Path(inspect.getfile(module)) for module in _BORROWED]
    digest = sha256(f"{__name__} {sys.version} {numba.__version__}".encode())
    for source in sources:
        digest.update(source.read_bytes())
    base = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("cardshed")
    folder = Path(base, f"search-{digest.hexdigest()[:16]}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


def _rules_and_bots(game: str) -> list[ModuleType]:
    """The modules whose functions a game's compiled code may call. Only those that it calls are compiled."""
    rules = import_module(f"{domain.__name__}.{game}")
    names = [part.name for part in iter_modules(rules.__path__, f"{rules.__name__}.")]
    return [import_module(name) for name in (*names, f"cardshed.workers.bots.{game}")]


def _borrow(module: ModuleType) -> None:
    for function in vars(module).values():
        if inspect.isfunction(function) and function.__module__ == module.__name__:
            inlined(function)


def _teach(method: str, generate: Callable[[Any, Any], Any]) -> None:
    """Give compiled integers a method of Python's. It holds for those that are not negative."""

    def typed(context: Any, number: Any) -> Any:
        return numba.int64(numba.int64), lambda context, builder, _, values: generate(builder, values[0])

    instruction = extending.intrinsic(typed)
    extending.overload_method(numba.types.Integer, method, jit_options=OPTIONS)(
        lambda n: lambda n: instruction(n)
    )


_teach("bit_count", lambda builder, n: builder.ctpop(n))
_teach("bit_length", lambda builder, n: builder.sub(n.type(64), builder.ctlz(n, _ZERO_IS_ALLOWED)))
_BORROWED = [seating, *(module for game in BOTS if BOTS[game].searches for module in _rules_and_bots(game))]
for _module in _BORROWED:
    _borrow(_module)
_CACHE = cache_folder()
if _CACHE:
    cache.drop_damaged(_CACHE)
    numba.config.CACHE_DIR = str(_CACHE)

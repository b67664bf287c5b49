"""Keeping our `domain`, `service` and `workers` apart from a user's own modules of those names.

Where the user has none, nothing here acts. Otherwise theirs keep the plain names, and Cardshed's code gets ours
as `cardshed._layers.domain` and so on. Importing one of those, as an unpickler may, works in any process.
"""

import builtins
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

_LAYERS = ("domain", "service", "workers")
_ROOT = Path(__file__).resolve().parents[1]
__path__ = [str(_ROOT)]


def keep_apart() -> None:
    """Call this before a layer is imported, and again when a user's folder is added to `sys.path`."""
    ours_are_in_use = any(_is_ours(sys.modules.get(name)) for name in _LAYERS)
    if not ours_are_in_use and any(name in sys.modules or _Theirs.find_spec(name) for name in _LAYERS):
        _redirect_imports()


def _is_ours(module: ModuleType | None) -> bool:
    return any(Path(folder).resolve().parent == _ROOT for folder in getattr(module, "__path__", ()))


class _Theirs:
    """Finds the user's module even where ours comes first in `sys.path`, or theirs has no `__init__.py`."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in _LAYERS:
            return None
        spec = PathFinder.find_spec(name, [entry for entry in sys.path if Path(entry).resolve() != _ROOT])
        if spec is None or spec.origin:
            return spec
        folders = spec.submodule_search_locations = list(spec.submodule_search_locations or ())
        return spec if any(any(Path(folder).glob("*.py")) for folder in folders) else None


@cache
def _redirect_imports() -> None:
    from importlib.metadata import entry_points

    points = entry_points()
    games = (
        point
        for group in points.groups
        if group.startswith("cardshed.")
        for point in points.select(group=group)
    )
    our_packages = {"cardshed", *(_top(point.module) for point in games)}
    plain_import = builtins.__import__

    def redirected(
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if (
            level
            or _top(name) not in _LAYERS
            or _top(str((globals or {}).get("__name__"))) not in our_packages
        ):
            return plain_import(name, globals, locals, fromlist or (), level)
        module = plain_import(f"{__name__}.{name}", globals, locals, fromlist or ())
        return module if fromlist else sys.modules[f"{__name__}.{_top(name)}"]

    builtins.__import__ = redirected
    sys.meta_path.insert(0, _Theirs)


def _top(module: str) -> str:
    return module.partition(".")[0]

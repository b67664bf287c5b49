"""Projections: what follows from the results. Each file here is one, and is found by itself.

A projection has `project(results, draft)`, which takes the next results into a draft of its shelf, and functions
that read the shelf. One that is new starts at the first result, and so does one whose `VERSION` has been raised.
"""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from service.store.ladder.shelves import Shelf
from service.store.ladder.store import LadderStore

NAMES = [module.name for module in iter_modules(__path__)]
_VERSION = "version"


def catch_up(store: LadderStore, name: str, shelf: Shelf | None = None) -> Iterator[None]:
    """Take in the results that a projection has not seen, yielding between pages. Any number may do so at once."""
    project, shelf = import_module(f"{__name__}.{name}").project, shelf or store.shelf(name)
    while True:
        draft = shelf.draft()
        results, position, more = store.results.after(draft.position)
        if position == draft.position:
            return
        project(results, draft)
        if not draft.position:
            draft.put(_VERSION, _version_of(name))
        if shelf.save(draft, position) and not more:
            return
        yield


def is_outdated(store: LadderStore, name: str) -> bool:
    draft = store.shelf(name).draft()
    return bool(draft.position) and draft.get(_VERSION, 1) < _version_of(name)


def _version_of(name: str) -> int:
    return getattr(import_module(f"{__name__}.{name}"), "VERSION", 1)


def rebuild(store: LadderStore, name: str) -> Iterator[None]:
    """Fold every result again. Readers see the old data until the new is whole."""
    shelf = store.shelf(name)
    spare = shelf.spare()
    yield from catch_up(store, name, spare)
    shelf.replace_with(spare)
    yield from catch_up(store, name)

"""Projections: what follows from the results. Each file here is one, and is found by itself.

A projection has `project(results, draft)`, which takes the next results into a draft of its data, and functions
that read the data. One that is new starts at the first result, and so does one whose `VERSION` has been raised.
"""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from cardshed.service.ladder.store.parts import LadderStore
from cardshed.service.ladder.store.projection_data import ProjectionData

NAMES = [module.name for module in iter_modules(__path__)]
_VERSION = "version"


def catch_up(store: LadderStore, name: str, data: ProjectionData | None = None) -> Iterator[None]:
    """Take in the results that a projection has not seen, yielding between pages. Any number may do so at once."""
    project, data = import_module(f"{__name__}.{name}").project, data or store.projection(name)
    while True:
        draft = data.draft()
        results, position, more = store.results.after(draft.position)
        if position == draft.position:
            return
        project(results, draft)
        if not draft.position:
            draft.put(_VERSION, _version_of(name))
        if data.save(draft, position) and not more:
            return
        yield


def is_outdated(store: LadderStore, name: str) -> bool:
    draft = store.projection(name).draft()
    return bool(draft.position) and draft.get(_VERSION, 1) < _version_of(name)


def _version_of(name: str) -> int:
    return getattr(import_module(f"{__name__}.{name}"), "VERSION", 1)


def rebuild(store: LadderStore, name: str) -> Iterator[None]:
    """Fold every result again. Readers see the old data until the new is whole."""
    data = store.projection(name)
    spare = data.spare()
    yield from catch_up(store, name, spare)
    data.replace_with(spare)
    yield from catch_up(store, name)

"""Proving that every game still folds and verifies, and that every tournament can be read."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeAlias

from more_itertools import chunked
from sqlalchemy import select

from cardshed.domain.refusals import Refused
from cardshed.domain.table.evolve import fold, table_before
from cardshed.service.admin import cores
from cardshed.service.database.connection import pages
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.games.store.streams import Streams
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.replays import stored
from cardshed.service.tournaments.archive import TOURNAMENTS
from cardshed.service.tournaments.store import TournamentStore
from cardshed.service.wiring import Services

Finding: TypeAlias = tuple[str, str | None]
"""An id, and what is wrong with it."""


def check(services: Services, processes: int = 1) -> Iterator[Finding]:
    """Every game."""
    services.database.use(services.database.backend.verify)
    ids = _once_each(services.whole_games.ids(), services.archive.ids(cores.PAGE))
    return chain.from_iterable(cores.map_pages(services, _check_games, ids, processes))


def check_tournaments(services: Services, processes: int = 1) -> Iterator[Finding]:
    archived = pages(services.database, TOURNAMENTS, select(TOURNAMENTS.c.id), cores.PAGE)
    ids = _once_each(services.tournaments.store.ids(), ([row.id for row in rows] for rows in archived))
    return chain.from_iterable(cores.map_pages(services, _check_tournaments, ids, processes))


def _once_each(in_redis: Iterable[str], archived: Iterable[list[str]]) -> Iterator[list[str]]:
    first = set(in_redis)  # since that is the way they go
    yield from chunked(first, cores.PAGE)
    yield from ([id for id in page if id not in first] for page in archived)


def _check_games(services: Services, ids: list[str]) -> list[Finding]:
    return _findings(
        ids, lambda id: _game_problem(services.streams, id), lambda id: bool(services.transfers.stored([id]))
    )


def _check_tournaments(services: Services, ids: list[str]) -> list[Finding]:
    store = services.tournaments.store
    return _findings(ids, lambda id: _tournament_problem(store, id), store.archive.has)


def _findings(
    ids: list[str], problem: Callable[[str], str | None], is_stored: Callable[[str], bool]
) -> list[Finding]:
    found = []
    for id in ids:
        try:
            found.append((id, problem(id)))
        except UNAVAILABLE:
            raise
        except Refused:
            if is_stored(id):  # or it was deleted meanwhile
                found.append((id, "it cannot be read: its events are missing"))
        except Exception as error:
            cause = error if isinstance(error, Unreadable) else type(error).__name__
            found.append((id, f"it cannot be read: {cause}"))
    return found


def _game_problem(streams: Streams, id: str) -> str | None:
    table = streams.read(id).table
    if fold(table_before(streams.first(id)), streams.entries(table)) != table:
        return "its latest round does not follow from the earlier ones"
    return stored.problem_with(streams, table) if table.rounds_finished else None


def _tournament_problem(store: TournamentStore, id: str) -> str | None:
    was_archived = store.archive.has(id)  # first, since it may end meanwhile
    return "its last events are missing" if not store.head(id).tournament.is_over and was_archived else None

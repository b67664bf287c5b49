"""Proving that every game still folds and verifies."""

from collections.abc import Iterator
from itertools import chain

from more_itertools import chunked

from cardshed.domain.refusals import Refused
from cardshed.domain.table.evolve import fold, table_before
from cardshed.service.admin import cores
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.games.store.streams import Streams
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.replays import stored
from cardshed.service.wiring import Services


def check(services: Services, processes: int = 1) -> Iterator[tuple[str, str | None]]:
    """Each game's id, and what is wrong with it."""
    services.database.use(services.database.backend.verify)
    in_redis = set(services.whole_games.ids())  # first, since that is the way games go
    archived = ([id for id in page if id not in in_redis] for page in services.archive.ids(cores.PAGE))
    pages = chain(chunked(in_redis, cores.PAGE), archived)
    return chain.from_iterable(cores.map_pages(services, _check_some, pages, processes))


def _check_some(services: Services, ids: list[str]) -> list[tuple[str, str | None]]:
    found = []
    for id in ids:
        try:
            found.append((id, _problem(services.streams, id)))
        except UNAVAILABLE:
            raise
        except Exception as error:
            cause = error if isinstance(error, Unreadable) else type(error).__name__
            if not isinstance(error, Refused) or services.transfers.stored(
                [id]
            ):  # or it was deleted meanwhile
                found.append((id, f"it cannot be read: {cause}"))
    return found


def _problem(streams: Streams, id: str) -> str | None:
    table = streams.read(id).table
    if fold(table_before(streams.first(id)), streams.entries(table)) != table:
        return "its latest round does not follow from the earlier ones"
    return stored.problem_with(streams, table) if table.rounds_finished else None

"""Building anew all that follows from the games and their results. It is safe while games are played."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from cardshed.domain.refusals import Refused
from cardshed.service.admin import cores, upgrades
from cardshed.service.admin.progress import Show, silently
from cardshed.service.games import work
from cardshed.service.games.store import archive, lists
from cardshed.service.games.store.archive import Filing
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.games.store.entries import as_stored, opened
from cardshed.service.games.store.folding import fold_all
from cardshed.service.wiring import Services


def reindex(services: Services, processes: int = 1, show: Show = silently) -> Iterator[str]:
    """Yields each game's id."""
    show("Upgrading the store", upgrades.upgrade(services))
    show("Archiving games", services.archiver.file_and_archive_all())
    show("Scheduling tournaments", services.director.file_all())
    for member, id in services.whole_games.indexed():
        if not _belongs(services, member, id):
            services.whole_games.unindex(member)
            services.archiver.file(id)  # in case a move put it back meanwhile
    yield from services.whole_games.ids()
    rebuilding = services.recorder.rebuild()
    for filings in cores.map_pages(services, _filings, services.archive.ids(cores.PAGE), processes):
        with services.database.writing() as transaction:
            archive.refile(transaction, filings)
        deque(islice(rebuilding, 2), maxlen=0)  # here, while the other processes fold
        yield from (filing.id for filing in filings)
    show("Tidying the lists", services.archive.unlist_strays())
    show("Building statistics and ratings", rebuilding)
    show("Looking for games without a result", services.recorder.add_missing())


def _filings(services: Services, ids: list[str]) -> list[Filing]:
    with services.database.snapshot() as transaction:
        games = archive.read(transaction, ids).values()
    filings, days, is_known = [], services.retention.current(), services.retention.knows_keep_days()
    for game in games:
        with suppress(Unreadable, StopIteration):  # `check` reports these
            table = fold_all(chain.from_iterable(map(opened, as_stored(game.packs))))
            due = work.due_at(table, days)
            filings.append(Filing.of(table, due if is_known else due or game.filing.due))
    return filings


def _belongs(services: Services, member: str, id: str) -> bool:
    try:
        return bool(services.whole_games.with_streams([id])) and member in lists.members(
            services.games.table(id)
        )
    except Refused:
        return False
    except Unreadable:
        return True

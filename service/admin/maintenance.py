"""The operator's work on a whole store. Each function yields as it goes, so its caller can show progress."""

import codecs
import json
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import chain
from typing import Any

from cardshed.domain.refusals import Refused
from cardshed.domain.table.commands import Close
from cardshed.domain.table.evolve import fold, table_before
from cardshed.domain.table.state import Table
from cardshed.service.admin import upgrades
from cardshed.service.admin.backup import Backup
from cardshed.service.admin.restoring import Restorer
from cardshed.service.analyses.store import expire_old_reviews
from cardshed.service.games import work
from cardshed.service.games.store import lists
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis import drafts
from cardshed.service.replays import stored
from cardshed.service.wiring import Services

_HEADS = [{"format": "cardshed-export", "format_version": version} for version in (1, 2, 3)]
_AFTER_FORMAT_2 = "after-format-2"


def check(services: Services) -> Iterator[tuple[str, str | None]]:
    """Each game's id, and what is wrong with it."""
    for id in services.whole_games.ids():
        try:
            yield id, _problem(services, id)
        except UNAVAILABLE:
            raise
        except Exception as error:
            yield id, f"it cannot be read: {error if isinstance(error, Unreadable) else type(error).__name__}"


def export(services: Services) -> Iterator[bytes]:
    """The lines of a backup."""
    written = 0
    for record in chain([_HEADS[-1]], Backup(services.redis).records()):
        yield _line(record)
        written += 1
    yield _line({"end": True, "after": written})


def restore(services: Services, lines: Iterable[bytes]) -> Iterator[str]:
    """Add what a backup holds and the store lacks, yielding each game's id. Running it again does no harm.

    A damaged line costs only the game or key that it belongs to, and is reported at the end.
    """
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    _require_head(next(numbered, (0, b""))[1])
    read, written = 1, None
    with (
        services.deletion.erasing_again() as renew,
        closing(Restorer(services.redis, partial(_due, services))) as restorer,
    ):
        for number, line in numbered:
            if (written := _lines_before_end(record := _parse(line))) is not None:
                restorer.expect_no_more()
                break
            read += 1
            renew()
            if id := restorer.take(number, record):
                _file(services, id)
                _pack(services, id)
                yield id
    _rebuild_projections(services)
    if damaged := restorer.damaged:
        raise Refused("invalid_request", "backup-damaged", line=str(damaged[0]), count=len(damaged))
    if written is None:
        raise Refused("invalid_request", "backup-cut-short")
    if read < written:
        raise Refused("invalid_request", "backup-lacks-lines", count=written - read)
    if more := next(numbered, None):
        raise Refused("invalid_request", "backup-goes-on", line=str(more[0]))


def reindex(services: Services) -> Iterator[str]:
    """Rebuild the lists and due times from the streams, and the projections from the results.

    It is safe while games are played.
    """
    for id in services.whole_games.ids():
        _file(services, id)
        _pack(services, id)
        yield id
    for member, id in services.whole_games.indexed():
        if not _belongs(services, member, id):
            services.whole_games.unindex(member)
            _file(services, id)  # in case a move put it back meanwhile
    _rebuild_projections(services)
    services.ladder.results.mark_complete()


def upgrade(services: Services) -> Iterator[None]:
    """What a worker does when it starts. A store from the first release has fewer lists, no packs and no results."""
    if not services.ladder.results.are_complete():
        for id in services.whole_games.ids():
            _file(services, id)
            _pack(services, id)
            yield
        yield from services.recorder.rebuild()
        services.ladder.results.mark_complete()
    yield from services.recorder.catch_up()
    if not upgrades.is_done(services.redis, _AFTER_FORMAT_2):
        yield from _mend_format_2(services)
        upgrades.mark_done(services.redis, _AFTER_FORMAT_2)


def close(services: Services, id: str) -> None:
    services.games.execute(id, lambda table: Close(table.host))


def _mend_format_2(services: Services) -> Iterator[None]:
    """Its bans left the name on show, and its killed processes could leave drafts and imports for ever."""
    services.deletion.plan_for_everyone()
    drafts.expire_forgotten(services.redis)
    yield from expire_old_reviews(services.redis)
    upgrades.drop_old_queues(services.schedule.queue.redis)
    for id in services.whole_games.ids():
        with suppress(Refused, Unreadable):
            if table_before(services.streams.first(id)).setup.imported:
                _file(services, id)
        yield


def _due(services: Services, table: Table) -> int | None:
    return work.due_at(table, services.retention.current())


def _rebuild_projections(services: Services) -> None:
    for _ in services.recorder.rebuild():
        pass


def _problem(services: Services, id: str) -> str | None:
    streams = services.streams
    table = streams.head(id).table
    if fold(table_before(streams.first(id)), streams.entries(table)) != table:
        return "its latest round does not follow from the earlier ones"
    return stored.problem_with(streams, table) if table.rounds_finished else None


def _file(services: Services, id: str) -> None:
    with suppress(Refused, Unreadable):  # `check` reports these
        while True:
            table = services.streams.head(id).table
            due = _due(services, table) or services.retention.unexplained_deletion(id)
            if services.whole_games.file(table, due):
                return


def _pack(services: Services, id: str) -> None:
    with suppress(Refused, Unreadable):
        services.whole_games.pack(services.streams.head(id))


def _belongs(services: Services, member: str, id: str) -> bool:
    try:
        return member in lists.members(services.streams.head(id).table)
    except Refused:
        return False
    except Unreadable:
        return True


def _require_head(line: bytes) -> None:
    if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise Refused("invalid_request", "backup-utf-16")
    if _parse(line) not in _HEADS:
        raise Refused("invalid_request", "backup-unknown")


def _lines_before_end(record: Any) -> int | None:
    """None unless this is a backup's last record. Before format 3, that has no count."""
    match record:
        case {"end": True, "after": int(lines)}:
            return lines
        case {"end": True}:
            return 0
    return None


def _line(record: Any) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def _parse(line: bytes) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(line)
    return None

"""Reading a backup's lines, and doing what must follow them."""

import codecs
import json
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from typing import Any

from cardshed.domain.refusals import Refused
from cardshed.service import clock
from cardshed.service.admin import upgrades
from cardshed.service.admin.backup import HEADS
from cardshed.service.admin.progress import Show, silently
from cardshed.service.admin.restorer import Restorer
from cardshed.service.wiring import Services


def restore(services: Services, lines: Iterable[bytes], show: Show = silently) -> Iterator[str]:
    """Add what a backup holds and the stores lack, yielding each game's id. Running it again does no harm.

    A damaged line costs only the game, key or rows that it holds, and is reported at the end.
    """
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    _require_head(next(numbered, (0, b""))[1])
    show("Upgrading the store", upgrades.upgrade(services))
    services.heartbeat.note_restore(clock.now())
    read, written = 1, None
    with services.deletion.erasing_again() as renew, closing(Restorer(services)) as restorer:
        for number, line in numbered:
            if (written := _lines_before_end(record := _parse(line))) is not None:
                restorer.expect_no_more()
                break
            read += 1
            renew()
            if id := restorer.take(number, record):
                yield id
        restorer.flush()
        show("Moving an earlier format's results", upgrades.move_restored_ladder(services))
        services.player_feeds.recount()
        show("Scheduling tournaments", services.director.file_all())
        show("Archiving games", services.archiver.archive_all(services.whole_games.ids()))
    show("Building statistics and ratings", services.recorder.rebuild())
    show("Looking for games without a result", services.recorder.add_missing())
    if damaged := restorer.damaged:
        raise Refused("invalid_request", "backup-damaged", line=str(damaged[0]), count=len(damaged))
    if written is None:
        raise Refused("invalid_request", "backup-cut-short")
    if read < written:
        raise Refused("invalid_request", "backup-lacks-lines", count=written - read)
    if more := next(numbered, None):
        raise Refused("invalid_request", "backup-goes-on", line=str(more[0]))


def _require_head(line: bytes) -> None:
    if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise Refused("invalid_request", "backup-utf-16")
    if _parse(line) not in HEADS:
        raise Refused("invalid_request", "backup-unknown")


def _lines_before_end(record: Any) -> int | None:
    """None unless this is a backup's last record. Before format 3, that has no count."""
    match record:
        case {"end": True, "after": int(lines)}:
            return lines
        case {"end": True}:
            return 0
    return None


def _parse(line: bytes) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(line)
    return None

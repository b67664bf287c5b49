"""Archiving games that are over, which frees Redis of them."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from more_itertools import chunked

from cardshed.domain.refusals import Refused
from cardshed.service.games import work
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.games.store.retention import Retention
from cardshed.service.games.store.streams import Head, Streams
from cardshed.service.games.store.transfers import Transfers
from cardshed.service.games.store.whole_games import WholeGames
from cardshed.service.logs import log
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.schedule.pending import Schedule

AT_ONCE = 50
"""So many games share a transaction, and a job."""
_TRIES = 4


@dataclass
class Archiver:
    streams: Streams
    whole_games: WholeGames
    transfers: Transfers
    retention: Retention
    schedule: Schedule

    def archive(self, ids: Sequence[str]) -> bool:
        """Those that are over. False if one changed meanwhile, and so is still in Redis and in the schedule."""
        try:
            heads = [head for head in self._heads(ids) if head.table.is_over]
            return len(self.transfers.archive(heads)) == len(heads)
        except UNAVAILABLE:
            raise
        except Exception as error:
            if len(ids) > 1:  # one game must not hold up the others
                return False not in [self.archive([id]) for id in ids]
            # It stays in Redis as it is, and `admin check` names it.
            log(logging.ERROR, "a game cannot be archived", error, game=ids[0])
            self.schedule.finish(Job(Kind.ARCHIVING, ids[0]))
            return True

    def archive_all(self, ids: Iterable[str]) -> Iterator[None]:
        for page in chunked(ids, AT_ONCE):
            # A game of an earlier format is in no schedule, and gets its result only once it is archived.
            if not any(self.archive(page) for _ in range(_TRIES)):
                for id in page:
                    self.file(id)
            yield

    def file(self, id: str) -> None:
        """Write anew when a game in Redis is due, and its places in the lists."""
        with suppress(Refused, Unreadable):  # `admin check` reports these
            while self.whole_games.with_streams([id]):
                table = self.streams.read(id).table
                due = work.due_at(table, self.retention.current()) or self.retention.unexplained_deletion(id)
                if self.whole_games.file(table, due):
                    return

    def file_and_archive_all(self) -> Iterator[None]:
        def filed() -> Iterator[str]:
            for id in self.whole_games.ids():
                self.file(id)
                yield id

        return self.archive_all(filed())

    def _heads(self, ids: Sequence[str]) -> Iterator[Head]:
        for id in self.whole_games.with_streams(ids):
            with suppress(Refused):  # it has been deleted meanwhile
                yield self.streams.read(id)

"""What a bot remembers: the round's events as its seat saw them. A worker reads each entry only once."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardshed.domain.events import Entry
from cardshed.domain.moves import Json
from cardshed.domain.table.show import show_entry, show_round
from cardshed.domain.table.state import Table
from cardshed.service.caches import Cache
from cardshed.service.games.store.codec import Stored
from cardshed.service.games.store.streams import Streams

_MEGABYTES = 16
_EVENT_BYTES = 320


@dataclass
class _Round:
    entries: list[Entry]
    seen: dict[int, list[Json]] = field(default_factory=dict)

    def bytes(self) -> int:
        events = self.entries[-1].version - self.entries[0].version + len(self.entries[0].events)
        return _EVENT_BYTES * events * (1 + len(self.seen))


_rounds: Cache[_Round] = Cache(_MEGABYTES, _Round.bytes)


def seen_from(streams: Streams, table: Table, seat: int, latest: Sequence[Stored] = ()) -> list[Json]:
    key = table.id, table.number
    round = _caught_up(streams, table, _rounds.take(key), latest)
    if seat not in round.seen:
        round.seen[seat] = show_round(table.ruleset, round.entries, seat)
    _rounds.put(key, round)
    return round.seen[seat]


def _caught_up(streams: Streams, table: Table, round: _Round | None, latest: Sequence[Stored]) -> _Round:
    # The last entry is read again, because a failover can lose a version that is then written anew.
    news = list(streams.entries(table, round.entries[-1].version - 1, latest)) if round else []
    if not round or news[:1] != round.entries[-1:]:
        return _Round(streams.round_until(table.id, table.version)[1])
    for entry in news[1:]:
        round.entries.append(entry)
        for seat, events in round.seen.items():
            events += show_entry(table.ruleset, entry, seat)
    return round

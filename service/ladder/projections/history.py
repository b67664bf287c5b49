"""Each player's finished games, by when they ended.

A member of a sorted set would cost Redis over 100 bytes, so the games lie in sorted chunks, at 20 bytes each.
Each chunk but the newest is named after its last game, and those games are listed as the bounds.
"""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import islice

from cardshed.service.ladder.store.parts import LadderStore
from cardshed.service.ladder.store.projection_data import Draft, ProjectionData
from cardshed.service.ladder.store.results import Result

_TIME_DIGITS = 12
_CHUNK = 32
"""A chunk that grows to twice this is split."""


def project(results: Sequence[Result], draft: Draft) -> None:
    played = [(f"{player}.{summary.game}", summary) for summary, *_ in results for player in summary.people]
    draft.load(value for name, _ in played for value in (name, f"{name} bounds"))
    for name, summary in played:
        _insert(draft, name, bytes.fromhex(f"{summary.at:0{_TIME_DIGITS}x}{summary.game_id}"))


def page(
    store: LadderStore, player: str, games: Iterable[str], limit: int, cursor: str | None
) -> tuple[list[str], str | None]:
    """Some games' ids, newest first, and the cursor of the next page."""
    lists = (_newest_first(store.projection("history"), f"{player}.{game}", cursor or "~") for game in games)
    found = list(islice(merge(*lists, reverse=True), limit + 1))
    return [entry[_TIME_DIGITS:] for entry in found[:limit]], found[limit - 1] if found[limit:] else None


def _insert(draft: Draft, name: str, entry: bytes) -> None:
    bounds = draft.get(f"{name} bounds", [])
    at = bisect_left(bounds, entry)
    home = f"{name} {bounds[at].hex()}" if at < len(bounds) else name
    chunk = draft.get(home, [])
    insort(chunk, entry)
    if len(chunk) == 2 * _CHUNK:
        older, chunk = chunk[:_CHUNK], chunk[_CHUNK:]
        draft.put(f"{name} {older[-1].hex()}", older)
        draft.put(f"{name} bounds", [*bounds[:at], older[-1], *bounds[at:]])
    draft.put(home, chunk)


def _newest_first(data: ProjectionData, name: str, below: str) -> Iterator[str]:
    chunk, bounds = (value or [] for value in data.get([name, f"{name} bounds"]))
    for at in range(bisect_left(bounds, below, key=bytes.hex), -1, -1):
        if at < len(bounds):
            chunk = data.get([f"{name} {bounds[at].hex()}"])[0] or []
        yield from (entry for entry in map(bytes.hex, reversed(chunk)) if entry < below)

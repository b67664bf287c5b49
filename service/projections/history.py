"""Each player's finished games, by when they ended."""

from collections.abc import Iterable, Sequence

from service.store.ladder.results import Result
from service.store.ladder.shelves import Draft
from service.store.ladder.store import LadderStore

_TIME_DIGITS = 11


def project(results: Sequence[Result], draft: Draft) -> None:
    for summary, *_ in results:
        for player in summary.people:
            draft.add(f"{player}.{summary.game}", f"{summary.at:0{_TIME_DIGITS}x}{summary.game_id}")


def page(
    store: LadderStore, player: str, games: Iterable[str], limit: int, cursor: str | None
) -> tuple[list[str], str | None]:
    """Some games' ids, newest first, and the cursor of the next page."""
    found = store.shelf("history").page((f"{player}.{game}" for game in games), limit + 1, cursor)
    return [member[_TIME_DIGITS:] for member in found[:limit]], found[limit - 1] if found[limit:] else None

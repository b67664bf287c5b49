"""One round, offline."""

from typing import TYPE_CHECKING

from cardshed.workers.lab.offline import game
from cardshed.workers.lab.offline.game import IllegalMove

if TYPE_CHECKING:
    from cardshed.types import Event, Move, View

__all__ = ["Game", "IllegalMove"]


class Game(game.Game):
    """One round, offline. The same `seed` gives the same deal. Raises ValueError for settings that cannot be."""

    if TYPE_CHECKING:
        # The lower layers know these only as JSON.
        def view(self, seat: int | None = None) -> View: ...  # type: ignore[override]
        def moves(self, seat: int) -> list[Move]: ...  # type: ignore[override]
        def events(self, seat: int | None = None) -> list[Event]: ...  # type: ignore[override]

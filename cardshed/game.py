"""One round, offline."""

from workers.offline.game import Game, IllegalMove

__all__ = ["Game", "IllegalMove"]

"""Tiến Lên for the search."""

from workers.search.tienlen.belief import GUESSES_ALIKE, deal_hidden
from workers.search.tienlen.endgame import solve
from workers.search.tienlen.facts import context, secrets
from workers.search.tienlen.policy import FEATURES, features, situation
from workers.search.tienlen.reading import encode, read, sensible
from workers.search.tienlen.state import STATE, greedy_key, legal_moves, make

__all__ = [
    "FEATURES",
    "GUESSES_ALIKE",
    "STATE",
    "context",
    "deal_hidden",
    "encode",
    "features",
    "greedy_key",
    "legal_moves",
    "make",
    "read",
    "secrets",
    "sensible",
    "situation",
    "solve",
]

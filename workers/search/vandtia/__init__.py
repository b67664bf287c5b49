"""Vändtia for the search."""

from workers.search.vandtia.belief import GUESSES_ALIKE, deal_hidden
from workers.search.vandtia.facts import context, secrets
from workers.search.vandtia.moves import encode, sensible
from workers.search.vandtia.policy import FEATURES, features, situation
from workers.search.vandtia.reading import read
from workers.search.vandtia.state import STATE, greedy_key, legal_moves, make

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
]

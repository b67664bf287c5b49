"""Vändtia for the search, which looks these up by name."""

# ruff: noqa: F401
from cardshed.workers.bots.search.vandtia.facts import context, details, secrets
from cardshed.workers.bots.search.vandtia.moves import SURPRISES, encode, sensible
from cardshed.workers.bots.search.vandtia.policy import FEATURES, features, situation
from cardshed.workers.bots.search.vandtia.reading import read
from cardshed.workers.bots.search.vandtia.state import STATE, greedy_key, legal_moves, make

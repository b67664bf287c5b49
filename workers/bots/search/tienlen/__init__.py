"""Tiến Lên for the search, which looks these up by name."""

# ruff: noqa: F401
from cardshed.workers.bots.search.tienlen.endgame import solve
from cardshed.workers.bots.search.tienlen.facts import context, details, secrets
from cardshed.workers.bots.search.tienlen.policy import FEATURES, features, situation
from cardshed.workers.bots.search.tienlen.reading import SURPRISES, encode, read, sensible
from cardshed.workers.bots.search.tienlen.state import STATE, greedy_key, legal_moves, make

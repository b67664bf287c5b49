"""Guessing the hidden cards, in whichever game. It stands apart from `games`, as it may call the networks."""

from importlib import import_module

from cardshed.workers.bots.search.games import GAMES, dispatch

BELIEFS = {name: import_module(f"{game.__name__}.belief") for name, game in GAMES.items()}

deal_hidden = dispatch(BELIEFS, "deal_hidden", forceinline=True)
"""(state, evidence, tools, manner): guess anew at the hidden cards, and at which seats play like `greedy`.
Returns the work."""

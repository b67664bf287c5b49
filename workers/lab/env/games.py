"""What the environment needs of a game, beyond what the search does."""

from types import ModuleType

from cardshed.workers.bots.search.games import dispatch
from cardshed.workers.lab.env import tienlen, vandtia

GAMES: dict[str, ModuleType] = {"tienlen": tienlen, "vandtia": vandtia}

deal = dispatch(GAMES, "deal")
"""(state, notes): deal a round at a blank table."""
play = dispatch(GAMES, "play")
"""(state, notes, move): make a move for the seat in turn."""
action_of = dispatch(GAMES, "action_of")
"""(state, move): a move's place among the game's actions."""
observe = dispatch(GAMES, "observe")
"""(state, notes, seat, seen): fill in a zeroed observation, from what the seat may know."""
outlook = dispatch(GAMES, "outlook")
"""(state, notes): what `normal` considers for all moves of the seat in turn."""
cost = dispatch(GAMES, "cost")
"""(state, outlook, move): a move's cost to `normal`, and then a number that sorts moves as a view lists them."""

"""What compiled code works with, as it can allocate nothing itself."""

from typing import NamedTuple

import numpy as np

from cardshed.domain.tienlen.rules import MAX_PLAYS
from cardshed.workers.bots.search.basics import Array
from cardshed.workers.bots.search.network import Decision, Network, new_decision
from cardshed.workers.bots.search.tree import Tree, new_tree


class Tools(NamedTuple):
    weights: Array
    """Of the tables."""
    networks: Network
    moves: Array
    decision: Decision
    tree: Tree


def new_tools(weights: Array, networks: Network, grows_tree: bool = False) -> Tools:
    return Tools(
        weights, networks, np.empty(MAX_PLAYS, np.int64), new_decision(MAX_PLAYS), new_tree(grows_tree)
    )

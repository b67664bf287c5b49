"""Calling every entry into compiled code, so that no decision has to wait for one."""

import numpy as np

from cardshed.domain.rulesets import RULESETS
from cardshed.workers.bots.search import cache
from cardshed.workers.bots.search.compiler import cache_folder
from cardshed.workers.bots.search.dealing import first_position
from cardshed.workers.bots.search.games import GAMES


def warm_up() -> None:
    for name in GAMES:
        position = first_position(name, RULESETS[name].players[0], {}, seed=0)
        candidates = np.array([position.encode(position.view["moves"][0])])
        position.rate(candidates)
        position.play_out(candidates, 1)
        position.solve(candidates, 1)
    if folder := cache_folder():
        cache.note_checksums(folder)

"""Calling every entry into compiled code, so that no decision has to wait for one."""

import numpy as np

from domain.rulesets import RULESETS
from workers.search import cache
from workers.search.compiler import cache_folder
from workers.search.dealing import first_position
from workers.search.games import GAMES


def warm_up() -> None:
    for name in GAMES:
        position = first_position(name, RULESETS[name].players[0], {}, seed=0)
        candidates = np.array([position.encode(position.view["moves"][0])])
        position.rate(candidates)
        position.play_out(candidates, 1)
        position.solve(candidates, 1)
    if folder := cache_folder():
        cache.note_checksums(folder)

"""What the launcher and the workers' supervisor agree on: how to start a child, and when one crashes in a loop."""

import multiprocessing
import sys
import time
from math import inf
from typing import Any

FORKS = sys.platform == "linux"
"""On macOS, a forked child can crash or hang when it looks up a host name."""
IN_A_LOOP = "CARDSHED_PROCESS_IN_A_LOOP"
"""The variable that tells a child that it has been crashing."""
STEADY_SECONDS = 20
"""A process that lives this long is not crashing in a loop."""


def context() -> Any:
    return multiprocessing.get_context("fork" if FORKS else "spawn")


class Lives:
    """The starts of one child."""

    def __init__(self) -> None:
        self.began = -inf
        self._short = 0

    def begin(self) -> bool:
        """Note a start, and say whether the last two lives were short."""
        now = time.monotonic()
        was_short = now - self.began < STEADY_SECONDS
        self.began, self._short = now, self._short + 1 if was_short else 0
        return self._short >= 2

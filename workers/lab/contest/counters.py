"""The few numbers that all of a contest's processes share."""

from multiprocessing.context import BaseContext

MAX_SECONDS_LOST = 30.0
_MAX_LATE_SHARE = 0.1


class Counters:
    def __init__(self, context: BaseContext, entrants: int) -> None:
        self._lock = context.Lock()
        self._played = context.RawArray("q", 1)
        self._rounds, self._late, self._lost = (context.RawArray("d", entrants) for _ in range(3))

    @property
    def played(self) -> int:
        return int(self._played[0])

    def add_round(self) -> None:
        with self._lock:
            self._played[0] += 1

    def add_time(self, entrant: int, seconds_late: float) -> None:
        """For each of its rounds."""
        with self._lock:
            self._rounds[entrant] += 1
            self._late[entrant] += seconds_late > 0
            self._lost[entrant] += seconds_late

    def holds_up(self, entrant: int) -> bool:
        """Whether it has been late both for long and often."""
        is_often = self._late[entrant] > _MAX_LATE_SHARE * self._rounds[entrant]
        return bool(is_often and self._lost[entrant] >= MAX_SECONDS_LOST)

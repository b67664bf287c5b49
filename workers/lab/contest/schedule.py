"""Who plays which deal with whom, and which of those rounds share their processes.

For each deal the entrants are seated anew, and every table plays it once for each rotation of its seats. So
everyone gets every hand. None of this depends on the number of cores, so not even a bot that remembers can tell.
"""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardshed.domain.tournament.seating import ROTATION, seat

_MIN_SEATINGS = 40
"""With these, the meetings are even enough. Then the seatings come round again, since each takes a while to find."""
_MAX_PROCESSES = 40
"""That a batch keeps at once."""
_DEALS_FOR_A_PROCESS = range(8, 65)
"""Starting one can cost as much as 40 rounds, but short batches keep more cores busy."""


class Round(NamedTuple):
    deal: int
    seats: tuple[int | None, ...]
    """Each seat's entrant. None is a filler, which makes up the table and is not ranked."""


def batches(entrants: Sequence[int], seats: int, rounds: int, seed: int) -> list[list[Round]]:
    """In a batch nobody has a deal twice, so one process can play all of an entrant's rounds there."""
    if len(entrants) < 2:
        return []
    chance, order = random.Random(f"seating {seed}"), list(entrants)
    chance.shuffle(order)
    deals = -(-rounds // seats)
    if seats == 2 and len(order) % 2:  # each deal has a bye
        deals = -(-deals // (len(order) - 1)) * len(order)
    seatings = list(_seatings(order, seats, deals))
    # A table's deals are kept together, so that a large field needs few processes at a time.
    tables = [
        Round(deal, tuple(chance.sample([*table, *[None] * (seats - len(table))], seats)))
        for number, seating in enumerate(seatings)
        for table in seating
        for deal in range(number, deals, len(seatings))
    ]
    span = min(max(-(-deals // 4), _DEALS_FOR_A_PROCESS[0]), _DEALS_FOR_A_PROCESS[-1])
    return [
        [Round(deal, (*seated[rotation:], *seated[:rotation])) for deal, seated in batch]
        for batch in _cut(tables, span * len(seatings[0]))
        for rotation in range(seats)
    ]


def _seatings(order: Sequence[int], seats: int, deals: int) -> Iterator[Sequence[Sequence[int]]]:
    met: dict[int, list[int]] = {entrant: [] for entrant in order}
    byes = dict.fromkeys(order, 0)
    round_robin = len(order) if len(order) % 2 else len(order) - 1
    for _ in range(min(deals, -(-_MIN_SEATINGS // round_robin) * round_robin)):
        tables, bye = seat(ROTATION, order, seats, met, byes)
        for table in tables:
            for entrant in table:
                met[entrant] += (other for other in table if other != entrant)
        if bye is not None:
            byes[bye] += 1
        yield tables


def _cut(rounds: Sequence[Round], longest: int) -> Iterator[list[Round]]:
    batch: list[Round] = []
    playing: set[int | None] = set()
    for round in rounds:
        if len(batch) == longest or len(playing.union(round.seats)) > _MAX_PROCESSES:
            yield batch
            batch, playing = [], set()
        batch.append(round)
        playing.update(round.seats)
    yield batch

"""Where quitting forfeits the round, nobody gains by what a stand-in makes of their cards."""

from collections.abc import Sequence
from dataclasses import replace

from cardshed.domain.events import RoundEnded
from cardshed.domain.table.state import Table


def with_forfeits(table: Table, ended: RoundEnded) -> RoundEnded:
    if not table.setup.quitting_forfeits:
        return ended
    when = {seat: table.dealt_to(seat).forfeited for seat in range(len(table.seats))}
    return with_quitters_last(ended, sorted(filter(when.get, when), key=when.__getitem__))


def with_quitters_last(ended: RoundEnded, quitters: Sequence[int]) -> RoundEnded:
    """The first seat to quit gets the last place and the round's worst score, and so on. The others move up."""
    stayers = [seat for seat in range(len(ended.places)) if seat not in quitters]
    scores, places, points = sorted(ended.points), list(ended.places), list(ended.points)
    for number, seat in enumerate(quitters):
        places[seat], points[seat] = len(places) - number, scores[number]
    for seat in stayers:
        places[seat] = sum(ended.places[other] <= ended.places[seat] for other in stayers)
        beaten = sum(ended.points[other] < ended.points[seat] for other in stayers)
        points[seat] = scores[len(quitters) + beaten]
    payments = ended.payments if tuple(points) == ended.points else ()  # they would no longer add up
    return replace(ended, places=tuple(places), points=tuple(points), payments=payments)

"""Whose hidden cards a viewer sees: those of one seat, of no seat, or all."""

from typing import TypeAlias

Sight: TypeAlias = int
"""A seat's number, SPECTATOR or ALL."""

SPECTATOR: Sight = -1
ALL: Sight = -2


def sees(sight: Sight, seat: int) -> bool:
    return sight in (seat, ALL)

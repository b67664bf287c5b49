"""Seats around a table. A set of seats is a bit mask, so that the search can compile these too."""

from collections.abc import Iterable
from typing import TypeVar

NO_SEAT = -1
T = TypeVar("T")


def next_among(seats: int, after: int) -> int:
    """The first of `seats` by rising number after a seat, going round; NO_SEAT if there is none."""
    ahead = seats & (-1 << (after + 1)) or seats
    return (ahead & -ahead).bit_length() - 1


def only_one(seats: int) -> bool:
    return seats & (seats - 1) == 0


def points_for(place: int, players: int) -> int:
    return players - place


def mask_of(members: Iterable[int]) -> int:
    mask = 0
    for member in members:
        mask |= 1 << member
    return mask


def members_of(mask: int) -> tuple[int, ...]:
    members = []
    while mask:
        lowest = mask & -mask
        members.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(members)


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])

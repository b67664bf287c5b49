"""What an event is, and the events that every game's round has.

An event is stored as its `type` and its fields in order. A new field goes last and has a default.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, TypeAlias, TypeVar, dataclass_transform

from cardshed.domain.seating import points_for

Deal: TypeAlias = Mapping[str, Any]
"""The cards at the start of a round, such as `{"hands": ((0, 4), (1, 7))}`."""


class Event:
    __slots__ = ()
    type: ClassVar[str]


E = TypeVar("E", bound=Event)


@dataclass_transform(frozen_default=True)
def event(name: str) -> Callable[[type[E]], type[E]]:
    """Make a class an immutable event, stored and shown under `name`."""

    def define(cls: type[E]) -> type[E]:
        cls.type = name
        return dataclass(frozen=True, slots=True)(cls)

    return define


class Entry(NamedTuple):
    """The events of one command. They are stored together, and no one sees the game between them."""

    version: int
    """The number of the last of them."""
    at: int
    """Milliseconds since 1970."""
    events: tuple[Event, ...]


@event("dealt")
class Dealt(Event):
    deal: Deal


@event("opening_set")
class OpeningSet(Event):
    """The first play must hold the seat's lowest card or rank, which stays secret until it is played."""

    seat: int
    lowest: int


@event("phase_began")
class PhaseBegan(Event):
    phase: str


@event("turn_began")
class TurnBegan(Event):
    seat: int


@event("readied")
class Readied(Event):
    seat: int


@event("went_out")
class WentOut(Event):
    seat: int
    place: int


Payment: TypeAlias = tuple[int, int, int, str]
"""The seat that pays, the seat that is paid, the points, and what they are for."""


@event("round_ended")
class RoundEnded(Event):
    places: tuple[int, ...]
    """Seats that tie share the worst of their places, so a round may have no first place."""
    points: tuple[int, ...]
    """For the places, plus the net payments."""
    stalemate: bool
    payments: tuple[Payment, ...] = ()


ROUND_EVENTS: tuple[type[Event], ...] = (
    Dealt,
    OpeningSet,
    PhaseBegan,
    TurnBegan,
    Readied,
    WentOut,
    RoundEnded,
)


def round_ended(
    order: Sequence[int], stalemate: bool = False, sharing_last: Sequence[int] = ()
) -> RoundEnded:
    """End a round that is scored by places alone: `order` from the winner down, then those who tie for last."""
    players = len(order) + len(sharing_last)
    places = tuple(order.index(seat) + 1 if seat in order else players for seat in range(players))
    return RoundEnded(places, tuple(points_for(place, players) for place in places), stalemate)

"""What can happen in a round of Vändtia."""

from cardshed.domain.cards import Card, Cards
from cardshed.domain.events import Event, event


@event("swapped")
class Swapped(Event):
    seat: int
    card: Card
    position: int
    taken: Card


@event("stacked")
class Stacked(Event):
    seat: int
    card: Card
    onto: int
    position: int


@event("played")
class Played(Event):
    seat: int
    cards: Cards
    from_table: bool
    top: int | None = None
    """The rank that counts after the move, or NO_RANK. Games stored before this field have None."""
    or_lower: bool = False
    """Whether the next ordinary card must be that rank or lower."""


@event("drew")
class Drew(Event):
    seat: int
    cards: Cards


@event("chanced")
class Chanced(Event):
    """The stock's top card was turned onto the pile. If it does not fit, a pick-up follows."""

    seat: int
    card: Card
    fits: bool
    top: int | None = None
    or_lower: bool = False


@event("flipped")
class Flipped(Event):
    """A face-down card was turned onto the pile. If it does not fit, a pick-up follows."""

    seat: int
    position: int
    card: Card
    fits: bool
    top: int | None = None
    or_lower: bool = False


@event("picked_up")
class PickedUp(Event):
    seat: int
    cards: Cards


@event("burned")
class Burned(Event):
    seat: int
    count: int


@event("skipped")
class Skipped(Event):
    seat: int


@event("kept_turn")
class KeptTurn(Event):
    """The same player moves again, though the pile did not burn."""

    seat: int


@event("position_repeated")
class PositionRepeated(Event):
    """For the third time, which ends the round."""


EVENTS = (
    Swapped,
    Stacked,
    Played,
    Drew,
    Chanced,
    Flipped,
    PickedUp,
    Burned,
    Skipped,
    KeptTurn,
    PositionRepeated,
)

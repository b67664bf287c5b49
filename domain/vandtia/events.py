"""What can happen in a round of Vändtia."""

from domain.cards import Card, Cards
from domain.events import Event, event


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


@event("flipped")
class Flipped(Event):
    """A face-down card was turned onto the pile. If it does not fit, a pick-up follows."""

    seat: int
    position: int
    card: Card
    fits: bool


@event("picked_up")
class PickedUp(Event):
    seat: int
    cards: Cards


@event("burned")
class Burned(Event):
    seat: int
    count: int


EVENTS = (Swapped, Stacked, Played, Drew, Chanced, Flipped, PickedUp, Burned)

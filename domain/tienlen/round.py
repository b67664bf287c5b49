"""A round of Tiến Lên: its state, its events, and how they change it."""

from typing import NamedTuple

from domain.cards import Cards
from domain.events import Deal, Event, OpeningSet, TurnBegan, WentOut, event
from domain.ruleset import Rules
from domain.seating import NO_SEAT, mask_of, put


@event("played")
class Played(Event):
    seat: int
    cards: Cards
    still_passed: int


@event("passed")
class Passed(Event):
    seat: int


@event("trick_won")
class TrickWon(Event):
    seat: int


class Round(NamedTuple):
    pass_locks_out: bool
    hands: tuple[int, ...]
    """A mask of cards per seat."""
    turn: int = NO_SEAT
    opening: int = 0
    """The mask of the card that the next play must hold."""
    to_beat: Cards = ()
    owner: int = NO_SEAT
    """Who played `to_beat`."""
    passed: int = 0
    out: tuple[int, ...] = ()
    """The seats without cards, in the order they went out."""


def new_round(deal: Deal, opener: int | None, rules: Rules) -> Round:
    return Round(rules["pass_locks_out"], tuple(map(mask_of, deal["hands"])))


def evolve(round: Round, event: Event) -> Round:
    match event:
        case TurnBegan():
            return round._replace(turn=event.seat)
        case Passed():
            return round._replace(passed=round.passed | 1 << event.seat)
        case Played(seat, cards, passed):
            hands = put(round.hands, seat, round.hands[seat] & ~mask_of(cards))
            return round._replace(hands=hands, opening=0, to_beat=cards, owner=seat, passed=passed)
        case WentOut():
            return round._replace(out=(*round.out, event.seat))
        case TrickWon():
            return round._replace(to_beat=(), owner=NO_SEAT, passed=0)
        case OpeningSet():
            return round._replace(opening=1 << event.lowest)
    raise TypeError(f"Tiến Lên has no event {event.type}")


def turn(round: Round) -> tuple[int, ...]:
    return (round.turn,)

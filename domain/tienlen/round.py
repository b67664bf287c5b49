"""A round of Tiến Lên: its state, its events, and how they change it."""

from functools import lru_cache
from typing import NamedTuple

from cardshed.domain.cards import Cards
from cardshed.domain.events import Deal, Event, OpeningSet, Payment, TurnBegan, WentOut, event
from cardshed.domain.ruleset import Rules
from cardshed.domain.seating import NO_SEAT, mask_of, put
from cardshed.domain.tienlen.house import House, house_of
from cardshed.domain.tienlen.rules import classify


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


@event("chopped")
class Chopped(Event):
    seat: int
    onto: int
    """Whose play the bomb fell on."""
    points: int
    """All that they owe if the bomb stands."""


@event("frozen")
class Frozen(Event):
    seat: int
    place: int


@event("won_at_once")
class WonAtOnce(Event):
    seat: int
    kind: str
    cards: Cards


@event("paid")
class Paid(Event):
    """Scores change only when the round ends, and that event lists every payment again."""

    payer: int
    payee: int
    points: int
    reason: str


class Round(NamedTuple):
    house: House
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
    have_played: int = 0
    frozen: int = 0
    chop: Payment | None = None
    """What is owed for the chops of this trick."""
    payments: tuple[Payment, ...] = ()
    won_at_once: WonAtOnce | None = None

    @property
    def holding(self) -> int:
        """The seats that are still playing."""
        return (1 << len(self.hands)) - 1 & ~mask_of(self.out) & ~self.frozen


@lru_cache(maxsize=4096)
def play_made_by(cards: Cards) -> int:
    """The cache wins 5% of the time that a move and its views take."""
    return classify(mask_of(cards))


def new_round(deal: Deal, opener: int | None, rules: Rules) -> Round:
    return Round(house_of(rules), tuple(map(mask_of, deal["hands"])))


def evolve(round: Round, event: Event) -> Round:
    match event:
        case TurnBegan():
            return round._replace(turn=event.seat)
        case Passed():
            return round._replace(passed=round.passed | 1 << event.seat)
        case Played(seat, cards, passed):
            hands = put(round.hands, seat, round.hands[seat] & ~mask_of(cards))
            have_played = round.have_played | 1 << seat
            return round._replace(
                hands=hands, opening=0, to_beat=cards, owner=seat, passed=passed, have_played=have_played
            )
        case WentOut():
            return round._replace(out=(*round.out, event.seat))
        case TrickWon():
            return round._replace(to_beat=(), owner=NO_SEAT, passed=0)
        case OpeningSet():
            return round._replace(opening=1 << event.lowest)
        case Chopped(seat, onto, points):
            return round._replace(chop=(onto, seat, points, "chop"))
        case Paid(payer, payee, points, reason):
            return round._replace(chop=None, payments=(*round.payments, (payer, payee, points, reason)))
        case Frozen():
            return round._replace(frozen=round.frozen | 1 << event.seat)
        case WonAtOnce():
            return round._replace(won_at_once=event)
    raise TypeError(f"Tiến Lên has no event {event.type}")


def turn(round: Round) -> tuple[int, ...]:
    return (round.turn,)

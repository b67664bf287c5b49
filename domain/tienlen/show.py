"""All that anyone is shown of a round of Tiến Lên. What is not listed here stays secret."""

from functools import lru_cache

from cardshed.domain.cards import Cards, names
from cardshed.domain.events import Dealt, Event
from cardshed.domain.moves import Json
from cardshed.domain.seating import members_of
from cardshed.domain.sight import Sight, sees
from cardshed.domain.tienlen.round import (
    Chopped,
    Frozen,
    Paid,
    Passed,
    Played,
    Round,
    TrickWon,
    WonAtOnce,
    play_made_by,
)
from cardshed.domain.tienlen.rules import kind_of


def show_table(round: Round, sight: Sight) -> Json:
    to_beat = _show_play(round.owner, round.to_beat) if round.to_beat else None
    shown: Json = {"to_beat": to_beat, "passed": list(members_of(round.passed))}
    if round.house.penalties:
        shown["chop"] = round.chop and _show_debt(*round.chop[:3])
        shown["frozen"] = list(members_of(round.frozen))
        shown["payments"] = [_show_payment(*payment) for payment in round.payments]
    if round.house.instant_wins:
        shown["won_at_once"] = round.won_at_once and show_event(round.won_at_once, sight)
    return shown


def show_seat(round: Round, seat: int, sight: Sight) -> Json:
    hand = round.hands[seat]
    return {
        "cards": hand.bit_count(),
        "hand": list(_hand(hand)) if sees(sight, seat) else None,
        "place": None if hand and not round.frozen else _place(round, seat),
    }


def show_event(event: Event, sight: Sight) -> Json:
    match event:
        case Passed() | TrickWon():
            return {"seat": event.seat}
        case Played():
            return _show_play(event.seat, event.cards) | {"passed": list(members_of(event.still_passed))}
        case Chopped():
            return {"seat": event.seat, "onto": event.onto, "points": event.points}
        case Paid(payer, payee, points, reason):
            return _show_payment(payer, payee, points, reason)
        case Frozen():
            return {"seat": event.seat, "place": event.place}
        case WonAtOnce():
            return {"seat": event.seat, "kind": event.kind, "cards": names(event.cards)}
        case Dealt():
            hands = event.deal["hands"]
            return {
                "counts": [len(hand) for hand in hands],
                "hands": [names(hand) if sees(sight, seat) else None for seat, hand in enumerate(hands)],
            }
    raise TypeError(f"Tiến Lên has no event {event.type}")


def move_behind(event: Json) -> Json | None:
    if event["type"] == Played.type:
        return {"type": "play", "cards": event["cards"]}
    return {"type": "pass"} if event["type"] == Passed.type else None


def _place(round: Round, seat: int) -> int | None:
    if round.frozen >> seat & 1:
        return len(round.hands)
    return None if round.hands[seat] else round.out.index(seat) + 1


def _show_debt(payer: int, payee: int, points: int) -> Json:
    return {"from": payer, "to": payee, "points": points}


def _show_payment(payer: int, payee: int, points: int, reason: str) -> Json:
    return _show_debt(payer, payee, points) | {"for": reason}


def _show_play(seat: int, cards: Cards) -> Json:
    return {"seat": seat, "kind": kind_of(play_made_by(cards)), "cards": names(cards)}


@lru_cache(maxsize=4096)
def _hand(cards: int) -> tuple[str, ...]:
    """A move leaves all hands but one as they were."""
    return tuple(names(members_of(cards)))

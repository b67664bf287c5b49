from itertools import chain
from typing import NamedTuple

from cardshed.domain.cards import DECK, NAMES, names, without
from cardshed.domain.events import Dealt, Event, RoundEnded, TurnBegan, event
from cardshed.domain.moves import Move
from cardshed.domain.refusals import IllegalMove
from cardshed.domain.ruleset import Option, Ruleset, check_preset
from cardshed.domain.seating import points_for, put
from cardshed.domain.sight import sees


@event("laid")
class Laid(Event):
    seat: int
    card: int


@event("took")
class Took(Event):
    seat: int


class Round(NamedTuple):
    hands: tuple
    tricks: tuple
    trick: tuple = ()
    """Each card on the table, with the seat that laid it."""
    turn: int = 0


def deal(shuffle, seats, rules):
    deck, size = shuffle(DECK), rules["hand_size"]
    return {"hands": tuple(tuple(sorted(deck[seat * size :][:size])) for seat in range(seats))}


def preset(deal, seats, rules):
    hands = deal.get("hands", ())
    check_preset(hands, seats, chain(*hands))
    return {"hands": tuple(tuple(sorted(hand)) for hand in hands)}


def decide(round, seat, move):
    (card,), seats = move.cards, len(round.hands)
    if card not in round.hands[seat]:
        raise IllegalMove("card_not_held", "highcard-card-not-held")
    laid = Laid(seat, card)
    round = evolve(round, laid)
    if len(round.trick) < seats:
        return [laid, TurnBegan((seat + 1) % seats)]
    took = Took(max(round.trick)[1])
    if all(round.hands):
        return [laid, took, TurnBegan(took.seat)]
    tricks = evolve(round, took).tricks
    places = tuple(sum(other >= own for other in tricks) for own in tricks)
    return [laid, took, RoundEnded(places, tuple(points_for(place, seats) for place in places), False)]


def evolve(round, event):
    match event:
        case Laid(seat, card):
            hands = put(round.hands, seat, without(round.hands[seat], [card]))
            return round._replace(hands=hands, trick=(*round.trick, (card, seat)))
        case Took(seat):
            return round._replace(tricks=put(round.tricks, seat, round.tricks[seat] + 1), trick=())
        case TurnBegan(seat):
            return round._replace(turn=seat)
    raise TypeError(f"High Card has no event {event.type}")


def show_seat(round, seat, sight):
    hand = round.hands[seat]
    return {"cards": len(hand), "hand": names(hand) if sees(sight, seat) else None, "place": None}


def show_event(event, sight):
    match event:
        case Dealt(deal):
            hands = [names(hand) if sees(sight, seat) else None for seat, hand in enumerate(deal["hands"])]
            return {"counts": [len(hand) for hand in deal["hands"]], "hands": hands}
        case Laid(seat, card):
            return {"seat": seat, "card": NAMES[card]}
    return {"seat": event.seat}


HIGH_CARD = Ruleset(
    name="highcard",
    title="High Card",
    players=range(2, 4),
    options=(Option("hand_size", (3, 5), default=3, when_absent=3),),
    moves={"play": ("card",)},
    reasons=("card_not_held",),
    events=(Laid, Took),
    private_events=frozenset({Dealt}),
    deal_parts={"hands": True},
    deal=deal,
    preset=preset,
    opener=lambda number, seats, last_winner, last_round: last_winner,
    begin=lambda deal, opener, rules: [TurnBegan(opener or 0)],
    new_round=lambda deal, opener, rules: Round(deal["hands"], (0,) * len(deal["hands"])),
    decide=decide,
    evolve=evolve,
    turn=lambda round: (round.turn,),
    choices=lambda round, seat: ([Move("play", (card,)) for card in round.hands[seat]], round.hands[seat]),
    must_open_with=lambda round, seat: None,
    show_table=lambda round, sight: {
        "trick": names(card for card, _ in round.trick),
        "tricks": list(round.tricks),
    },
    show_seat=show_seat,
    show_event=show_event,
    move_behind=lambda shown: {"type": "play", "card": shown["card"]} if shown["type"] == "laid" else None,
)

"""The events that end a round of Tiến Lên: the last payments, the places and the points."""

from collections.abc import Iterator, Sequence

from cardshed.domain.events import Event, Payment, RoundEnded
from cardshed.domain.tienlen import instant_wins, scoring
from cardshed.domain.tienlen.house import House
from cardshed.domain.tienlen.round import Paid, Round, WonAtOnce


def pay_chop(round: Round) -> list[Event]:
    return [Paid(*round.chop)] if round.chop else []


def played_out(round: Round) -> list[Event]:
    players, sizes = len(round.hands), [hand.bit_count() for hand in round.hands]
    places = [
        scoring.place_of(seat, sizes, round.frozen, players) if sizes[seat] else round.out.index(seat) + 1
        for seat in range(players)
    ]
    due = [*([round.chop] if round.chop else []), *_for_hands(round)]
    return _end(round.house, places, round.payments, due)


def won_at_once(win: WonAtOnce, players: int, house: House) -> list[Event]:
    places = [1 if seat == win.seat else players for seat in range(players)]
    payers = [seat for seat in range(players) if seat != win.seat] if house.counts_cards else []
    due = [(seat, win.seat, instant_wins.HAND_SIZE, "instant_win") for seat in payers]
    return [win, *_end(house, places, (), due)]


def _for_hands(round: Round) -> Iterator[Payment]:
    """The frozen pay only now, since their leftovers would tell the others what cards are out of play."""
    house, players = round.house, len(round.hands)
    for seat, hand in enumerate(round.hands):
        is_frozen = bool(round.frozen >> seat & 1)
        payee = scoring.creditor(is_frozen, round.out[0], round.out[-1])
        debts = scoring.debts(hand, is_frozen, players, house.counts_cards, house.penalties)
        yield from ((seat, payee, owed, why) for owed, why in zip(debts, scoring.DEBTS, strict=True) if owed)


def _end(house: House, places: Sequence[int], paid: Sequence[Payment], due: Sequence[Payment]) -> list[Event]:
    payments = (*paid, *due)
    points = [scoring.points_for_place(place, len(places), house.counts_cards) for place in places]
    for payer, payee, amount, _ in payments:
        points[payer] -= amount
        points[payee] += amount
    return [*(Paid(*payment) for payment in due), RoundEnded(tuple(places), tuple(points), False, payments)]

"""When a round ends, how its players are placed, and what they pay for the cards that they are left with.

Plain functions on integers, like those in `rules`, because the search compiles them too.
"""

from collections.abc import Sequence

from cardshed.domain.seating import only_one, points_for
from cardshed.domain.tienlen.penalties import leftovers

DEBTS = ("cards", "leftovers", "frozen")
"""What each part of `debts` is for."""


def is_over(holding: int, counts_cards: bool) -> bool:
    """Asked when a player has gone out, and any frozen players have dropped out."""
    return counts_cards or only_one(holding)


def place_of(seat: int, sizes: Sequence[int], frozen: int, players: int) -> int:
    """For a seat that goes out or is left. Fewer cards are better, and a tie shares its worst place."""
    if frozen >> seat & 1:
        return players
    place = 0
    for other in range(players):
        place += sizes[other] <= sizes[seat] and not frozen >> other & 1
    return place


def points_for_place(place: int, players: int, counts_cards: bool) -> int:
    return 0 if counts_cards else points_for(place, players)


def debts(
    hand: int, is_frozen: bool, players: int, counts_cards: bool, penalties: bool
) -> tuple[int, int, int]:
    """What a seat pays for the hand that it holds at the end, in the order of DEBTS."""
    for_cards = hand.bit_count() if counts_cards else 0
    for_freezing = for_cards if counts_cards else players - 1
    return for_cards, leftovers(hand) if penalties else 0, for_freezing if is_frozen else 0


def creditor(is_frozen: bool, winner: int, last_out: int) -> int:
    """Who is paid those debts. Where cards are counted, the winner is also the last to go out."""
    return winner if is_frozen else last_out

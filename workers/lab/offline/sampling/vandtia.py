"""Guessing a deal of Vändtia, from what the seat remembers of each hand."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from random import Random
from typing import Any, TypeAlias

from cardshed.domain.cards import NAMES, Cards, parse_card
from cardshed.domain.events import Deal
from cardshed.domain.moves import Json
from cardshed.domain.vandtia.deal import decks_for
from cardshed.domain.vandtia.holding import includes, number_of_ranks
from cardshed.domain.vandtia.house import house_of
from cardshed.workers.bots.vandtia import RANK
from cardshed.workers.bots.vandtia_memory import Hand, Memory

Slot: TypeAlias = str | int
"""A place in the deal: its card's name or, while that is unseen, the mask of the ranks that it cannot be."""
_ANY_CARD: Slot = 0


def guesses(view: Mapping[str, Any], events: list[Json], chance: Random) -> Iterator[Deal | None]:
    """Without end. None is a guess that came to nothing."""
    memory = Memory(events, house_of(view["rules"]))
    if view["must_open_with"]:
        memory.opens_with(RANK[view["must_open_with"]])
    seats, rows = len(memory.hands), _rows(events, memory)
    slots = list(chain(*rows))
    unseen = Counter(NAMES * decks_for(seats, memory.house.deal_size)) - Counter(
        slot for slot in slots if isinstance(slot, str)
    )
    while True:
        if not (names := _filled(slots, list(unseen.elements()), chance)):
            yield None
            continue
        cards = map(parse_card, names)
        dealt: list[Cards] = [tuple(islice(cards, len(row))) for row in rows]
        hands, face_up, face_down = (tuple(dealt[layer * seats :][:seats]) for layer in range(3))
        yield {"hands": hands, "face_up": face_up, "face_down": face_down, "stock": dealt[-1]}


def _rows(events: list[Json], memory: Memory) -> list[list[Slot]]:
    """Each hand, each seat's face-up cards, each seat's face-down cards and the stock, as they were dealt."""
    dealt, drawn = events[1], [_drawn(hand) for hand in memory.hands]

    def take(seat: int, count: int, shown: Iterable[str] | None) -> list[Slot]:
        recalled = list(islice(drawn[seat], count))
        return recalled if shown is None else list(shown)

    hands = [take(seat, count, dealt["hands"][seat]) for seat, count in enumerate(dealt["counts"])]
    face_down = [[_ANY_CARD] * count for count in dealt["face_down"]]
    stock: list[Slot] = []
    for event in events:
        match event["type"]:
            case "drew":
                stock += take(event["seat"], event["count"], event["cards"])
            case "chanced":
                stock.append(event["card"])
            case "flipped":
                face_down[event["seat"]][event["position"]] = event["card"]
    return [*hands, *dealt["face_up"], *face_down, stock + [_ANY_CARD] * memory.stock]


def _drawn(hand: Hand) -> Iterator[Slot]:
    impossible = iter(hand.impossible)
    return (card or next(impossible) for card in hand.drawn)


def _filled(slots: list[Slot], unseen: list[str], chance: Random) -> list[str] | None:
    """The slots with the fewest choices draw first, so that the others seldom take what they need."""
    names = [slot if isinstance(slot, str) else "" for slot in slots]
    masks = {at: slot for at, slot in enumerate(slots) if isinstance(slot, int)}
    for at in sorted(masks, key=lambda at: -number_of_ranks(masks[at])):
        fitting = [card for card in unseen if not includes(masks[at], RANK[card])] if masks[at] else unseen
        if not fitting:
            return None
        names[at] = chance.choice(fitting)
        unseen.remove(names[at])
    return names

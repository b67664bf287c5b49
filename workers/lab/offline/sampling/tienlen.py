"""Guessing a deal of Tiến Lên. A pass is always free, so only the opening tells what a hand lacks."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from random import Random
from typing import Any

from cardshed.domain.cards import DECK, parse_card
from cardshed.domain.events import Deal
from cardshed.domain.moves import Json
from cardshed.domain.tienlen.deal import THREE_OF_SPADES


def guesses(view: Mapping[str, Any], events: list[Json], chance: Random) -> Iterator[Deal | None]:
    """Without end. None is a guess that came to nothing."""
    dealt = events[1]
    known = [set(map(parse_card, hand or ())) for hand in dealt["hands"]]
    for event in events:
        if event["type"] in ("played", "won_at_once"):
            known[event["seat"]].update(map(parse_card, event["cards"]))
    opener = next((event["seat"] for event in events if event["type"] == "opening_set"), None)
    lowest = 0 if opener is None else min(known[opener], default=0)
    unseen = sorted(set(DECK[lowest:]).difference(*known))
    one_set_aside = sum(dealt["counts"]) == len(DECK) - 1 and not (view["preset"] and view["round"] == 1)
    while True:
        cards = iter(chance.sample(unseen, len(unseen)))
        hands = tuple(
            (*hand, *islice(cards, size - len(hand)))
            for hand, size in zip(known, dealt["counts"], strict=True)
        )
        yield None if one_set_aside and THREE_OF_SPADES not in chain(*hands) else {"hands": hands}

"""Dealing Vändtia."""

from itertools import chain

from cardshed.domain.cards import DECK
from cardshed.domain.events import Deal, Event, PhaseBegan
from cardshed.domain.refusals import Invalid
from cardshed.domain.ruleset import Rules, Shuffle, check_preset

LAYERS = ("face_down", "face_up", "hands")


def decks_for(seats: int, deal_size: int) -> int:
    return 2 if seats * deal_size * len(LAYERS) > len(DECK) else 1


def deal(shuffle: Shuffle, seats: int, options: Rules) -> Deal:
    size = options["deal_size"]
    cards = iter(shuffle(DECK * decks_for(seats, size)))
    layers = {layer: tuple(tuple(next(cards) for _ in range(size)) for _ in range(seats)) for layer in LAYERS}
    return layers | {"stock": tuple(cards)}


def preset(deal: Deal, seats: int, options: Rules) -> Deal:
    size = options["deal_size"]
    layers = {layer: deal.get(layer) or ((),) * seats for layer in LAYERS}
    for layer in ("face_down", "face_up"):
        if len(layers[layer]) != seats or max(map(len, layers[layer])) > size:
            raise Invalid("deal", "vandtia-layer-wrong", layer=layer, size=size, seats=seats)
    stock = deal.get("stock", ())
    check_preset(layers["hands"], seats, chain(stock, *chain(*layers.values())), decks_for(seats, size))
    return layers | {"stock": stock}


def opener(number: int, seats: int, last_winner: int | None, last_round: object) -> int:
    """The round's first seat, from which a tie for the opening is settled."""
    return (number - 1) % seats


def begin(deal: Deal, opener: int | None, options: Rules) -> list[Event]:
    return [PhaseBegan("swap")]

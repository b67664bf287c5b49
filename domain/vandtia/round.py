"""A round of Vändtia: its state, and how events change it."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from domain.cards import Card, Cards, without
from domain.events import Deal, Event, OpeningSet, PhaseBegan, Readied, TurnBegan, WentOut
from domain.ruleset import Rules
from domain.seating import NO_SEAT, mask_of, members_of, put
from domain.vandtia import rules
from domain.vandtia.events import Burned, Chanced, Drew, Flipped, PickedUp, Played, Stacked, Swapped

_HOUSE_BITS = {
    "no_special_finish": rules.NO_SPECIAL_FINISH,
    "invisible_seven": rules.INVISIBLE_SEVEN,
    "voluntary_chance": rules.VOLUNTARY_CHANCE,
    "voluntary_pick_up": rules.VOLUNTARY_PICK_UP,
}


class Player(NamedTuple):
    hand: Cards
    face_up: tuple[Cards, ...]
    face_down: tuple[Card | None, ...]
    swaps: int = 0

    @property
    def face_up_cards(self) -> Cards:
        return tuple(chain(*self.face_up))

    @property
    def card_count(self) -> int:
        return len(self.hand) + sum(map(len, self.face_up)) + len(self.face_down) - self.face_down.count(None)


class Round(NamedTuple):
    house: int
    deal_size: int
    stacking: bool
    first_seat: int
    players: tuple[Player, ...]
    stock: Cards
    phase: str = "swap"
    ready: int = 0
    turn: int = NO_SEAT
    opening: int = rules.ANY_RANK
    pile: Cards = ()
    burned: int = 0
    out: tuple[int, ...] = ()
    turn_number: int = 0
    last_progress: int = 0
    """The last turn that drew a card, used a table card, burned the pile or put a player out."""
    empty_pick_ups: int = 0

    @property
    def remaining(self) -> int:
        return (1 << len(self.players)) - 1 & ~mask_of(self.out)


def house_of(options: Rules) -> int:
    return sum(bit for name, bit in _HOUSE_BITS.items() if options[name])


def holding(cards: Iterable[Card]) -> int:
    return sum(rules.holding_of(rules.rank_of(card), 1) for card in cards)


def pile_of(cards: Cards, house: int) -> int:
    pile = rules.EMPTY
    for card in cards[-15:]:  # the longest run that can lie unburned: three cards among invisible 7s
        pile = rules.lay(pile, rules.rank_of(card), 1, house)
    return pile


def by_rank(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=lambda card: (card + 4) % 52))


def new_round(deal: Deal, opener: int | None, options: Rules) -> Round:
    size = options["deal_size"]
    players = tuple(
        Player(
            hand,
            tuple(face_up[position : position + 1] for position in range(size)),
            face_down + (None,) * (size - len(face_down)),
        )
        for hand, face_up, face_down in zip(deal["hands"], deal["face_up"], deal["face_down"], strict=True)
    )
    return Round(house_of(options), size, options["stacking"], opener or 0, players, deal["stock"])


def turn(round: Round) -> tuple[int, ...]:
    return (round.turn,) if round.phase == "play" else members_of(round.remaining & ~round.ready)


def evolve(round: Round, event: Event) -> Round:
    match event:
        case TurnBegan():
            return round._replace(turn=event.seat, turn_number=round.turn_number + 1)
        case Played():
            return _played(round, event)
        case Drew(seat, cards):
            return round._replace(
                players=_take(round, seat, cards),
                stock=round.stock[len(cards) :],
                last_progress=round.turn_number,
            )
        case PickedUp(seat, cards):
            return round._replace(
                players=_take(round, seat, cards),
                pile=(),
                opening=rules.ANY_RANK,
                empty_pick_ups=0 if cards else round.empty_pick_ups + 1,
            )
        case Burned():
            return round._replace(pile=(), burned=round.burned + event.count, last_progress=round.turn_number)
        case Chanced():
            return _turned(round._replace(stock=round.stock[1:]), event.card)
        case Flipped(seat, position, card):
            player = round.players[seat]
            player = player._replace(face_down=put(player.face_down, position, None))
            return _turned(round._replace(players=put(round.players, seat, player)), card)
        case WentOut():
            return round._replace(out=(*round.out, event.seat), last_progress=round.turn_number)
    return _evolve_set_up(round, event)


def _evolve_set_up(round: Round, event: Event) -> Round:
    match event:
        case Swapped(seat, card, position, taken):
            hand, face_up, face_down, swaps = round.players[seat]
            hand, face_up = (*without(hand, [card]), taken), put(face_up, position, (card,))
            return round._replace(
                players=put(round.players, seat, Player(hand, face_up, face_down, swaps + 1))
            )
        case Stacked(seat, card, onto, position):
            giver = round.players[seat]
            players = put(round.players, seat, giver._replace(hand=without(giver.hand, [card])))
            piles = players[onto].face_up
            taker = players[onto]._replace(face_up=put(piles, position, (*piles[position], card)))
            return round._replace(players=put(players, onto, taker))
        case Readied():
            return round._replace(ready=round.ready | 1 << event.seat)
        case PhaseBegan():
            return round._replace(phase=event.phase, ready=0)
        case OpeningSet():
            return round._replace(opening=event.lowest)
    raise TypeError(f"Vändtia has no event {event.type}")


def _played(round: Round, event: Played) -> Round:
    hand, face_up, face_down, swaps = round.players[event.seat]
    if event.from_table:
        for card in event.cards:
            position = next(position for position, pile in enumerate(face_up) if card in pile)
            face_up = put(face_up, position, without(face_up[position], [card]))
    else:
        hand = without(hand, event.cards)
    return round._replace(
        players=put(round.players, event.seat, Player(hand, face_up, face_down, swaps)),
        pile=round.pile + event.cards,
        opening=rules.ANY_RANK,
        empty_pick_ups=0,
        last_progress=round.turn_number if event.from_table else round.last_progress,
    )


def _turned(round: Round, card: Card) -> Round:
    return round._replace(pile=(*round.pile, card), empty_pick_ups=0, last_progress=round.turn_number)


def _take(round: Round, seat: int, cards: Cards) -> tuple[Player, ...]:
    hand, face_up, face_down, swaps = round.players[seat]
    return put(round.players, seat, Player(hand + cards, face_up, face_down, swaps))

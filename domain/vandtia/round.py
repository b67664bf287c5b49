"""A round of Vändtia: its state, and how events change it."""

from collections.abc import Iterable
from functools import reduce
from itertools import chain
from typing import NamedTuple

from cardshed.domain.cards import DECK, Card, Cards, without
from cardshed.domain.events import Deal, Event, OpeningSet, PhaseBegan, Readied, TurnBegan, WentOut
from cardshed.domain.ruleset import Rules
from cardshed.domain.seating import NO_SEAT, mask_of, members_of, put
from cardshed.domain.vandtia import rules
from cardshed.domain.vandtia.events import (
    Burned,
    Chanced,
    Drew,
    Flipped,
    KeptTurn,
    PickedUp,
    Played,
    PositionRepeated,
    Skipped,
    Stacked,
    Swapped,
)
from cardshed.domain.vandtia.holding import NO_RANK, holding_of, rank_of
from cardshed.domain.vandtia.house import House, house_of
from cardshed.domain.vandtia.pile import BURNING_RUN, EMPTY, lay

RANK_OF = [rank_of(card) for card in DECK]
_ALONE = [holding_of(rank, 1) for rank in RANK_OF]
_ORDER = [(card + 4) % len(DECK) for card in DECK]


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


class Position(NamedTuple):
    """How things stood when a turn began."""

    turn: int
    players: tuple[Player, ...]
    pile: Cards

    def repeats(self, other: "Position") -> bool:
        return (
            self.turn == other.turn
            and len(self.pile) == len(other.pile)
            and all(rank_of(now) == rank_of(then) for now, then in zip(self.pile, other.pile, strict=True))
            and all(
                now.hand is then.hand or holding(now.hand) == holding(then.hand)
                for now, then in zip(self.players, other.players, strict=True)
            )
        )


class Round(NamedTuple):
    # What a play changes comes first, and what a new turn changes last, so the rest is copied in one piece.
    players: tuple[Player, ...]
    pile: Cards
    opening: int
    empty_pick_ups: int
    table_cards_used: int

    house: House
    first_seat: int
    stock: Cards
    phase: str = "swap"
    ready: int = 0
    burned: int = 0
    out: tuple[int, ...] = ()

    turn: int = NO_SEAT
    progress: int | None = None
    """The measure of it when this turn began."""
    positions: tuple[Position, ...] = ()
    """Those since the last progress, up to this turn's."""

    @property
    def remaining(self) -> int:
        return (1 << len(self.players)) - 1 & ~mask_of(self.out)

    @property
    def idle_turns(self) -> int:
        """How many turns in a row have ended without progress."""
        return max(len(self.positions) - 1, 0)

    @property
    def times_seen(self) -> int:
        """How often this turn's position has come up since the last progress."""
        now, times = self.positions[-1], 1
        seat, laid, held = now.turn, len(now.pile), len(now.players[now.turn].hand)
        for then in self.positions[:-1]:
            # Sizes tell nearly all of them apart, and far sooner.
            if len(then.pile) == laid and len(then.players[seat].hand) == held:
                times += now.repeats(then)
        return times


_UNPLAYED, _TURN = map(Round._fields.index, ("house", "turn"))


def holding(cards: Iterable[Card]) -> int:
    return sum(map(_ALONE.__getitem__, cards))


def pile_of(cards: Cards, house: House) -> int:
    """The pile as the rules read it. Nothing matters below the longest run that can lie unburned."""
    start, visible = len(cards), 0
    while start and visible < BURNING_RUN - 1:
        start -= 1
        visible += not _ALONE[cards[start]] & house.invisible
    return _laid(tuple(map(RANK_OF.__getitem__, cards[start:])), house)


def _laid(ranks: tuple[int, ...], house: House) -> int:
    return reduce(lambda pile, rank: lay(pile, rank, 1, house), ranks, EMPTY)


def by_rank(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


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
    return Round(players, (), NO_RANK, 0, 0, house_of(options), opener or 0, deal["stock"])


def turn(round: Round) -> tuple[int, ...]:
    return (round.turn,) if round.phase == "play" else members_of(round.remaining & ~round.ready)


def evolve(round: Round, event: Event) -> Round:
    match event:
        case TurnBegan():
            return _turn_began(round, event.seat)
        case Played():
            return _played(round, event)
        case Drew(seat, cards):
            return round._replace(players=_take(round, seat, cards), stock=round.stock[len(cards) :])
        case PickedUp(seat, cards):
            return round._replace(
                players=_take(round, seat, cards),
                pile=(),
                opening=NO_RANK,
                empty_pick_ups=0 if cards else round.empty_pick_ups + 1,
            )
        case Burned():
            return round._replace(pile=(), burned=round.burned + event.count)
        case Chanced():
            return _turned(round._replace(stock=round.stock[1:]), event.card)
        case Flipped(seat, position, card):
            player = round.players[seat]
            player = player._replace(face_down=put(player.face_down, position, None))
            players, used = put(round.players, seat, player), round.table_cards_used + 1
            return _turned(round._replace(players=players, table_cards_used=used), card)
        case WentOut():
            return round._replace(out=(*round.out, event.seat))
        case Skipped() | KeptTurn() | PositionRepeated():
            return round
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


def _turn_began(round: Round, seat: int) -> Round:
    progress = rules.progress(len(round.stock), round.table_cards_used, round.burned, round.remaining)
    earlier = round.positions if progress == round.progress else ()
    positions = (*earlier, Position(seat, round.players, round.pile))
    return Round._make((*round[:_TURN], seat, progress, positions))


def _played(round: Round, event: Played) -> Round:
    hand, face_up, face_down, swaps = round.players[event.seat]
    if event.from_table:
        for card in event.cards:
            position = next(position for position, pile in enumerate(face_up) if card in pile)
            face_up = put(face_up, position, without(face_up[position], [card]))
    else:
        hand = without(hand, event.cards)
    players = put(round.players, event.seat, Player(hand, face_up, face_down, swaps))
    used = round.table_cards_used + len(event.cards) * event.from_table
    return Round._make((players, round.pile + event.cards, NO_RANK, 0, used, *round[_UNPLAYED:]))


def _turned(round: Round, card: Card) -> Round:
    return round._replace(pile=(*round.pile, card), empty_pick_ups=0)


def _take(round: Round, seat: int, cards: Cards) -> tuple[Player, ...]:
    hand, face_up, face_down, swaps = round.players[seat]
    return put(round.players, seat, Player(hand + cards, face_up, face_down, swaps))

"""What a round of Vändtia has shown of each hand, to anyone who paid attention."""

from cardshed.domain.moves import Json
from cardshed.domain.vandtia import rules
from cardshed.domain.vandtia.holding import EVERY_RANK, NO_RANK, includes, only, ranks_below
from cardshed.domain.vandtia.house import House
from cardshed.domain.vandtia.pile import ranks_that_go_on
from cardshed.domain.vandtia.show import RANK_NAMES
from cardshed.workers.bots.vandtia import RANK

_TOP = {None: NO_RANK} | {name: rank for rank, name in RANK_NAMES.items()}
# The odds that a seat plays as `greedy` does, and how they grow for as long as it does nothing else.
_GREEDY_ODDS, _FOR_READY, _FOR_A_PLAY = 0.4, 8, 1.3
_SURE = 1_000


class Hand:
    def __init__(self, size: int) -> None:
        self.known: list[str] = []
        # For each unseen card, the longest held first: masks of the ranks it cannot be, and is unlikely to be.
        self.impossible: list[int] = []
        self.unlikely: list[int] = []
        self.drawn: list[str | None] = []
        """Each card that came unseen, in order: None while it is held, and then what it may have been."""
        self.greedy_odds = _GREEDY_ODDS
        self.draw(size)

    def draw(self, count: int) -> None:
        self.drawn += [None] * count
        self.impossible += [0] * count
        self.unlikely += [0] * count

    def give(self, card: str) -> None:
        if card in self.known:
            self.known.remove(card)
            return
        # The longest held has the most ruled out, so taking it leaves the most room for the others.
        held = [at for at, shown in enumerate(self.drawn) if shown is None]
        self.drawn[held[_take_first(self.impossible, RANK[card])]] = card
        _take_first(self.unlikely, RANK[card])

    def lacks(self, ranks: int) -> None:
        self.impossible = [mask | ranks for mask in self.impossible]

    def passed_over(self, ranks: int) -> None:
        """The seat did not play these ranks, though `greedy` would have if it held them."""
        self.unlikely = [mask | ranks for mask in self.unlikely]
        if self.greedy_odds:
            seen_to_differ = any(includes(ranks, RANK[card]) for card in self.known)
            self.greedy_odds = 0 if seen_to_differ else min(self.greedy_odds * _FOR_A_PLAY, _SURE)


def _take_first(masks: list[int], rank: int) -> int:
    index = next((index for index, mask in enumerate(masks) if not includes(mask, rank)), -1)
    del masks[index]
    return index


class Memory:
    def __init__(self, events: list[Json], house: House) -> None:
        self.house = house
        self.hands: list[Hand] = []
        self.laid: list[str] = []
        """The cards on the pile."""
        self.burned: list[str] = []
        self.fitting = EVERY_RANK
        """The ranks that the seat in turn is known to have been free to play."""
        self.opener: int | None = None
        """Who has yet to make the first play."""
        self.on_table: list[int] = []
        self.first_seat = self.empty_pick_ups = self.stock = 0
        for event in events:
            if recall := getattr(self, "_on_" + event["type"], None):
                recall(event)

    def _on_round_began(self, event: Json) -> None:
        self.first_seat = event["opener"] or 0

    def _on_dealt(self, event: Json) -> None:
        self.hands = [Hand(size) for size in event["counts"]]
        self.on_table = [
            len(up) + down for up, down in zip(event["face_up"], event["face_down"], strict=True)
        ]
        self.stock = event["stock"]

    def _on_swapped(self, event: Json) -> None:
        self._on_stacked(event)
        self.hands[event["seat"]].known.append(event["taken"])

    def _on_stacked(self, event: Json) -> None:
        hand = self.hands[event["seat"]]
        hand.give(event["card"])
        hand.greedy_odds = 0
        if "onto" in event:
            self.on_table[event["onto"]] += 1

    def _on_readied(self, event: Json) -> None:
        self.hands[event["seat"]].greedy_odds *= _FOR_READY

    def _on_opening_set(self, event: Json) -> None:
        self.opener = event["seat"]

    def opens_with(self, rank: int) -> None:
        """Nobody holds a rank that would open before this one, and a tie goes round from the first seat."""
        ordinary, seats = ~self.house.special, len(self.hands)
        earlier = ordinary & ranks_below(rank) if includes(ordinary, rank) else ordinary | ranks_below(rank)
        order = [(self.first_seat + step) % seats for step in range(seats)]
        for seat, hand in enumerate(self.hands):
            hand.lacks(earlier | only(rank) if seat in order[: order.index(self.opener or 0)] else earlier)

    def _on_drew(self, event: Json) -> None:
        self.hands[event["seat"]].draw(event["count"])
        self.stock -= event["count"]

    def _on_played(self, event: Json) -> None:
        cards, hand = event["cards"], self.hands[event["seat"]]
        rank, ordinary = RANK[cards[0]], ~self.house.special
        cheaper = ordinary & (ranks_below(rank) if includes(ordinary, rank) else EVERY_RANK)
        if event["from"] == "hand":
            for card in cards:
                hand.give(card)
            hand.passed_over(self.fitting & (cheaper | ordinary & only(rank)))
        else:
            self.on_table[event["seat"]] -= len(cards)
        if self.opener is not None:
            self.opens_with(rank)
        self._lay(cards, event)

    def _on_chanced(self, event: Json) -> None:
        self._did_not_play(event["seat"], rules.may_chance(True, len(self.laid), 1, self.house))
        self.stock -= 1
        self._turn_over(event)

    def _on_flipped(self, event: Json) -> None:
        self.on_table[event["seat"]] -= 1
        self._turn_over(event)

    def _on_picked_up(self, event: Json) -> None:
        if self.fitting:
            self._did_not_play(event["seat"], rules.may_pick_up(True, len(self.laid), self.house))
        self.hands[event["seat"]].known += event["cards"]
        self.empty_pick_ups = 0 if event["cards"] else self.empty_pick_ups + 1
        self.laid, self.fitting, self.opener = [], EVERY_RANK, None

    def _on_burned(self, event: Json) -> None:
        self.burned += self.laid
        self.laid, self.fitting = [], EVERY_RANK

    def _turn_over(self, event: Json) -> None:
        self._lay([event["card"]], event)
        if not event["fits"]:
            self.fitting = 0  # the pick-up that follows says nothing of the hand

    def _lay(self, cards: list[str], event: Json) -> None:
        self.laid += cards
        self.fitting = (
            ranks_that_go_on(_TOP[event["top"]], self.house) if "top" in event else self.house.special
        )
        self.opener, self.empty_pick_ups = None, 0

    def _did_not_play(self, seat: int, may_hold_one: bool) -> None:
        hand = self.hands[seat]
        left = len(hand.known) + len(hand.impossible) + self.on_table[seat] + self.stock
        allowed = sum(only(rank) for rank in RANK_NAMES if rules.may_part_with(rank, 1, left, self.house))
        (hand.passed_over if may_hold_one else hand.lacks)(self.fitting & allowed)

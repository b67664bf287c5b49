"""What a round of Vändtia has shown of each hand, to anyone who paid attention."""

from domain.moves import Json
from domain.vandtia import rules
from domain.vandtia.rules import count_of, holding_of
from workers.bots.vandtia import RANK

# The odds that a seat plays as `greedy` does, and how they grow for as long as it does nothing else.
_PLAIN_ODDS, _FOR_READY, _FOR_A_PLAY = 0.4, 8, 1.3
_SURE = 1_000


class Hand:
    def __init__(self, size: int) -> None:
        self.known: list[str] = []
        # For each unseen card, the longest held first: masks of the ranks it cannot be, and is unlikely to be.
        self.impossible = [0] * size
        self.unlikely = [0] * size
        self.plain_odds = _PLAIN_ODDS

    def draw(self, count: int) -> None:
        self.impossible += [0] * count
        self.unlikely += [0] * count

    def give(self, card: str) -> None:
        if card in self.known:
            self.known.remove(card)
            return
        for masks in (self.impossible, self.unlikely):
            fitting = (index for index, mask in enumerate(masks) if not count_of(mask, RANK[card]))
            del masks[next(fitting, -1)]

    def lacks(self, ranks: int) -> None:
        self.impossible = [mask | ranks for mask in self.impossible]

    def passed_over(self, ranks: int) -> None:
        """The seat did not play these ranks, though a plain player who held them would have."""
        self.unlikely = [mask | ranks for mask in self.unlikely]
        if self.plain_odds:
            seen_to_differ = any(count_of(ranks, RANK[card]) for card in self.known)
            self.plain_odds = 0 if seen_to_differ else min(self.plain_odds * _FOR_A_PLAY, _SURE)


class Memory:
    def __init__(self, events: list[Json], house: int) -> None:
        self.house = house
        self.hands: list[Hand] = []
        self.laid: list[str] = []
        """The cards on the pile."""
        self.burned: list[str] = []
        self.pile = rules.EMPTY
        self.opening = False
        self.first_seat = self.idle = self.empty_pick_ups = 0
        for event in events:
            if event["type"] == "turn_began":
                self.idle += 1
            elif recall := _RECALL.get(event["type"]):
                recall(self, event)

    def round_began(self, event: Json) -> None:
        self.first_seat = event["opener"] or 0

    def dealt(self, event: Json) -> None:
        self.hands = [Hand(size) for size in event["counts"]]

    def swapped(self, event: Json) -> None:
        self.stacked(event)
        self.hands[event["seat"]].known.append(event["taken"])

    def stacked(self, event: Json) -> None:
        hand = self.hands[event["seat"]]
        hand.give(event["card"])
        hand.plain_odds = 0

    def readied(self, event: Json) -> None:
        self.hands[event["seat"]].plain_odds *= _FOR_READY

    def opening_set(self, event: Json) -> None:
        self.opening = True

    def drew(self, event: Json) -> None:
        self.hands[event["seat"]].draw(event["count"])
        self.idle = 0

    def played(self, event: Json) -> None:
        cards, hand = event["cards"], self.hands[event["seat"]]
        rank, ordinary = RANK[cards[0]], ~rules.special_ranks(self.house)
        special = rules.is_special(rank, self.house)
        if event["from"] == "hand":
            for card in cards:
                hand.give(card)
            up_to_it = -1 if special else holding_of(rank + 1, 1) - 1
            hand.passed_over(rules.fitting_ranks(self.pile, self.house) & ordinary & up_to_it)
        else:
            self.idle = 0
        if self.opening:
            for other in self.hands:
                other.lacks(ordinary & (-1 if special else holding_of(rank, 1) - 1))
        self._lay(cards)

    def chanced(self, event: Json) -> None:
        self._could_not_play(event["seat"], rules.VOLUNTARY_CHANCE)
        self.flipped(event)

    def flipped(self, event: Json) -> None:
        self.idle = 0
        self._lay([event["card"]])
        if not event["fits"]:
            self.pile = rules.BURNED  # so that the pick-up which follows says nothing of the hand

    def picked_up(self, event: Json) -> None:
        if self.pile != rules.BURNED:
            self._could_not_play(event["seat"], rules.VOLUNTARY_PICK_UP | rules.NO_SPECIAL_FINISH)
        self.hands[event["seat"]].known += event["cards"]
        self.empty_pick_ups = 0 if event["cards"] else self.empty_pick_ups + 1
        self.laid, self.pile, self.opening = [], rules.EMPTY, False

    def burned_pile(self, event: Json) -> None:
        self.burned += self.laid
        self.laid, self.pile, self.idle = [], rules.EMPTY, 0

    def went_out(self, event: Json) -> None:
        self.idle = 0

    def _lay(self, cards: list[str]) -> None:
        self.laid += cards
        self.pile = rules.lay(self.pile, RANK[cards[0]], len(cards), self.house)
        self.opening, self.empty_pick_ups = False, 0

    def _could_not_play(self, seat: int, unless: int) -> None:
        hand = self.hands[seat]
        fitting = rules.fitting_ranks(self.pile, self.house)
        (hand.passed_over if self.house & unless else hand.lacks)(fitting)


_RECALL = {
    "round_began": Memory.round_began,
    "dealt": Memory.dealt,
    "swapped": Memory.swapped,
    "stacked": Memory.stacked,
    "readied": Memory.readied,
    "opening_set": Memory.opening_set,
    "drew": Memory.drew,
    "played": Memory.played,
    "chanced": Memory.chanced,
    "flipped": Memory.flipped,
    "picked_up": Memory.picked_up,
    "burned": Memory.burned_pile,
    "went_out": Memory.went_out,
}

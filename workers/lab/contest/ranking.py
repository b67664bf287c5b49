"""From the rounds to a ranking. A round is scored as a tournament's table is, among the entrants that are ranked."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, permutations
from statistics import fmean
from typing import NamedTuple

from cardshed.domain.tournament.scoring import WHOLE, Finish, ranked, shares
from cardshed.workers.lab.arena.results import interval
from cardshed.workers.lab.contest.batch import KEPT_FAILING, WITHDRAWN, WORST_ROUNDS, Fault, Played, Results
from cardshed.workers.lab.contest.entrants import Entrant


class Hand(NamedTuple):
    """One entrant's part in a round."""

    played: Played
    seat: int

    @property
    def place(self) -> int:
        return self.played.places[self.seat]

    @property
    def points(self) -> int:
        return self.played.points[self.seat]

    @property
    def cards(self) -> tuple[int, int]:
        """The same for all who were dealt these cards."""
        return self.played.round.deal, self.seat

    @property
    def fault(self) -> Fault | None:
        return next((fault for fault in self.played.faults if fault.seat == self.seat), None)


class Duel(NamedTuple):
    share: float
    """Of their rounds together, those that it ended ahead in. A tie counts half."""
    rounds: int


@dataclass
class Standing:
    entrant: Entrant
    hands: list[Hand] = field(default_factory=list)
    out: str = ""
    """Why it is ranked last, if it is."""
    rank: int = 0
    by_deal: dict[int, list[int]] = field(default_factory=dict)
    """Its rounds' scores, in parts of `WHOLE`."""
    score: float | None = None
    interval: Sequence[float] = ()
    is_clear_of_next: bool | None = None
    duels: dict[str, Duel] = field(default_factory=dict)
    """By the other's name."""
    worst: list[tuple[Hand, float]] = field(default_factory=list)
    """Of the rounds that it finished, each with the mean place of all who had those cards."""

    @property
    def first_place_rate(self) -> float:
        return fmean(hand.place == 1 for hand in self.hands)

    @property
    def mean_points(self) -> float:
        return fmean(hand.points for hand in self.hands)

    @property
    def faults(self) -> Counter[str]:
        return Counter(fault.kind for hand in self.hands if (fault := hand.fault))

    @property
    def first_faults(self) -> list[Hand]:
        """Of each kind."""
        first: dict[str, Hand] = {}
        for hand in self.hands:
            if hand.fault and hand.fault.kind != WITHDRAWN:
                first.setdefault(hand.fault.kind, hand)
        return list(first.values())


def rank(entrants: Sequence[Entrant], results: Results, seats: int) -> list[Standing]:
    """Best first. Those that are out share the last rank."""
    standings = [Standing(entrant, out=results.out.get(who, "")) for who, entrant in enumerate(entrants)]
    for played in results.rounds:
        for seat, who in enumerate(played.round.seats):
            if who is not None:
                standings[who].hands.append(Hand(played, seat))
    for standing in standings:
        if 2 * standing.faults.total() > len(standing.hands):
            standing.out = standing.out or KEPT_FAILING
    ranking = {who: standing for who, standing in enumerate(standings) if not standing.out}
    _score(ranking, results.rounds, seats)
    _find_worst(list(ranking.values()))

    merits = {who: (one.score or 0, one.mean_points if one.hands else 0) for who, one in ranking.items()}
    ordered = []
    for who, place, _ in ranked(merits):
        ranking[who].rank = place
        ordered.append(ranking[who])
    for better, worse in pairwise(ordered):
        better.is_clear_of_next = _is_clear(better, worse)
    out = [standing for standing in standings if standing.out]
    for standing in out:
        standing.rank = len(ordered) + 1
    return ordered + out


def _score(ranking: Mapping[int, Standing], rounds: Sequence[Played], seats: int) -> None:
    duels: dict[tuple[int, int], list[int]] = defaultdict(list)
    for (deal, seated), places, points, _, _ in rounds:
        finishes = [
            Finish(who, places[seat], points[seat])
            for seat, who in enumerate(seated)
            if who is not None and who in ranking
        ]
        if len(finishes) < 2:
            continue
        for finish, share in zip(finishes, shares(finishes), strict=True):
            ranking[finish.who].by_deal.setdefault(deal, []).append(share)
        for one, other in permutations(finishes, 2):
            duels[one.who, other.who].append(shares([one, other])[0])
    for (who, rival), won in duels.items():
        ranking[who].duels[ranking[rival].entrant.name] = Duel(fmean(won) / WHOLE, len(won))
    for standing in ranking.values():
        if deals := list(standing.by_deal.values()):
            standing.score = fmean(share for deal in deals for share in deal) / WHOLE
            standing.interval = interval([[share / WHOLE for share in deal] for deal in deals], seats, 0, 1)


def _is_clear(better: Standing, worse: Standing) -> bool:
    """By their difference on each deal. Their scores are not independent, so their own intervals cannot tell."""
    leads = [
        [(fmean(scores) - fmean(worse.by_deal[deal])) / WHOLE]
        for deal, scores in better.by_deal.items()
        if deal in worse.by_deal
    ]
    return interval(leads, 1, -1, 1)[0] > 0


def _find_worst(standings: Sequence[Standing]) -> None:
    """By place and points. Of equals, those come first in which others did best with the same cards."""
    places: dict[tuple[int, int], list[int]] = defaultdict(list)
    for standing in standings:
        for hand in standing.hands:
            places[hand.cards].append(hand.place)
    for standing in standings:
        lost = (hand for hand in standing.hands if hand.played.story and not hand.fault and hand.place > 1)
        usual = [(hand, fmean(places[hand.cards])) for hand in lost]
        standing.worst = sorted(usual, key=lambda one: (-one[0].place, one[0].points, one[1]))[:WORST_ROUNDS]

"""The schedule takes luck out, and the ranking claims no more than the rounds show."""

from collections import Counter
from itertools import combinations

import pytest

from cardshed.workers.lab.contest.batch import Fault, Played, Results
from cardshed.workers.lab.contest.entrants import Entrant
from cardshed.workers.lab.contest.ranking import rank
from cardshed.workers.lab.contest.schedule import Round, batches

LONG = pytest.mark.long


def hands(rounds):
    return [(who, deal, seat) for deal, seats in rounds for seat, who in enumerate(seats) if who is not None]


@pytest.mark.parametrize(
    ("entrants", "seats"),
    [(2, 4), (5, 4), (8, 4), (6, 2), *(pytest.param(n, 4, marks=LONG) for n in (12, 13, 30, 61))],
)
def test_all_have_every_hand_meet_about_equally_and_no_batch_repeats_a_deal_for_anyone(entrants, seats):
    planned = batches(range(entrants), seats, 1_000, seed=1)
    rounds = [round for batch in planned for round in batch]
    assert {len(round.seats) for round in rounds} == {seats}
    assert sorted(hands(rounds)) == [
        (who, deal, seat)
        for who in range(entrants)
        for deal in range(1_000 // seats)
        for seat in range(seats)
    ]
    for batch in planned:
        assert max(Counter(hand[:2] for hand in hands(batch)).values()) == 1
        assert len({hand[0] for hand in hands(batch)}) <= 40
    met = Counter(pair for round in rounds for pair in combinations(sorted(set(round.seats) - {None}), 2))
    mean = met.total() / len(met)
    assert len(met) == entrants * (entrants - 1) // 2
    assert all(abs(count - mean) <= max(0.15 * mean, 26) for count in met.values())


def test_byes_leave_everyone_the_same_number_of_rounds():
    played = Counter(who for batch in batches(range(5), 2, 40, seed=1) for who, _, _ in hands(batch))
    assert played == dict.fromkeys(range(5), 40)


def standings(orders, out=None, failing=()):
    """Each deal's rounds, as the order in which the entrants finished."""
    rounds = [
        Played(
            Round(deal, tuple(None if name == "-" else "abcd".index(name) for name in order)),
            tuple(range(1, len(order) + 1)),
            (0,) * len(order),
            tuple(Fault(seat, "crashed", "") for seat, name in enumerate(order) if name in failing),
        )
        for deal, in_deal in enumerate(orders)
        for order in in_deal
    ]
    entrants = [Entrant(name) for name in sorted(set(orders[0][0]) - {"-"})]
    return {one.entrant.name: one for one in rank(entrants, Results(rounds, out or {}), len(orders[0]))}


def test_a_round_is_scored_among_those_that_are_ranked():
    for ranked in (standings([["adb-c"]], out={3: "kept failing"}), standings([["adb-c"]], failing="d")):
        assert [(name, one.rank, one.score, one.out) for name, one in ranked.items()] == [
            ("a", 1, 1, ""),
            ("b", 2, 0.5, ""),
            ("c", 3, 0, ""),
            ("d", 4, None, "kept failing"),
        ]
        assert ranked["b"].duels == {"a": (0, 1), "c": (1, 1)}


def test_equals_share_a_rank_and_cannot_be_told_apart():
    ranked = standings([["abc", "bac"]] * 50)
    assert [(one.rank, one.is_clear_of_next) for one in ranked.values()] == [(1, False), (1, True), (3, None)]


def test_the_rounds_of_one_deal_count_as_one_observation():
    winners = ["ab"] * 58 + ["ba"] * 42
    alike = standings([[order] * 4 for order in winners])["a"]
    apart = standings([[order] for order in winners * 4])["a"]
    assert (alike.score, alike.is_clear_of_next, apart.is_clear_of_next) == (0.58, False, True)
    assert alike.interval == pytest.approx([0.482, 0.675], abs=0.001)


def test_neighbours_whose_intervals_overlap_are_told_apart_by_the_deals_that_they_shared():
    ranked = standings([["abcd"]] * 12 + [["cdab"]] * 3)
    assert ranked["a"].interval[0] < ranked["b"].interval[1]
    assert (list(ranked)[:2], ranked["a"].is_clear_of_next) == (["a", "b"], True)

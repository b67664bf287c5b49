"""The seating of a stage: its tables, its bye, and how few meetings it repeats."""

import random
from collections import Counter
from itertools import combinations, product

import pytest

from cardshed.domain.tournament.seating import FORMATS, KNOCKOUT, ROTATION, SWISS, Seating, seat, table_sizes


class Field:
    """Entrants and their history. Every seating made here is checked against the rules."""

    def __init__(self, size, seats):
        self.order = list(range(1, size + 1))
        self.seats = seats
        self.met = {entrant: [] for entrant in self.order}
        self.byes = dict.fromkeys(self.order, 0)

    def seat(self, format):
        seating = seat(format, self.order, self.seats, self.met, self.byes)
        everyone = [entrant for table in seating.tables for entrant in table]
        if seating.bye is not None:
            everyone.append(seating.bye)
            assert seating.bye in self.due_a_bye()
        assert sorted(everyone) == sorted(self.order)
        assert sorted(map(len, seating.tables), reverse=True) == table_sizes(len(self.order), self.seats)
        return seating

    def play(self, format):
        seating = self.seat(format)
        self.meet(*seating.tables)
        if seating.bye is not None:
            self.byes[seating.bye] += 1
        return seating

    def meet(self, *tables):
        for table in tables:
            for a, b in combinations(table, 2):
                self.met[a].append(b)
                self.met[b].append(a)
        return self

    def due_a_bye(self):
        fewest = min(self.byes[entrant] for entrant in self.order)
        return [entrant for entrant in self.order if self.byes[entrant] == fewest]

    def repeats(self, tables):
        return sum(self.met[a].count(b) for table in tables for a, b in combinations(table, 2))

    def times_met(self):
        return {self.met[a].count(b) for a, b in combinations(self.order, 2)}

    def fewest_repeats(self, waiting, sizes):
        """Tries every seating of those waiting."""
        if not waiting:
            return 0
        first, *rest = waiting
        costs = []
        for size in set(sizes):
            left = list((Counter(sizes) - Counter([size])).elements())
            for others in combinations(rest, size - 1):
                later = self.fewest_repeats([entrant for entrant in rest if entrant not in others], left)
                costs.append(self.repeats([(first, *others)]) + later)
        return min(costs)


def with_a_past(size, seats, seed):
    """A field in no order, with uneven meetings and byes, and two entrants who have left."""
    chance = random.Random(seed)
    field = Field(size + 2, seats)
    field.meet(*(chance.sample(field.order, 2) for _ in range(chance.randrange(size, size * size + 1))))
    field.byes = {entrant: chance.randrange(1, 3) for entrant in field.order}
    field.order = chance.sample(field.order, size)
    return field


@pytest.mark.parametrize("seats", range(2, 9))
def test_tables_are_few_and_even_and_a_bye_is_the_last_resort(seats):
    for entrants in range(2, 100):
        sizes = table_sizes(entrants, seats)
        assert entrants - sum(sizes) == (seats == 2 and entrants % 2)
        assert (len(sizes) - 1) * seats < sum(sizes)
        assert 2 <= min(sizes) <= max(sizes) <= min(seats, min(sizes) + 1)


def check_against_every_seating(format, field):
    sizes = table_sizes(len(field.order), field.seats)
    byes = [None] if sum(sizes) == len(field.order) else field.due_a_bye()
    byes = byes[:1] if format == KNOCKOUT else byes[::-1]
    costs = {bye: field.fewest_repeats([n for n in field.order if n != bye], sizes) for bye in byes}
    seating = field.seat(format)
    assert field.repeats(seating.tables) == min(costs.values())
    if format != ROTATION:
        assert seating.bye == min(costs, key=costs.get)


@pytest.mark.parametrize("format", FORMATS)
def test_a_small_field_repeats_no_more_than_it_must(format):
    for size in range(2, 11):
        for seats in range(2, 9):
            check_against_every_seating(format, with_a_past(size, seats, f"{format} {size} {seats}"))


@pytest.mark.long
@pytest.mark.parametrize(("size", "seats"), [*product((11, 12), range(2, 9)), *product((13, 14), (2, 5, 7))])
def test_up_to_fourteen_repeat_no_more_than_they_must(size, seats):
    check_against_every_seating(FORMATS[(size + seats) % 3], with_a_past(size, seats, f"{size} {seats}"))


@pytest.mark.parametrize(
    ("format", "size", "seats", "tables", "bye"),
    [
        (SWISS, 10, 4, ((1, 2, 3, 4), (5, 6, 7), (8, 9, 10)), None),
        (SWISS, 5, 2, ((1, 2), (3, 4)), 5),
        (SWISS, 15, 5, ((1, 2, 3, 4, 5), (6, 7, 8, 9, 10), (11, 12, 13, 14, 15)), None),
        (KNOCKOUT, 7, 4, ((1, 4, 5), (2, 3, 6, 7)), None),
        (KNOCKOUT, 7, 2, ((2, 7), (3, 6), (4, 5)), 1),
        (KNOCKOUT, 16, 4, ((1, 8, 9, 16), (2, 7, 10, 15), (3, 6, 11, 14), (4, 5, 12, 13)), None),
    ],
)
def test_swiss_keeps_like_places_together_and_knockout_spreads_the_best(format, size, seats, tables, bye):
    assert Field(size, seats).seat(format) == Seating(tables, bye)


@pytest.mark.parametrize("size", [8, 40])
def test_a_repeat_is_avoided_by_swapping_neighbours(size):
    plain = Field(size, 2).seat(SWISS).tables
    assert Field(size, 2).meet((1, 2)).seat(SWISS).tables == ((1, 3), (2, 4), *plain[2:])

    tables = Field(size, 2).meet((size - 1, size)).seat(SWISS).tables
    assert tables == (*plain[:-2], (size - 3, size - 1), (size - 2, size))

    tables = Field(size, 2).meet((1, size)).seat(KNOCKOUT).tables
    assert tables == ((1, size - 1), (2, size), *Field(size, 2).seat(KNOCKOUT).tables[2:])


@pytest.mark.parametrize("size", [7, 21])
def test_the_swiss_bye_leaves_the_lowest_placed_only_to_save_a_repeat(size):
    field = Field(size, 2).meet((size - 2, size - 1))
    seating = field.seat(SWISS)
    assert (seating.bye, field.repeats(seating.tables)) == (size, 0)

    field = Field(size, 2).meet(*((3, other) for other in field.order if other != 3))
    assert field.seat(SWISS).bye == 3
    field.byes[3] = field.byes[size] = 1
    assert field.seat(SWISS).bye == size - 1


@pytest.mark.parametrize("size", [7, 21])
def test_the_knockout_bye_goes_to_the_best_who_is_due_one(size):
    field = Field(size, 2).meet(*((3, other) for other in range(4, size + 1)), (3, 1), (3, 2))
    field.byes[1] = 1
    seating = field.seat(KNOCKOUT)
    assert seating.bye == 2
    assert seating.tables[0] == (1, size)


@pytest.mark.parametrize("size", [*range(2, 13), 15, 18, 31, 50])
def test_a_rotation_of_two_seats_is_a_round_robin(size):
    field = Field(size, 2)
    for _ in range(size if size % 2 else size - 1):
        field.play(ROTATION)
    assert field.times_met() == {1}
    assert set(field.byes.values()) == {size % 2}


@pytest.mark.parametrize(("size", "seats", "stages"), [(6, 2, 5), (7, 2, 7), (9, 3, 4), (16, 4, 5)])
def test_a_rotation_plays_a_perfect_schedule_and_then_again(size, seats, stages):
    field = Field(size, seats)
    for times in (1, 2):
        for _ in range(stages):
            field.play(ROTATION)
        assert field.times_met() == {times}


@pytest.mark.parametrize(("size", "seats"), [(25, 5), (49, 7)])
def test_a_rotation_has_perfect_schedules_for_larger_squares(size, seats):
    field = Field(size, seats)
    for _ in range(seats + 1):
        field.play(ROTATION)
    assert field.times_met() == {1}


@pytest.mark.parametrize(
    ("size", "seats"),
    [(6, 4), (8, 4), (10, 3), *(pytest.param(size, 4, marks=pytest.mark.long) for size in (12, 18, 30))],
)
def test_in_any_rotation_everyone_meets_about_equally_often(size, seats):
    field = Field(size, seats)
    for _ in range(30):
        field.play(ROTATION)
    assert max(field.times_met()) - min(field.times_met()) <= 3


def with_a_hidden_seating(size, seats, share_met, seed):
    """Many pairs have met, but one seating has no repeat. If it has a bye, the lowest placed has it."""
    chance = random.Random(seed)
    field = Field(size, seats)
    hidden = chance.sample(field.order[: size - size % seats], size - size % seats)
    table_of = {entrant: index // seats for index, entrant in enumerate(hidden)}
    apart = [(a, b) for a, b in combinations(field.order, 2) if table_of.get(a) != table_of.get(b)]
    return field.meet(*chance.sample(apart, int(share_met * len(apart))))


@pytest.mark.parametrize(("size", "seats", "share_met"), [(20, 2, 0.85), (24, 4, 0.5), (30, 3, 0.6)])
def test_a_larger_field_finds_a_hidden_seating_without_repeats(size, seats, share_met):
    for seed, format in enumerate(FORMATS * 3):
        field = with_a_hidden_seating(size, seats, share_met, seed)
        assert field.repeats(field.seat(format).tables) == 0


def test_a_larger_swiss_field_leaves_its_order_only_to_save_repeats():
    for seed in range(10):
        field = with_a_hidden_seating(21, 2, 0.7, seed)
        tables, bye = field.seat(SWISS)
        assert (bye, field.repeats(tables)) == (21, 0)
        for one, other in combinations(tables, 2):
            a, b, c, d = sorted(one + other)
            assert one == (a, b) or field.repeats([(a, b), (c, d)]) > 0


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("seats", [2, 4])
def test_people_may_come_and_go(format, seats):
    chance = random.Random(seats)
    field = Field(30, seats)
    for size in (2, 21, 3, 30, 9, 17, 25):
        field.order = chance.sample(sorted(field.met), size)
        tables, bye = field.play(format)
        assert field.order[0] in (*tables[0], bye)


def test_the_seating_depends_on_places_and_not_on_numbers():
    field = with_a_past(17, 4, "numbers")
    met = {-7 * n: [-7 * other for other in reversed(others)] for n, others in field.met.items()}
    renumbered = seat(SWISS, [-7 * n for n in field.order], 4, met, dict.fromkeys(met, 0))
    assert renumbered.tables == tuple(tuple(-7 * n for n in table) for table in field.seat(SWISS).tables)


def test_an_unknown_format_is_refused():
    with pytest.raises(ValueError, match="unknown format: 'league'"):
        Field(4, 2).seat("league")


@pytest.mark.long
def test_two_thousand_play_fifty_stages_at_tables_of_eight_without_a_repeat():
    chance = random.Random(8)
    field = Field(2000, 8)
    score = dict.fromkeys(field.order, 0)
    for _ in range(50):
        for table in field.play(SWISS).tables:
            for beaten, entrant in enumerate(chance.sample(table, len(table))):
                score[entrant] += beaten
        field.order.sort(key=score.get, reverse=True)
    assert all(len(set(others)) == len(others) for others in field.met.values())

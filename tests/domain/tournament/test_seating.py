"""The seating of a stage: its tables, its bye, and how few meetings it repeats."""

import random
from collections import Counter
from itertools import combinations

import pytest

from cardshed.domain.tournament.seating import FORMATS, KNOCKOUT, ROTATION, seat, table_sizes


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
    for size in range(2, 10):
        for seats in range(2, 9):
            check_against_every_seating(format, with_a_past(size, seats, f"{format} {size} {seats}"))


@pytest.mark.long
@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("size", range(10, 15))
def test_up_to_fourteen_repeat_no_more_than_they_must(size, seats):
    check_against_every_seating(FORMATS[(size + seats) % 3], with_a_past(size, seats, f"{size} {seats}"))

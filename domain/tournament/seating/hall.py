"""A seating in the making, which can tell at once what a swap would cost."""

from collections.abc import Mapping, Sequence

from cardshed.domain.tournament.seating.plans import Tables


class Hall:
    def __init__(self, plan: Tables, meetings: Sequence[Mapping[int, int]], bye: int | None) -> None:
        """Gives each chair in turn to the best placed of those who add the fewest repeats there."""
        size = len(meetings)
        self.plan = plan
        self.meetings = meetings
        self.sitter = [0] * size  # the place of whoever is in each chair
        self.bye_chair = next((chairs[0] for chairs in plan if len(chairs) == 1), None)
        self.repeats = 0
        # How often each place has met those at a chair's table. The chairs of a table share one list.
        self.known: list[list[int]] = [[]] * size
        for chairs in plan:
            known = [0] * size
            for chair in chairs:
                self.known[chair] = known

        waiting = [place for place in range(size) if place != bye]
        for chair, known in enumerate(self.known):
            if bye is not None and chair == self.bye_chair:
                self._sit(bye, chair)
            else:
                place = min(waiting, key=known.__getitem__)
                waiting.remove(place)
                self._sit(place, chair)

    def tables(self) -> Tables:
        return [[self.sitter[chair] for chair in chairs] for chairs in self.plan]

    def change(self, one: int, other: int) -> int:
        """The repeats that a swap of those in two chairs would add."""
        here, there = self.known[one], self.known[other]
        if here is there:
            return 0
        a, b = self.sitter[one], self.sitter[other]
        return here[b] + there[a] - here[a] - there[b] - 2 * self.meetings[a].get(b, 0)

    def swap(self, one: int, other: int) -> None:
        a, b = self._rise(one), self._rise(other)
        self._sit(b, one)
        self._sit(a, other)

    def _sit(self, place: int, chair: int) -> None:
        known = self.known[chair]
        self.sitter[chair] = place
        self.repeats += known[place]
        for opponent, times in self.meetings[place].items():
            known[opponent] += times

    def _rise(self, chair: int) -> int:
        known, place = self.known[chair], self.sitter[chair]
        self.repeats -= known[place]
        for opponent, times in self.meetings[place].items():
            known[opponent] -= times
        return place

"""Playing a batch of rounds, in which each entrant keeps one process for as long as it does not fail."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from cardshed.domain.moves import Json
from cardshed.domain.table.commands import Occupant, bot_occupant
from cardshed.workers.lab.arena.entrants import player
from cardshed.workers.lab.arena.faults import Broken, CannotStart, Late
from cardshed.workers.lab.arena.round import Lapse, dealt, play_round
from cardshed.workers.lab.contest.counters import Counters
from cardshed.workers.lab.contest.entrants import Entrant
from cardshed.workers.lab.contest.runner import Runner
from cardshed.workers.lab.contest.schedule import Round
from cardshed.workers.lab.contest.settings import Contest
from cardshed.workers.lab.offline.game import Game
from cardshed.workers.lab.offline.levels import level_bot
from cardshed.workers.lab.offline.turns import NamedBot

FILLER = "greedy"
WORST_ROUNDS = 3
MAX_FAULTS_IN_A_ROW = 10
CANNOT_START, KEPT_FAILING = "cannot start", "kept failing"
WITHDRAWN = "withdrawn"
"""The kind of fault of an entrant that was not asked, since it had kept failing."""


class Fault(NamedTuple):
    seat: int
    kind: str
    what: str
    printed: str = ""
    """For the move that failed."""


class Story(NamedTuple):
    """All that is needed to show a round."""

    game: Game
    printed: dict[int, str]
    """By the index of the entry that the move, or the fault, led to."""


class Played(NamedTuple):
    round: Round
    places: tuple[int, ...]
    points: tuple[int, ...]
    faults: tuple[Fault, ...]
    story: Story | None = None


class Results(NamedTuple):
    rounds: list[Played]
    out: dict[int, str]
    """Why entrants are to be ranked last."""


class Batch:
    def __init__(
        self, contest: Contest, entrants: Sequence[Entrant], counters: Counters, scratch: Path
    ) -> None:
        self._contest, self._entrants, self._counters, self._scratch = contest, entrants, counters, scratch
        self._runners: dict[int, Runner] = {}
        self._faults_in_a_row: Counter[int] = Counter()
        self._out: dict[int, str] = {}

    def play(self, rounds: Sequence[Round]) -> Results:
        played: list[Played] = []
        with self._running(who for round in rounds for who in round.seats):
            self._out = dict.fromkeys(filter(self._counters.holds_up, self._runners), KEPT_FAILING)
            for round in rounds:
                played.append(self._play(round))
                self._counters.add_round()
        return Results(_with_few_stories(played), self._out)

    def try_out(self, entrant: int) -> Results:
        """Against fillers, until it gets through a round or is out. Deals below zero are none of the contest's."""
        seats, played = (entrant, *[None] * (self._contest.seats - 1)), []
        with self._running(seats):
            runner = self._runners[entrant]
            for deal in count(-1, -1):
                played.append(self._play(Round(deal, seats)))
                if isinstance(runner.fault, CannotStart) or (self._out and not runner.has_answered):
                    self._out[entrant] = CANNOT_START
                if self._out or (runner.has_answered and not self._faults_in_a_row[entrant]):
                    break
        return Results(_with_few_stories(played) if self._out else [], self._out)

    @contextmanager
    def _running(self, seated: Iterable[int | None]) -> Iterator[None]:
        with (
            TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True) as folder,
            ExitStack() as stops,
        ):
            for who in set(seated):
                if who is not None and self._entrants[who].file:
                    self._runners[who] = Runner(self._contest, self._entrants[who], Path(folder))
                    stops.callback(self._runners[who].stop)
            yield

    def _play(self, round: Round) -> Played:
        contest = self._contest
        seated = [self._occupant(who, seat) for seat, who in enumerate(round.seats)]
        story = Story(dealt(contest.game, contest.rules, seated, f"contest {contest.seed} {round.deal}"), {})
        if story.game.over:  # won as it was dealt, so it tells nothing of any entrant
            return Played(round, tuple(story.game.places), tuple(story.game.points), ())
        lineup = [self._bot(round, seat, story) for seat in range(contest.seats)]
        lapses = {lapse.seat: lapse for lapse in play_round(story.game, lineup, crashes_forfeit=True)}
        faults = [
            fault
            for seat, who in enumerate(round.seats)
            if who is not None and who in self._runners and (fault := self._judge(who, lapses.get(seat)))
        ]
        return Played(round, tuple(story.game.places), tuple(story.game.points), tuple(faults), story)

    def _occupant(self, who: int | None, seat: int) -> Occupant:
        if who is None:
            return bot_occupant(FILLER)
        name, _, file, _ = self._entrants[who]
        return player(name, seat) if file else bot_occupant(name)

    def _bot(self, round: Round, seat: int, story: Story) -> NamedBot:
        who = round.seats[seat]
        if who is None or who not in self._runners:
            level = FILLER if who is None else self._entrants[who].name
            chance = random.Random(f"chance {self._contest.seed} {round.deal} {seat}")
            return NamedBot(level, level_bot(level, chance))
        runner = self._runners[who]

        def play(view: Json, events: list[Json]) -> Any:
            if who in self._out:
                raise Broken("was not asked, since it had kept failing")
            try:
                return runner(view, events)
            finally:
                if runner.printed:
                    story.printed[len(story.game.record.entries)] = runner.printed

        return NamedBot(self._entrants[who].source, play)  # its name could be a level's

    def _judge(self, who: int, lapse: Lapse | None) -> Fault | None:
        """Note how a round went for an entrant, which may put it out."""
        if lapse and who in self._out:
            return Fault(lapse.seat, WITHDRAWN, lapse.what)
        runner, seconds = self._runners[who], self._contest.limits.move_seconds
        self._faults_in_a_row[who] = self._faults_in_a_row[who] + 1 if lapse else 0
        lost, runner.seconds_lost = runner.seconds_lost, 0
        is_late = isinstance(runner.fault, Late | CannotStart) and lost >= seconds  # a crash never is
        self._counters.add_time(who, lost if is_late else 0)
        if self._counters.holds_up(who) or self._faults_in_a_row[who] == MAX_FAULTS_IN_A_ROW:
            self._out[who] = KEPT_FAILING
        if not lapse:
            return None
        if lapse.kind == "illegal":
            runner.drop_unread()
        if lapse.kind in ("late", "hung"):
            return Fault(lapse.seat, "late", f"took over {seconds:g} s for a move", runner.printed)
        return Fault(lapse.seat, lapse.kind, runner.readable(lapse.what), runner.printed)


def _with_few_stories(rounds: Sequence[Played]) -> list[Played]:
    """Only the report needs stories: each entrant's first fault of each kind, and the worst of its other rounds."""
    first_faults: dict[tuple[int | None, str], int] = {}
    results: dict[int | None, list[tuple[int, int, int]]] = defaultdict(list)
    for index, (round, places, points, faults, story) in enumerate(rounds):
        kinds = {fault.seat: fault.kind for fault in faults}
        for seat, who in enumerate(round.seats):
            if seat in kinds:
                first_faults.setdefault((who, kinds[seat]), index)
            elif who is not None and story:
                results[who].append((-places[seat], points[seat], index))
    kept = {
        *first_faults.values(),
        *(result[-1] for own in results.values() for result in sorted(own)[:WORST_ROUNDS]),
    }
    return [played if index in kept else played._replace(story=None) for index, played in enumerate(rounds)]

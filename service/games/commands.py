"""Running a command: load the table, decide, append if nothing else has, and tell whoever should know."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cardshed.domain.events import Entry
from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.agenda import agenda
from cardshed.domain.table.commands import Act, Close, Command, Join, Leave, Moment, Occupant
from cardshed.domain.table.decide import create, decide
from cardshed.domain.table.events import Created, Reserved
from cardshed.domain.table.evolve import evolve, table_before
from cardshed.domain.table.state import Table
from cardshed.domain.table.view import Views
from cardshed.service import clock
from cardshed.service.games import work
from cardshed.service.games.budgets import Budgets
from cardshed.service.games.store.appends import Appends, Steps
from cardshed.service.games.store.retention import Retention
from cardshed.service.games.store.retries import Receipt, Retry
from cardshed.service.games.store.streams import Head, Streams
from cardshed.service.games.store.transfers import Transfers
from cardshed.service.limits import Caller, sizes
from cardshed.service.limits.usage import Owner
from cardshed.service.metrics import Metrics
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis.heartbeat import SILENCE
from cardshed.service.schedule import fair_queue
from cardshed.service.schedule.jobs import Job
from cardshed.service.schedule.pending import Schedule

_MAX_TRIES = 100


class IdTaken(Exception):
    """A game with the id of a new one exists. Random ids never meet, but a rematch's is not random."""


class Step:
    """A table after a command. What all its viewers share is built once."""

    __slots__ = ("_earlier", "_first", "_views", "entry", "table")

    def __init__(self, table: Table, entry: Entry | None = None) -> None:
        self.table = table
        self.entry = entry
        self._views: Views | None = None
        self._earlier: Views | None = None
        self._first: tuple[str | None, Json]
        """Whoever moved asks first, for their reply, and then again for their stream."""

    def follow(self, earlier: "Step") -> None:
        """Its views may then reuse parts of that step's."""
        self._earlier = earlier._views or earlier._earlier

    def view(self, player: str | None) -> Json:
        if self._views is None:
            self._views, self._earlier = Views(self.table, earlier=self._earlier), None
            self._first = player, self._views.of(player)
        return self._first[1] if player == self._first[0] else self._views.of(player)


@dataclass
class Games:
    streams: Streams
    appends: Appends
    transfers: Transfers
    budgets: Budgets
    retention: Retention
    schedule: Schedule
    metrics: Metrics
    on_append: Callable[[Step, Head], None] | None = None
    caller: Caller | None = None
    """Who is charged for what is stored. Without one, an address at the table is."""

    def moment_at(self, table: Table, command: Command | None = None) -> Moment:
        """Like `moment`, and tells the rules whether the game is out of room."""
        now, budgets = moment(table.at), self.budgets
        # A spent budget must not keep people from their own seats. Newcomers are refused before they get here.
        is_out = budgets.is_nearly_full if isinstance(command, Join) else budgets.is_out_of_room
        return now._replace(out_of_room=True) if is_out(table, self.caller) else now

    def table(self, id: str) -> Table:
        return self.streams.head(id).table

    def create(
        self,
        setup: Created,
        occupants: Sequence[Occupant | None],
        retry: Retry | None = None,
        guests: Sequence[Reserved] = (),
    ) -> Step:
        entry = create(setup, occupants, moment(), guests)
        step = self.store(None, [(entry, evolve(table_before(entry), entry))], retry)
        if step is None:
            raise IdTaken
        return step

    def run(self, id: str, command_for: Callable[[Table], Command], retry: Retry | None = None) -> Step:
        """Run a command and, if a bot is next, call a worker."""
        streams = self.streams
        guess = streams.cached(id)
        for _ in range(_MAX_TRIES):
            head = guess or streams.head(id)
            try:
                command = command_for(head.table)
                entry = decide(head.table, command, self.moment_at(head.table, command))
                if self.caller and not isinstance(command, Leave | Close):  # anyone may always go
                    self.budgets.slow_down_if_spent(self.caller)
            except Refused:
                if not guess:
                    if earlier := self.recall(id, retry):
                        return earlier
                    raise
            else:
                if step := self.store(head, [(entry, evolve(head.table, entry))], retry):
                    if step.entry and isinstance(command, Act):
                        self.count_moves(step.table)
                    return step
            guess = None
        raise Refused("unavailable", "table-too-busy")

    def recall(self, id: str, retry: Retry | None) -> Step | None:
        """What the first try of a request produced, if this is not the first."""
        receipt = self.appends.recall(id, retry)
        return Step(self.streams.table_at(*receipt)) if receipt else None

    def is_archived(self, table: Table) -> bool:
        return table.is_over and self.transfers.size_to_revive(table.id) > 0

    def revive(self, table: Table) -> None:
        """At the caller's cost, or a few small requests could bring all their years of games back into Redis."""
        if self.caller and (size := self.transfers.size_to_revive(table.id)):
            with self.budgets.paying(self.caller, sizes.of_revival(size)):
                self.transfers.revive(table.id)

    def call_worker(self, table: Table) -> None:
        if work.needs_worker_now(table):
            # The move is stored and must be acknowledged; the sweeper makes up for a job that is not.
            with suppress(*UNAVAILABLE):
                self.schedule.queue.offer(*self._job(table))

    def count_moves(self, table: Table, moves: int = 1) -> None:
        self.metrics.count(f"moves {table.setup.game}", moves)

    def store(self, before: Head | None, steps: Steps, retry: Retry | None = None) -> Step | None:
        """Append what was decided on a head, all or nothing, and call a worker if one is needed now.

        None if the game has gone on from there.
        """
        entry, table = steps[-1]
        if before and not table.is_over and self.budgets.must_close(table, self.caller):
            entry = decide(table, Close(table.host), moment(table.at))
            table = evolve(table, entry)
            steps = [*steps, (entry, table)]
        items = agenda(table, self.retention.current())
        needs_worker = work.is_any_urgent(items, table)
        # Otherwise it is the append that tells whose addresses the job counts against.
        at_once = needs_worker and self.schedule.queue.is_with_games and self.budgets.knows_owners(table)
        offer = fair_queue.terms(*self._job(table)) if at_once else ()
        meter = self.budgets.meter(table, self.caller, is_new=before is None)
        outcome = self.appends.append(before, steps, work.first_due(items), retry, meter, offer)
        if isinstance(outcome, Receipt):
            return Step(self.streams.table_at(*outcome))
        if outcome is None:
            # It may have been archived, and the next try needs its stream.
            if before and before.table.is_over:
                self.transfers.revive(table.id)
            return None
        self.streams.remember(outcome)
        step = Step(table, entry)
        if self.on_append:
            self.on_append(step, outcome)
        if needs_worker and not offer:
            self.call_worker(table)
        return step

    def _job(self, table: Table) -> tuple[Job, list[Owner], int]:
        return work.job_for(table), self.budgets.owners(table, self.caller), work.cost(table)


def moment(last: int = 0) -> Moment:
    """Time never runs backwards between machines that differ a little, but follows a clock that steps back."""
    now = clock.now()
    return Moment(last if 0 < last - now <= SILENCE else now, secrets.token_hex(32))

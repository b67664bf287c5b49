"""Running a tournament's command: load it, decide, append if nothing else has, and call a worker if one is needed."""

from contextlib import suppress
from dataclasses import dataclass

from cardshed.domain.refusals import Refused
from cardshed.domain.table.clock import NO_OUTAGE, Outage
from cardshed.domain.tournament.agenda import Item, agenda
from cardshed.domain.tournament.commands import Command
from cardshed.domain.tournament.decide import create, decide
from cardshed.domain.tournament.events import Created
from cardshed.domain.tournament.evolve import evolve
from cardshed.domain.tournament.state import Tournament
from cardshed.service import clock
from cardshed.service.games.commands import moment
from cardshed.service.games.store.appends import Appends
from cardshed.service.games.store.retention import Retention
from cardshed.service.games.store.retries import Receipt, Retry
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.schedule.pending import LEASES, Schedule
from cardshed.service.settings import DAY
from cardshed.service.tournaments.budget import TournamentBudget
from cardshed.service.tournaments.store import TournamentStore

_MAX_TRIES = 100
_LOCK_SECONDS = 5


@dataclass
class Tournaments:
    store: TournamentStore
    appends: Appends
    budget: TournamentBudget
    retention: Retention
    schedule: Schedule

    def get(self, id: str) -> Tournament:
        return self.store.head(id).tournament

    def recall(self, id: str, retry: Retry | None) -> Tournament | None:
        """What the first try of a request acted on, as it stands now."""
        receipt = self.appends.recall(id, retry)
        return self.get(receipt.id) if receipt else None

    def create(self, setup: Created, retry: Retry | None = None) -> Tournament:
        entry = create(setup, clock.now())
        tournament = evolve(None, entry)
        outcome = self.store.append(None, entry, tournament, self.due(self.agenda(tournament)), retry)
        return self.get(outcome.id) if isinstance(outcome, Receipt) else tournament

    def run(self, id: str, command: Command, retry: Retry | None = None) -> Tournament:
        tournament = self.execute(id, command, retry)
        if self.agenda(tournament).at <= max(tournament.at, clock.now()):
            with suppress(*UNAVAILABLE):  # the command is stored, and the sweeper makes up for the job
                self.call_worker(id)
        return tournament

    def execute(self, id: str, command: Command, retry: Retry | None = None) -> Tournament:
        """Like `run`, for the worker that sees to what follows."""
        lock = self.store.lock(id)
        if lock.acquire(timeout=_LOCK_SECONDS):
            try:
                for _ in range(_MAX_TRIES):
                    if tournament := self.recall(id, retry) or self._try(id, command, retry):
                        return tournament
            finally:
                lock.release()
        raise Refused("unavailable", "usual-unavailable")

    def call_worker(self, id: str) -> None:
        self.schedule.queue.offer(Job(Kind.TOURNAMENTS, id), [self.budget.owner(id)])

    def agenda(self, tournament: Tournament, outage: Outage = NO_OUTAGE) -> Item:
        return agenda(tournament, self.retention.current().idle_days, outage)

    def due(self, item: Item) -> int:
        """When the sweeper is to call a worker. That is at least daily, which keeps the organiser's address known."""
        now = clock.now()
        return now + LEASES[Kind.TOURNAMENTS] if item.at <= now else min(item.at, now + 1_000 * DAY)

    def _try(self, id: str, command: Command, retry: Retry | None) -> Tournament | None:
        head = self.store.head(id)
        entry = decide(head.tournament, command, moment(head.tournament.at))
        if not entry.events:
            if retry:  # or the same request could undo what is done after it
                self.appends.keep_receipt(id, entry.version, retry)
            return head.tournament
        after = evolve(head.tournament, entry)
        outcome = self.store.append(head, entry, after, self.due(self.agenda(after)), retry)
        return self.get(id) if isinstance(outcome, Receipt) else outcome and after

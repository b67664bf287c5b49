"""The service in one process, on fakeredis, with a clock and workers that the test drives."""

from collections import defaultdict, deque
from contextlib import suppress
from itertools import count
from types import SimpleNamespace

import fakeredis
import httpx
import pytest
from sqlalchemy import delete

from cardshed.service import clock
from cardshed.service.api.app import create_app
from cardshed.service.database.connection import PATIENT, Database
from cardshed.service.database.facts import UPGRADES
from cardshed.service.database.tables import FACTS
from cardshed.service.games.store.whole_games import ARCHIVE_AFTER
from cardshed.service.redis import heartbeat
from cardshed.service.schedule.fair_queue import QUEUES
from cardshed.service.schedule.jobs import Kind
from cardshed.service.settings import Settings
from cardshed.service.wiring import Services
from cardshed.workers.bots import search
from cardshed.workers.jobs import later, pace, tables
from cardshed.workers.jobs.faults import JobFailed
from cardshed.workers.runtime import dispatch
from cardshed.workers.runtime.chores import Chores
from cardshed.workers.runtime.sweeper import Sweeper
from tests.support import databases
from tests.support.api import Caller, http_to


class Shed:
    def __init__(self, redis, monkeypatch, **settings):
        self.redis = redis
        self.now = clock.now()
        url = databases.paired_with(redis)
        # A busy machine can keep PostgreSQL from answering for longer than a server waits.
        database = Database(url, PATIENT) if url.startswith("postgresql") else None
        self.services = Services(Settings("", url, **{"rate_limits": False, **settings}), redis, database)
        self.app = create_app(self.services)
        self.http = self.http_from("127.0.0.1")
        self.spectator = Caller(self.http)
        # The worker has a cache of its own, as another process would.
        self.worker = Services(self.services.settings, redis, self.services.database)
        monkeypatch.setattr(clock, "now", lambda: self.now)
        self.sweeper = Sweeper(self.worker)
        self.chores = Chores(self.worker)
        self.held = []
        self._monkeypatch = monkeypatch
        monkeypatch.setattr(
            later, "after", lambda seconds, action: self.held.append((self.now + 1000 * seconds, action))
        )
        monkeypatch.setattr(search, "is_ready", lambda: True)  # it is then loaded when first used
        # Bots think by a clock that ticks when it is read, so a busy machine changes no slice and no hold.
        ticks = SimpleNamespace(monotonic=count(step=0.0005).__next__)
        for module in (pace, tables):
            monkeypatch.setattr(module, "time", ticks)
        monkeypatch.setattr(pace, "_overruns", defaultdict(deque))

    def http_from(self, address):
        return http_to("http://shed", transport=httpx.WSGITransport(self.app, remote_addr=address))

    def player(self, name="North"):
        return Caller(self.http, name)

    def work(self):
        """Sweep, then do jobs until none is left. What is held for under half a second is not waited for."""
        self.sweeper.sweep()
        while self.do_job() or self.release(self.now + 500):
            pass
        self.chores.queue_due(Kind.ARCHIVING)
        self.chores.queue_expiry()
        while self.do_job():
            pass

    def archive(self):
        """Let every game that is over go to the database."""
        self.wait(ARCHIVE_AFTER / 1_000)
        self.chores.queue_due(Kind.ARCHIVING)
        while self.do_job():
            pass

    def before_upgrades(self):
        """A worker that finds no upgrade done, as on a store of an earlier format."""
        with self.services.database.writing() as transaction:
            transaction.run(delete(FACTS).where(FACTS.c.name.in_(UPGRADES)))
        return Services(self.services.settings, self.redis, self.services.database)

    def do_job(self):
        """The next in the fair queue, without RQ."""
        self._monkeypatch.setattr(dispatch, "process_services", lambda: self.worker)
        queue = self.worker.schedule.queue
        for role, names in QUEUES.items():
            if any(map(queue.length, names)):
                job = queue.take(role, 1)
                if job.kind in (Kind.TURNS, Kind.TABLES):
                    dispatch.attend(self.worker, job)
                else:
                    with suppress(JobFailed):
                        dispatch.run(job.kind, job.subject, *job.progress)
                return True
        return False

    def release(self, until):
        due, self.held = (
            [held for held in self.held if held[0] <= until],
            [held for held in self.held if held[0] > until],
        )
        for _, action in due:
            action()
        return bool(due)

    def wait(self, seconds):
        self.now += round(seconds * 1000)

    def beat(self):
        for role in (heartbeat.API, heartbeat.WORKERS):
            self.services.heartbeat.beat(role, self.now)


@pytest.fixture
def make_shed(monkeypatch):
    made, ours = [], []

    def make(redis=None, **settings):
        made.append(Shed(redis or fakeredis.FakeRedis(protocol=2), monkeypatch, **settings))
        if not redis:  # another Redis may outlast the test, and its database with it
            ours.append(made[-1].redis.database_url)
        return made[-1]

    yield make
    for shed in made:
        shed.services.database.close()
    for url in ours:
        databases.give_back(url)


@pytest.fixture
def shed(make_shed):
    return make_shed()


@pytest.fixture
def north(shed):
    return shed.player("North")


@pytest.fixture
def south(shed):
    return shed.player("South")

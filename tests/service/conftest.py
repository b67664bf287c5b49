"""The service in one process, on fakeredis, with a clock and workers that the test drives."""

import fakeredis
import httpx
import pytest
from rq import SimpleWorker
from rq.serializers import JSONSerializer

from service import clock
from service.api.app import create_app
from service.api.call import Api
from service.services import Services
from service.settings import Settings
from service.store import heartbeat
from tests.support.api import Caller, http_to
from workers import jobs, sweeper


class Shed:
    def __init__(self, redis, monkeypatch, **settings):
        self.redis = redis
        self.now = clock.now()
        self.services = Services(Settings("", **{"rate_limits": False, **settings}), redis)
        self.app = create_app(Api.on(self.services))
        self.http = self.http_from("127.0.0.1")
        self.spectator = Caller(self.http)
        # The worker has a cache of its own, as another process would.
        self.worker = Services(self.services.settings, redis)
        monkeypatch.setattr(clock, "now", lambda: self.now)
        monkeypatch.setattr(jobs, "process_services", lambda: self.worker)

    def http_from(self, address):
        return http_to("http://shed", transport=httpx.WSGITransport(self.app, remote_addr=address))

    def player(self, name="North"):
        return Caller(self.http, name)

    def work(self):
        """Sweep, then run jobs until none is left."""
        sweeper.sweep(self.worker, self.now)
        worker = SimpleWorker(
            self.worker.jobs.queues.values(), connection=self.redis, serializer=JSONSerializer
        )
        worker.subscribe = worker._install_signal_handlers = lambda: None
        worker.work(burst=True, logging_level="ERROR")

    def wait(self, seconds):
        self.now += round(seconds * 1000)

    def beat(self):
        for role in (heartbeat.API, heartbeat.WORKERS):
            self.services.heartbeat.beat(role, self.now)


@pytest.fixture
def make_shed(monkeypatch):
    return lambda redis=None, **settings: Shed(
        redis or fakeredis.FakeRedis(protocol=2), monkeypatch, **settings
    )


@pytest.fixture
def shed(make_shed):
    return make_shed()


@pytest.fixture
def north(shed):
    return shed.player("North")


@pytest.fixture
def south(shed):
    return shed.player("South")

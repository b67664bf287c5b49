import os
import random
import secrets

import pytest
from hypothesis import HealthCheck, settings

from tests.support.processes import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# The developer's own settings must not point a test at their games.
for name in [name for name in os.environ if name.startswith("CARDSHED_")]:
    del os.environ[name]
os.environ["CARDSHED_WORKERS"] = "1"


@pytest.fixture(autouse=True)
def _seeded(request, monkeypatch):
    """In this process, a test gets the same deals, ids and tokens every time. A real server's stay random."""
    chance = random.Random(request.node.nodeid)
    monkeypatch.setattr(secrets, "token_bytes", lambda size=None: chance.randbytes(size or 32))
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)
    random.seed(chance.random())


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`cardshed serve`, shared by all tests that leave its processes alone."""
    with Server(tmp_path_factory.mktemp("server"), "--workers", 2) as running:
        yield running

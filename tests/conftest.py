import os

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


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`cardshed serve`, shared by all tests that leave its processes alone."""
    with Server(tmp_path_factory.mktemp("server"), "--workers", 2) as running:
        yield running

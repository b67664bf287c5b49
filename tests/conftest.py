import pytest
from hypothesis import HealthCheck, settings

from tests.support.processes import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`cardshed serve`, shared by all tests that leave its processes alone."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running

import pytest

from tests.support.api import Caller, http_to


@pytest.fixture
def http(server):
    with http_to(server.url) as client:
        yield client


@pytest.fixture
def north(http):
    return Caller(http, "North")


@pytest.fixture
def south(http):
    return Caller(http, "South")

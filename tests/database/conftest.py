import pytest

from tests.service.conftest import make_shed, north, shed, south  # noqa: F401
from tests.support import databases


@pytest.fixture(autouse=True, params=databases.BACKENDS)
def backend(request, monkeypatch):
    """Each test here runs on both, unless it is marked with `databases.only_on`."""
    monkeypatch.setattr(databases, "backend", request.param)
    return request.param

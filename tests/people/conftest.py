import pytest

from tests.service.conftest import make_shed, north, shed, south  # noqa: F401


@pytest.fixture
def east(shed):  # noqa: F811
    return shed.player("East")

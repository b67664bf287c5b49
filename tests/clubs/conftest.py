import pytest

from tests.clubs.society import found
from tests.service.conftest import make_shed, north, shed, south  # noqa: F401


@pytest.fixture
def club(north, south):  # noqa: F811
    """North organises it, and South is a member."""
    return found(north, south)

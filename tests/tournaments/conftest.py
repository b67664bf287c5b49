from tests.service.conftest import make_shed, north, shed, south  # noqa: F401

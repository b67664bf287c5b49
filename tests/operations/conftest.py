from contextlib import ExitStack

import pytest

from tests.support.processes import RedisServer


@pytest.fixture
def run():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def real(run, tmp_path):
    return run(RedisServer(tmp_path / "redis"))

import gc
import os
import pkgutil
import random
import secrets
from importlib import import_module

import pytest
from flask import Flask
from hypothesis import HealthCheck, settings

import cardshed
from tests.support import databases
from tests.support.processes import Server
from tests.support.routes import RuleCompiledOnce

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
Flask.url_rule_class = RuleCompiledOnce

# The developer's own settings must not point a test at their games.
for name in [name for name in os.environ if name.startswith("CARDSHED_")]:
    del os.environ[name]
os.environ["CARDSHED_WORKERS"] = "1"

# One process compiles the search in the first file, while another runs what needs neither the search nor a server.
# Otherwise each would compile it. The rest go folder by folder, so that a browser is started once.
ORDER = (
    *(
        "bots/test_playouts.py",
        "domain",
        "replays",
        "words",
        "operations",
        "ladder",
        "clubs",
        "people",
        "tournaments",
        "service",
        "database",
    ),
    *("browser", "e2e", "contract", "client", "learning", "toy", "bots", "offline"),
)
RUN_ON_IMPORT = ("__main__", "service.api.process")


def pytest_addoption(parser):
    parser.addoption(
        "--database", choices=databases.BACKENDS, default="sqlite", help="What the tests run on."
    )


def pytest_configure(config):
    databases.backend = config.option.database
    config.option.loadscopereorder = False  # xdist would hand out the files with the most tests first


def pytest_collection_modifyitems(items):
    def place(item):
        return next(
            (n for n, name in enumerate(ORDER) if item.nodeid.startswith(f"tests/{name}")), len(ORDER)
        )

    items.sort(key=place)


def pytest_collection_finish(session):
    # Hypothesis draws on the constants of whichever of our modules are loaded, even when it is derandomized.
    if any(item.get_closest_marker("hypothesis") for item in session.items):
        for module in pkgutil.walk_packages(cardshed.__path__, "cardshed."):
            if not module.name.endswith(RUN_ON_IMPORT):
                import_module(module.name)
    # The collector would spend a tenth of the run on what has been imported.
    gc.freeze()
    gc.set_threshold(20_000)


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
    database = [] if databases.backend == "sqlite" else ["--database-url", databases.blank_url()]
    with Server(tmp_path_factory.mktemp("server"), "--workers", 2, *database) as running:
        yield running

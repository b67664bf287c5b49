"""The Dockerfile's image, built and run. `make test-image` runs this."""

import shutil
from contextlib import suppress

import httpx
import pytest

from tests.deploy.engines import Buildah, Docker
from tests.support.api import ROOT, Caller, at, hands, http_to, ok
from tests.support.processes import eventually, free_port

pytestmark = [pytest.mark.long, pytest.mark.timeout(1_800)]


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("image")
    engine = (Docker if Docker.answers() else Buildah)(folder)
    try:
        engine.build()
        yield engine
    finally:
        shutil.rmtree(folder)  # buildah's store takes gigabytes, and pytest would keep it


@pytest.fixture(scope="module")
def http(engine):
    port = free_port()
    with engine.serving(port) as container, http_to(f"http://127.0.0.1:{port}") as http:

        def is_ready():
            assert container.process.poll() is None, container.log
            with suppress(httpx.TransportError):
                return http.get("/readyz").is_success

        eventually(is_ready, 120)
        yield http


def test_a_game_is_played_against_a_bot_that_searches(http):
    north = Caller(http, "North")
    game = north.create(["me", "bot:hard"], deal=hands("3S 9D KH", "4S 5C QD"))
    assert north.play_out(game)["status"] == "finished"
    assert ok(north.get(at(game, "check")))["valid"]
    assert [north.get(path).status_code for path in ("/", "/docs")] == [200, 200]


def test_the_health_check_passes(engine, http):
    kind, *command = engine.config()["Healthcheck"]["Test"]
    assert kind == "CMD"
    engine.run(*command)


def test_the_games_are_in_the_volume_and_belong_to_a_user_without_privileges(engine, http):
    assert list(engine.config()["Volumes"]) == ["/data"]
    owners = engine.run("stat", "--format", "%U", "/data/redis/appendonlydir", "/data/cardshed.sqlite3")
    assert owners.split() == ["cardshed", "cardshed"]


def test_the_driver_of_postgresql_loads_and_is_the_pinned_one(engine, http):
    version = engine.run("python", "-c", "import psycopg; print(psycopg.__version__)")
    assert f"psycopg=={version}" in (ROOT / "requirements-dev.txt").read_text().splitlines()

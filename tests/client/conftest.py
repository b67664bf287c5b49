from contextlib import ExitStack

import httpx
import platformdirs
import pytest
from click.testing import CliRunner

from cardshed import Client
from cardshed.cli import main
from cardshed.cli.remote import sign_in
from cardshed.terminal import words


@pytest.fixture(autouse=True)
def config(tmp_path, monkeypatch):
    """No test touches the real tokens."""
    monkeypatch.setattr(platformdirs, "user_config_path", lambda name: tmp_path / "config" / name)
    return tmp_path / "config"


@pytest.fixture
def player(server):
    """A client for the same player as `--name` gives."""
    with ExitStack() as clients:

        def signed_in(name, **settings):
            client = clients.enter_context(Client(server.url, **settings))
            sign_in(client, name, None)
            return client

        yield signed_in


@pytest.fixture
def offline(monkeypatch):
    monkeypatch.setattr(words, "_chosen", "en")  # put back afterwards

    def run(*arguments, typed=()):
        lines = "".join(f"{line}\n" for line in typed)
        environment = {"COLUMNS": "120", "FORCE_COLOR": None, "LC_ALL": "C"}
        return CliRunner().invoke(main, list(map(str, arguments)), lines, environment, catch_exceptions=False)

    return run


@pytest.fixture
def cardshed(server, offline):
    return lambda *arguments, **more: offline(*arguments, "--url", server.url, **more)


@pytest.fixture
def losing_line():
    class LosesEachFirstAnswer(httpx.HTTPTransport):
        answered = frozenset([None])

        def handle_request(self, request):
            response, key = super().handle_request(request), request.headers.get("Idempotency-Key")
            if key in self.answered:
                return response
            self.answered |= {key}
            response.close()
            raise httpx.ReadError("reset")

    return LosesEachFirstAnswer()

"""Neither a wrong server, a proxy nor a lost reply costs the terminal or a client its player."""

import re
import shutil
from itertools import count
from types import SimpleNamespace

import httpx
import pytest

from cardshed import ApiError, Client, Unreachable
from cardshed.cli.remote import sign_in
from cardshed.client import connection
from tests.service.conftest import make_shed, shed  # noqa: F401

URL = "http://localhost:1"


class Network(httpx.BaseTransport):
    """It leads to a server in this process, which can be changed for another."""

    def __init__(self, server):
        self.server, self.loses, self.proxy_status = server, None, None

    def handle_request(self, request):
        if self.proxy_status:
            return httpx.Response(self.proxy_status, html="<h1>nginx</h1>")
        response = httpx.WSGITransport(self.server.app).handle_request(request)
        if request.url.path == self.loses:
            raise httpx.ReadError("reset")
        return response


@pytest.fixture
def network(shed, monkeypatch):  # noqa: F811
    network, seconds = Network(shed), count(step=40)
    monkeypatch.setattr(httpx, "HTTPTransport", lambda **_: network)
    monkeypatch.setattr(connection, "time", SimpleNamespace(sleep=bool, monotonic=lambda: next(seconds)))
    return network


@pytest.fixture
def account(network, offline):
    return lambda *words, **more: offline("account", *words, "--name", "North", "--url", URL, **more)


def play():
    """Who `cardshed play` would play as."""
    client = Client(URL)
    sign_in(client, "North", None)
    return client


def test_a_recovery_code_brings_the_terminal_back_and_is_not_replaced_unasked(account, config):
    id = play().me()["id"]
    code = re.search(r"code is (\S+)\.", account("recovery-code").output)[1]
    assert "will stop working" in account("recovery-code", typed=["n"]).output
    shutil.rmtree(config)
    assert "signed in as North" in account("sign-in", typed=[code.lower().replace("-", " ")]).output
    assert play().me()["id"] == id
    lost, _ = account("devices").output.splitlines()
    assert "recovery code no longer works" in account("sign-out", lost.split()[0]).output


def test_the_player_is_back_when_the_real_data_is(network, account, make_shed):  # noqa: F811
    real, empty, first = network.server, make_shed(), play().token
    network.server = empty
    assert "no longer knows this device" in account("devices").output
    second = play().token
    for network.server, token in [(real, first), (empty, second), (real, first)]:
        assert play().token == token


def test_a_player_who_was_set_aside_can_be_switched_to_when_the_server_knows_both(network, account, capsys):
    first, redis = play(), network.server.redis
    key = f"cardshed:player:{(id := first.me()['id'])}"
    redis.rename(key, "away")
    network.server.services.players.cache.forget(id)
    second = play().token
    assert account("switch").exit_code == 1
    redis.rename("away", key)
    assert (play().token, "account switch" in capsys.readouterr().err) == (second, True)
    for token in (first.token, second):
        assert (account("switch").exit_code, play().token) == (0, token)


def test_deleting_never_falls_on_a_player_who_was_set_aside(network, account, make_shed):  # noqa: F811
    real, first = network.server, play().token
    network.server = make_shed()
    play()
    network.server = real
    assert "no longer knows this device" in account("delete", "--yes").output
    assert play().token == first


def test_a_proxys_own_401_is_not_taken_for_a_refused_token(network, account):
    token, network.proxy_status = play().token, 401
    assert "proxy in front of the server answered 401" in account("devices").output
    with pytest.raises(Unreachable):
        play()
    network.proxy_status = None
    assert play().token == token


def test_the_next_command_gets_the_token_whose_reply_was_lost(network, account):
    phone = Client(URL)
    id, code = phone.create_player("North")["id"], phone.create_code()["code"]
    network.loses = "/v1/tokens"
    assert account("sign-in", code).exit_code == 1
    network.loses = "/v1/players/me/token"
    assert (account("sign-in", code).exit_code, len(phone.devices())) == (0, 2)
    assert account("sign-out-others").exit_code == 1
    network.loses = None
    assert (play().me()["id"], len(play().devices())) == (id, 1)


def test_a_client_keeps_its_player_through_a_mistyped_code_and_can_ask_again_for_a_lost_reply(network):
    client, other = Client(URL), Client(URL)
    own, wanted = client.create_player("North")["id"], other.create_player("South")["id"]
    code, network.loses = other.create_code()["code"], "/v1/tokens"
    with pytest.raises(Unreachable):
        client.sign_in(code)
    network.loses = None
    with pytest.raises(ApiError, match="code"):
        client.sign_in("0000-0000-0000")
    assert (client.me()["id"], client.sign_in(code)["id"]) == (own, wanted)


@pytest.mark.parametrize(("language", "words"), [(None, "too large"), ("sv", "för stort")])
def test_a_proxys_413_is_too_large(network, language, words):
    network.proxy_status = 413
    with pytest.raises(ApiError, match=words) as refusal:
        Client(URL, language=language).import_replay(b"{}")
    assert (refusal.value.status, refusal.value.code) == (413, "too_large")


@pytest.mark.parametrize("status", [502, 504])
def test_a_proxy_that_gets_no_answer_is_named(network, status):
    network.proxy_status = status
    with pytest.raises(Unreachable, match=f"a proxy answered {status}"):
        Client(URL).me()

"""The cookies that lead a browser back to its players."""

from http.cookies import SimpleCookie

import pytest

from cardshed.service.players.routes.cookies import MAX_PLAYERS
from tests.people.helpers import ME, keys_holding
from tests.people.test_players import UNKNOWN
from tests.people.test_recovery import devices, sign_out
from tests.support.api import ok, refusal

PLAYERS = "/web/browser/players"


def visit(shed, caller, **body):
    shed.wait(1)
    return shed.http.post(PLAYERS, json={"token": caller.token, **body})


def found(shed):
    return [player["token"] for player in ok(shed.http.post(PLAYERS, json={}))["items"]]


def cookie_of(reply):
    (cookie,) = SimpleCookie(reply.headers["Set-Cookie"]).values()
    return cookie


def test_cookies_give_back_the_same_devices_the_latest_first(shed, north, south):
    for caller in (north, south, north):
        visit(shed, caller)
    assert (found(shed), len(devices(north))) == ([north.token, south.token], 1)


@pytest.mark.parametrize("secure", [False, True])
def test_a_cookie_is_hidden_from_scripts_and_other_sites_and_lasts(shed, north, secure):
    reply = visit(shed, north, secure=secure)
    cookie = cookie_of(reply)
    assert (cookie["httponly"], cookie["samesite"], bool(cookie["secure"])) == (True, "Strict", secure)
    assert (cookie["path"], cookie["domain"], int(cookie["max-age"])) == ("", "", 400 * 86_400)
    assert reply.headers["Cache-Control"] == "no-store"


def test_a_cookie_can_do_nothing_else(shed, north):
    cookie = cookie_of(visit(shed, north))
    sealed = cookie.value.partition(".")[2]
    assert north.token[17:].encode() not in cookie.value.encode() + bytes.fromhex(sealed)
    assert keys_holding(shed.redis, sealed) == []
    tries = [
        shed.http.get(ME, headers={"Cookie": f"{cookie.key}={cookie.value}"}),
        shed.http.get(ME, headers={"Authorization": f"Bearer {cookie.value}"}),
    ]
    assert set(map(refusal, tries)) == {UNKNOWN}


@pytest.mark.parametrize(
    "end",
    [
        lambda north: sign_out(north, north),
        lambda north: ok(north.post(f"{ME}/token")),
        lambda north: ok(north.send("DELETE", ME)),
    ],
)
def test_a_cookie_ends_with_its_token(shed, north, end):
    visit(shed, north)
    end(north)
    assert found(shed) == []


def test_a_server_with_other_data_leaves_the_cookie_alone(shed, make_shed, north):
    visit(shed, north)
    empty = make_shed()
    empty.http.cookies = shed.http.cookies
    newcomer = empty.player("New")
    assert ok(visit(empty, north))["items"] == []
    visit(empty, newcomer)
    shed.http.cookies = empty.http.cookies
    assert (found(shed), found(empty)) == ([north.token], [newcomer.token])


def test_only_the_latest_players_keep_a_cookie_and_one_can_be_forgotten(shed):
    _, *kept, last = callers = [shed.player() for _ in range(MAX_PLAYERS + 1)]
    for caller in callers:
        visit(shed, caller)
    ok(shed.http.post("/web/browser/forget", json={"player": last.id}))
    assert found(shed) == [caller.token for caller in reversed(kept)]
    assert len(shed.http.cookies) == len(kept)


@pytest.mark.parametrize(
    "headers",
    [{"Content-Type": "text/plain"}, {"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site"}],
)
def test_another_site_can_neither_plant_nor_read_a_cookie(make_shed, headers):
    shed = make_shed(cors_origins=("*",))
    body, origin = {"token": shed.player().token}, {"Origin": "https://other.invalid"}
    reply = shed.http.post(PLAYERS, json=body, headers=headers | origin)
    assert (refusal(reply), "Set-Cookie" in reply.headers) == ((403, "forbidden"), False)
    asked = shed.http.options(PLAYERS, headers=origin | {"Access-Control-Request-Method": "POST"})
    assert "Access-Control-Allow-Credentials" not in asked.headers


def test_a_damaged_or_misnamed_cookie_leads_nowhere(shed, north, south):
    cookie = cookie_of(visit(shed, north))
    for text in (
        f"cardshed-{south.id}={cookie.value}",
        f"{cookie.key}={cookie.value[:-2]}",
        f"{cookie.key}=1.{'f' * 86}",
        f'{cookie.key}="; cardshed-=1',
    ):
        assert ok(shed.http.post(PLAYERS, json={}, headers={"Cookie": text}))["items"] == []

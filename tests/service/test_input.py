"""Input as people type it is understood; bad input is named."""

import json
import unicodedata

import pytest

from tests.support.api import at, hands, ok, refusal


@pytest.mark.parametrize("name", ["Sjätte Våningen", "Người chơi số một", "北", "<b>x</b>"])
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_name_comes_back_whole_however_its_accents_were_typed(shed, name, form):
    player = shed.player(f" {unicodedata.normalize(form, name)} ")
    assert player.create(["me", "open"])["seats"][0]["name"] == name


@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 41, "a\x1b[2Jb", "a\nb", "a\u202eb", "a\x9bb", "\ud800", 7, None]
)
def test_a_name_that_is_empty_too_long_or_could_steer_a_terminal_is_refused(shed, name):
    response = shed.spectator.post("/v1/players", content=json.dumps({"name": name}))
    assert (refusal(response), list(response.json()["errors"])) == ((422, "invalid_request"), ["name"])


@pytest.mark.parametrize("cards", [["10h", "10S"], [" TS ", "t♥"], ["10♠\ufe0f", "10♡"]])
def test_cards_may_be_written_in_any_case_and_order_and_with_symbols(north, cards):
    game = north.create(["me", "bot:normal"], deal=hands("10S 10H KS", "AS"))
    assert ok(north.move(game, {"type": "Play", "cards": cards}))["table"]["to_beat"]["cards"] == [
        "10S",
        "10H",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_reads_the_same_with_a_bom_and_the_games_own_spelling(north, encoding):
    body = '{\r\n"game": "Vändtia", "seats": ["Me", "bot: Normal"], "rounds": 2.0}'.encode(encoding)
    game = ok(north.post("/v1/games", content=body))
    assert (game["game"], game["rounds"], game["seats"][1]["bot"]) == ("vandtia", 2, "normal")
    assert north.view({"id": game["id"].upper()})["id"] == game["id"]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"game": "poker"}, "game"),
        ({"seats": ["me"]}, "seats"),
        ({"seats": ["me", "me"]}, "seats"),
        ({"seats": ["me", "bot:os:system"]}, "seats.1"),
        ({"seats": ["open"] * 5}, "seats"),
        ({"rounds": 1.5}, "rounds"),
        ({"rounds": True}, "rounds"),
        ({"rounds": 1001}, "rounds"),
        ({"public": "no"}, "public"),
        ({"colour\x1b": "red"}, "colour\\x1b"),
        ({"rules": {"deal_size": 4}}, "rules.deal_size"),
        ({"rules": {"pass_locks_out": 1}}, "rules.pass_locks_out"),
        ({"deal": hands("3S", "3S")}, "deal"),
        ({"deal": hands("3S", "")}, "deal"),
        ({"deal": hands("3S", "1S")}, "deal.hands.1.0"),
        ({"deal": {"stock": []}}, "deal.stock"),
        ({"deal": 5}, "deal"),
    ],
)
def test_a_bad_game_is_refused_by_field(north, change, field):
    response = north.post("/v1/games", {"game": "tienlen", "seats": ["me", "open"], **change})
    assert (refusal(response), list(response.json()["errors"])) == ((422, "invalid_request"), [field])


@pytest.mark.parametrize(
    "move", [[], {}, {"type": "flip", "position": 0}, {"type": "pass", "cards": []}, {"type": []}]
)
def test_a_body_that_is_no_move_of_this_game_is_refused(north, move):
    game = north.create(["me", "bot:normal"], deal=hands("3S", "4S"))
    assert refusal(north.move(game, move)) == (422, "invalid_request")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "malformed_request")),
        (b"\xff\xff\xff", (400, "malformed_request")),
        (b"[" * 60_000, (400, "malformed_request")),
        (b" " * 65_537, (413, "too_large")),
    ],
    ids=["cut short", "not text", "nested", "large"],
)
def test_a_broken_body_is_refused(north, body, expected):
    assert refusal(north.post("/v1/games", content=body)) == expected


@pytest.mark.parametrize("query", [{"wait": 61}, {"wait": "nan"}, {"at": "x"}, {"as": "9"}, {"token": "x"}])
def test_a_bad_query_is_refused(north, query):
    assert refusal(north.get(at(north.create(["me", "open"])), **query)) == (422, "invalid_request")


def test_unknown_addresses_and_methods_are_problems_too(shed):
    for path in ("/v1/games/{0}x", "/v2", "/web/../api/app.py", "/web/%2e%2e/settings.py"):
        assert refusal(shed.spectator.get(path)) == (404, "not_found")
    response = shed.spectator.send("PUT", "/v1/games")
    assert (response.status_code, response.headers["content-type"]) == (405, "application/problem+json")
    assert "POST" in response.headers["allow"]

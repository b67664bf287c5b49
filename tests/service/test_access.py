"""Every route, walked by everyone who should not see North's cards."""

import json

import pytest

from cardshed.service.api.blueprints import documented
from tests.support.api import Caller, hands, ok

# North hosts and is in turn. East holds another seat. South held one and has left. West has a token and no seat.
# North also has a club and a private tournament, which none of them is in.
WALKERS = ("spectator", "stranger", "another seat", "former player")
GAME, CUP, CLUB = "/v1/games/<id>", "/v1/tournaments/<id>", "/v1/clubs/<id>"
WALK = {
    ("POST", "/v1/players"): ({"name": "Anyone"}, 201, 201, 201, 201),
    ("GET", "/v1/players/me"): (None, 401, 200, 200, 200),
    ("POST", "/v1/players/me/token"): (None, 401, 200, 200, 200),
    ("PATCH", "/v1/players/me"): ({"name": "Other"}, 401, 200, 200, 200),
    ("POST", "/v1/players/me/codes"): (None, 401, 201, 201, 201),
    ("GET", "/v1/players/me/codes"): (None, 401, 200, 200, 200),
    ("POST", "/v1/tokens"): ({"code": "0000-0000-0000"}, 401, 401, 401, 401),
    ("GET", "/v1/players/me/tokens"): (None, 401, 200, 200, 200),
    ("DELETE", "/v1/players/me/tokens/<id>"): (None, 401, 404, 404, 404),
    ("GET", "/v1/players/me/games"): (None, 401, 200, 200, 200),
    ("GET", "/v1/players/me/stream"): (None, 401, 200, 200, 200),
    ("GET", "/v1/rulesets"): (None, 200, 200, 200, 200),
    ("GET", "/v1/bots"): (None, 200, 200, 200, 200),
    ("POST", "/v1/games"): ({"game": "tienlen", "seats": ["me", "open"]}, 401, 201, 201, 201),
    ("GET", "/v1/games"): (None, 200, 200, 200, 200),
    ("GET", GAME): (None, 200, 200, 200, 200),
    ("POST", f"{GAME}/seats"): ({"bot": "random"}, 401, 403, 403, 403),
    ("DELETE", f"{GAME}/seats/<int(max=99):seat>"): (None, 401, 403, 403, 403),
    ("POST", f"{GAME}/start"): (None, 401, 403, 403, 403),
    ("POST", f"{GAME}/hurry"): (None, 401, 403, 200, 403),
    ("POST", f"{GAME}/rematch"): (None, 401, 403, 409, 403),
    ("POST", f"{GAME}/chat"): ({"phrase": "hello"}, 401, 403, 201, 403),
    ("GET", f"{GAME}/chat"): (None, 401, 403, 200, 403),
    ("POST", f"{GAME}/close"): (None, 401, 403, 403, 403),
    ("POST", f"{GAME}/moves"): ({"type": "pass"}, 401, 403, 409, 403),
    ("GET", f"{GAME}/events"): (None, 200, 200, 200, 200),
    ("GET", f"{GAME}/stream"): (None, 200, 200, 200, 200),
    ("GET", f"{GAME}/replay"): (None, 403, 403, 403, 403),
    ("GET", f"{GAME}/replay.html"): (None, 403, 403, 403, 403),
    ("GET", f"{GAME}/check"): (None, 403, 403, 403, 403),
    ("POST", f"{GAME}/forks"): ({"at": 9, "seats": ["me", "open", "open"]}, 401, 403, 403, 403),
    ("POST", "/v1/replays"): ({}, 401, 422, 422, 422),
    ("DELETE", "/v1/replays/<id>"): (None, 401, 403, 403, 403),
    ("POST", f"{GAME}/hints"): (None, 401, 403, 409, 403),
    ("GET", f"{GAME}/hints/<int:version>"): (None, 401, 404, 404, 404),
    ("POST", f"{GAME}/reviews"): ({"round": 1}, 401, 403, 403, 403),
    ("GET", f"{GAME}/reviews/<int:round>"): (None, 404, 404, 404, 404),
    ("POST", "/v1/matches"): ({"game": "vandtia", "seats": 2}, 401, 201, 201, 201),
    ("GET", "/v1/leaderboards/<game>"): (None, 404, 404, 404, 404),
    ("GET", "/v1/players/<id>"): (None, 404, 404, 404, 404),
    ("GET", "/v1/players/me/results"): (None, 401, 200, 200, 200),
    ("GET", "/v1/players/me/results/<game_id>"): (None, 401, 404, 404, 404),
    ("GET", "/v1/feed"): (None, 401, 200, 200, 200),
    ("POST", "/v1/tournaments"): ({"name": "Other", "game": "tienlen"}, 401, 201, 201, 201),
    ("GET", "/v1/tournaments"): (None, 200, 200, 200, 200),
    ("GET", "/v1/players/me/tournaments"): (None, 401, 200, 200, 200),
    ("GET", CUP): (None, 200, 200, 200, 200),
    ("GET", f"{CUP}/standings"): (None, 200, 200, 200, 200),
    ("GET", f"{CUP}/seating"): (None, 200, 200, 200, 200),
    ("POST", f"{CUP}/admission"): ({}, 403, 403, 403, 403),
    ("GET", f"{CUP}/games"): (None, 200, 200, 200, 200),
    ("GET", f"{CUP}/stream"): (None, 200, 200, 200, 200),
    ("POST", f"{CUP}/entrants"): ({}, 401, 403, 403, 403),
    ("DELETE", f"{CUP}/entrants/<entrant>"): (None, 401, 403, 403, 403),
    ("POST", f"{CUP}/start"): (None, 401, 403, 403, 403),
    ("POST", f"{CUP}/close"): (None, 401, 403, 403, 403),
    ("POST", f"{CUP}/announcements"): ({"text": "Hello"}, 401, 403, 403, 403),
    ("POST", "/v1/clubs"): ({"name": "Other"}, 401, 201, 201, 201),
    ("GET", "/v1/players/me/clubs"): (None, 401, 200, 200, 200),
    ("GET", CLUB): (None, 401, 404, 404, 404),
    ("PATCH", CLUB): ({"name": "Other"}, 401, 404, 404, 404),
    ("POST", f"{CLUB}/invite"): (None, 401, 404, 404, 404),
    ("POST", f"{CLUB}/members"): ({"invite": "0" * 16}, 401, 404, 404, 404),
    ("GET", f"{CLUB}/members"): (None, 401, 404, 404, 404),
    ("PATCH", f"{CLUB}/members/<player>"): ({"organiser": True}, 401, 404, 404, 404),
    ("DELETE", f"{CLUB}/members/<player>"): (None, 401, 404, 404, 404),
    ("GET", f"{CLUB}/games"): (None, 401, 404, 404, 404),
    ("GET", f"{CLUB}/standings"): (None, 401, 404, 404, 404),
    ("GET", f"{CLUB}/tournaments"): (None, 401, 404, 404, 404),
    ("GET", "/healthz"): (None, 200, 200, 200, 200),
    ("GET", "/readyz"): (None, 200, 200, 200, 200),
    ("GET", "/metrics"): (None, 200, 200, 200, 200),
    ("DELETE", "/v1/players/me"): (None, 401, 200, 200, 200),
}


def test_the_walk_covers_every_route(shed):
    assert set(WALK) == {(route.method, route.rule) for _, route in documented()}
    pages = {rule.rule for rule in shed.app.url_map.iter_rules()} - {route.rule for _, route in documented()}
    assert all(
        page == "/" or page.startswith(("/web/", "/docs", "/openapi.yaml", "/g/", "/t/", "/embed/"))
        for page in pages
    )


@pytest.mark.parametrize("walker", WALKERS)
def test_no_route_shows_a_secret_or_lets_the_wrong_caller_act(shed, north, south, walker):
    east = shed.player("East")
    deal = hands("3S 7H QD", "4S 9C", "5C KH")
    game = north.create(["me", "open", "open"], deal=deal, public=True, hints=True)
    east.join(game)
    south.join(game)
    version = ok(south.leave(game, 2))["version"]
    ok(north.post(f"/v1/games/{game['id']}/hints"))
    club = ok(north.post("/v1/clubs", {"name": "Whist"}))
    cup = ok(north.post("/v1/tournaments", {"name": "Cup", "game": "tienlen", "club": club["id"]}))
    ok(north.post(f"/v1/tournaments/{cup['id']}/announcements", {"text": "For entrants"}))
    shed.beat()
    caller = dict(zip(WALKERS, (Caller(shed.http), shed.player("West"), east, south), strict=True))[walker]
    secrets = ['"3S"', '"7H"', '"QD"', north.token, club["invite"], cup["invite"], "For entrants"]
    secrets.append(shed.services.tournaments.get(cup["id"]).setup.seed)
    secrets += {"another seat": ['"KH"'], "former player": ['"9C"']}.get(
        walker, ['"KH"', '"9C"', game["invite"]]
    )
    for (method, rule), (body, *statuses) in WALK.items():
        subject = cup if rule.startswith(CUP) else club if rule.startswith(CLUB) else game
        path = rule.replace("<id>", subject["id"]).replace("<int:version>", str(version))
        path = path.replace("<int:round>", "1").replace("<int(max=99):seat>", "0")
        path = path.replace("<entrant>", north.id).replace("<player>", north.id)
        headers = caller.headers | {"Last-Event-ID": "0"}
        with shed.app.test_client().open(path, method=method, json=body, headers=headers) as response:
            text = next(response.iter_encoded()).decode() if rule.endswith("stream") else response.text
        assert response.status_code == statuses[WALKERS.index(walker)], (method, rule, text)
        assert not [secret for secret in secrets if secret in text], (method, rule)
        if rule.endswith("token") and caller.token:
            caller.token = json.loads(text)["token"]
    assert north.view(game)["version"] == version + (walker == "another seat")  # who may hurry North

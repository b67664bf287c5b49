"""Creating, finding and joining games, and moving in them."""

import pytest

from tests.support.api import at, hands, ok, refusal

DEAL = hands("3S 7S 7H 9D", "4S 9C 9H KD")


@pytest.fixture
def game(north, south):
    game = north.create(["me", "open"], deal=DEAL)
    south.join(game)
    return game


def test_a_game_is_dealt_when_the_last_seat_is_taken(north, south):
    game = north.create(["me", "open"])
    assert (game["status"], game["turn"], game["table"]) == ("waiting", [], None)
    view = south.join(game)
    assert (view["status"], view["you"], view["commitment"]) == ("playing", 1, game["commitment"])
    assert [seat["hand"] and len(seat["hand"]) for seat in view["seats"]] == [None, 26]


def test_the_view_lists_moves_that_are_ready_to_post(north, south, game):
    assert north.view(game)["moves"] == [{"type": "play", "cards": ["3S"]}]
    ok(north.move(game, "3S"))
    view = south.view(game)
    assert view["table"] == {"to_beat": {"seat": 0, "kind": "single", "cards": ["3S"]}, "passed": []}
    assert (view["playable"], view["moves"][-1]) == (["4S", "9C", "9H", "KD"], {"type": "pass"})


def test_a_refused_move_says_why_and_changes_nothing(north, south, game):
    before = ok(north.move(game, "3S"))
    problem = south.move(game, "9C 9H").json()
    assert (problem["code"], problem["reason"]) == ("illegal_move", "wrong_kind")
    assert problem["detail"] == "To beat the 3♠, you need a higher single card."
    assert refusal(north.move(game, "9D")) == (409, "not_your_turn")
    assert north.view(game) == before


def test_a_move_chosen_at_an_older_version_is_stale(north, south, game):
    version = north.view(game)["version"]
    now = ok(north.move(game, {"type": "play", "cards": ["3S"], "version": version}))["version"]
    stale = south.move(game, {"type": "pass", "version": version})
    assert (*refusal(stale), stale.json()["version"]) == (409, "stale_version", now)


def test_a_retry_answers_as_the_first_try_did_though_the_game_has_gone_on(north, south, game):
    first = ok(north.move(game, "3S", key="k"))
    latest = ok(south.move(game, "4S", key="k"))
    assert ok(north.move(game, "3S", key="k")) == first
    assert refusal(north.move(game, "9D", key="k")) == (422, "idempotency_key_reused")
    assert north.view(game)["version"] == latest["version"]


def test_a_retried_pass_is_not_made_again_on_a_later_turn(north, south, game):
    ok(north.move(game, "3S"))
    first = ok(south.move(game, "pass", key="k"))
    latest = ok(north.move(game, "9D"))
    assert ok(south.move(game, "pass", key="k")) == first
    assert south.view(game)["version"] == latest["version"]


def test_a_refused_request_does_not_use_up_its_key(north, game):
    assert north.move(game, "9D", key="k").status_code == 422
    assert north.move(game, "3S", key="k").status_code == 200


def test_creating_and_joining_are_done_once_for_a_key(north, south):
    body = {"game": "vandtia", "seats": ["me", "open", "open"], "public": True}
    game, again = (ok(north.post("/v1/games", body, key="k")) for _ in range(2))
    assert game == again
    assert ok(south.post("/v1/games", body, key="k"))["id"] != game["id"]
    assert ok(south.post(at(game, "seats"), key="k")) == ok(south.post(at(game, "seats"), key="k"))
    assert len(ok(north.get("/v1/players/me/games"))["items"]) == 1


def test_a_private_table_needs_its_invite_and_is_not_listed(shed, north, south):
    game = north.create(["me", "open"])
    assert refusal(south.post(at(game, "seats"), {"invite": "guess"})) == (403, "forbidden")
    assert ok(south.get("/v1/games"))["items"] == []
    south.join(game, invite=f" {game['invite'].upper()} ")
    assert refusal(shed.player().post(at(game, "seats"), {"invite": game["invite"]})) == (409, "game_full")


def test_public_games_are_filtered_by_status_and_game(shed, north):
    waiting = north.create(["me", "open"], public=True)
    shed.wait(1)
    playing = north.create(["me", "bot:normal"], "vandtia", public=True)

    def listed(**query):
        return [view["id"] for view in ok(shed.spectator.get("/v1/games", **query))["items"]]

    assert listed() == [playing["id"], waiting["id"]]
    assert listed(status="waiting") == listed(game="tienlen") == [waiting["id"]]
    assert listed(status="waiting", game="vandtia") == []


def test_my_games_stay_mine_when_i_leave(north, south, game):
    assert [view["you"] for view in ok(south.get("/v1/players/me/games", status="unfinished"))["items"]] == [
        1
    ]
    ok(south.leave(game, 1))
    assert [view["you"] for view in ok(south.get("/v1/players/me/games"))["items"]] == [None]
    ok(north.post(at(game, "close")))
    assert ok(north.get("/v1/players/me/games", status="unfinished"))["items"] == []
    assert len(ok(north.get("/v1/players/me/games"))["items"]) == 1


def test_the_host_seats_a_bot_and_starts_with_normal_bots(north):
    game = north.create(["me", "open", "open"])
    ok(north.post(at(game, "seats"), {"bot": "greedy", "seat": 2}))
    view = ok(north.post(at(game, "start")))
    assert (view["status"], [seat["bot"] for seat in view["seats"]]) == (
        "playing",
        [None, "normal", "greedy"],
    )


def test_a_replaced_token_stops_working_and_the_seat_is_kept(north, game):
    token = ok(north.post("/v1/players/me/token"))["token"]
    assert refusal(north.get(at(game))) == (401, "unauthorized")
    north.token = token
    assert north.view(game)["you"] == 0


def test_the_catalogue_gives_options_and_levels(shed):
    tienlen, vandtia = ok(shed.spectator.get("/v1/rulesets"))["items"]
    assert tienlen["defaults"] == {
        "pass_locks_out": False,
        "hand_size": None,
        "instant_wins": False,
        "penalties": False,
        "scoring": "places",
        "four_pairs_after_pass": False,
        "more_instant_wins": False,
    }
    assert vandtia["players"] == {"min": 2, "max": 8}
    first = ok(shed.spectator.get("/v1/bots", limit=3))
    rest = ok(shed.spectator.get("/v1/bots", cursor=first["next"]))
    assert [bot["name"] for bot in first["items"] + rest["items"]] == [
        "random",
        "greedy",
        "normal",
        "hard",
        "expert",
    ]

"""A club's games and its feed."""

from cardshed.service.games.live.hub import Inbox
from tests.clubs.society import of, remove
from tests.ladder.club import feed, pass_on, quick_game
from tests.support.api import at, ok, refusal


def listed(caller, club, **query):
    return {view["id"] for view in ok(caller.get(of(club, "games"), **query))["items"]}


def test_members_find_a_table_and_sit_down_without_its_invite(shed, north, south, club):
    game, elsewhere = north.create(["me", "open", "open"], club=club["id"]), north.create(["me", "open"])
    assert listed(south, club) == {game["id"]}
    assert ok(south.post(at(game, "seats")))["you"] == 1
    guest = shed.player("East")
    assert refusal(guest.post(at(game, "seats"))) == (403, "forbidden")
    assert refusal(south.post(at(elsewhere, "seats"))) == (403, "forbidden")
    assert guest.join(game)["club"] == club["id"]


def test_membership_does_not_undo_a_removal_from_the_table_or_outlast_one_from_the_club(north, south, club):
    game, other = (north.create(["me", "open", "open"], club=club["id"]) for _ in "12")
    ok(south.post(at(game, "seats")))
    ok(north.leave(game, 1))
    assert south.post(at(game, "seats")).json()["message"]["id"] == "table-removed"
    ok(remove(north, club, south))
    assert south.post(at(other, "seats")).json()["message"]["id"] == "table-private"


def test_the_list_can_keep_to_unfinished_or_joinable_games(shed, north, south, club):
    over = quick_game(north, south, club=club["id"])["id"]
    shed.archive()
    full, waiting = (north.create(["me", seat], club=club["id"])["id"] for seat in ("bot:random", "open"))
    assert listed(south, club) == {over, full, waiting}
    assert listed(south, club, status="unfinished") == {full, waiting}
    assert listed(south, club, joinable="true") == {waiting}


def test_only_a_member_adds_a_game_a_fork_or_a_rematch_to_a_club(north, south, club):
    first, second = (quick_game(north, south, club=club["id"]) for _ in "12")
    ok(remove(north, club, south))
    table = {"seats": ["me", "open"], "club": club["id"]}
    fork = {"at": first["version"] - 1, **table}
    assert refusal(south.post("/v1/games", {"game": "tienlen", **table})) == (404, "not_found")
    assert refusal(south.post("/v1/games", {"game": "tienlen", **table, "club": " "}))[0] == 422
    assert refusal(south.post(at(first, "forks"), fork)) == (404, "not_found")
    assert ok(south.post(at(first, "forks"), fork | {"club": None}))["club"] is None
    assert ok(north.post(at(first, "forks"), fork))["club"] == club["id"]
    assert ok(south.post(at(first, "rematch")))["club"] is None
    assert ok(north.post(at(second, "rematch")))["club"] == club["id"]


def test_the_feed_tells_every_member_of_the_clubs_games_and_no_others(shed, north, south, club):
    east = shed.player("East")
    game = quick_game(north, east, club=club["id"])
    quick_game(north, south)
    pass_on(shed)
    page = feed(south, club=club["id"])
    assert [item["type"] for item in page["items"]] == ["game_started", "round_ended", "game_ended"]
    assert {item["path"] for item in page["items"]} == {f"/g/{game['id']}"}
    assert feed(south, club=club["id"], cursor=page["next"])["items"] == []
    assert refusal(east.get("/v1/feed", club=club["id"])) == (404, "not_found")


def test_someone_who_is_removed_while_they_wait_hears_no_more(shed, north, south, club, monkeypatch):
    def meanwhile(inbox, seconds):
        shed.services.clubs.remove(club["id"], south.id, north.id)

    monkeypatch.setattr(Inbox, "wait", meanwhile)
    assert refusal(south.get("/v1/feed", club=club["id"], wait=5)) == (404, "not_found")


def test_a_member_who_comes_by_an_old_invite_needs_no_new_one(shed, north, south, club):
    game = north.create(["me", "open", "open"], club=club["id"])
    ok(north.leave(shed.player("East").join(game), 1))
    assert ok(south.post(at(game, "seats"), {"invite": game["invite"]}))["you"] is not None

"""Who is in a club, who runs it, and what others can learn of it."""

import pytest
from sqlalchemy import select

from cardshed.service.clubs import membership, store
from cardshed.service.feed import player_feeds
from tests.clubs.society import appoint, found, join, members, of, remove
from tests.ladder.club import pass_on, quick_game
from tests.people.helpers import finish_deletions
from tests.support.api import Caller, ok, refusal

NOT_FOUND, FORBIDDEN = (404, "not_found"), (403, "forbidden")


def test_the_founder_organises_and_every_member_can_invite(north, south):
    made = north.post("/v1/clubs", {"name": "  Tiến   Lên på torsdag "})
    club = made.json()
    assert (made.status_code, made.headers["location"]) == (201, of(club))
    assert (club["name"], club["organisers"]) == ("Tiến Lên på torsdag", [north.id])
    pasted = south.post(f"/v1/clubs/{club['id'].upper()}/members", {"invite": f" {club['invite'].upper()} "})
    assert ok(pasted) == ok(south.get(of(club))) == club | {"member_count": 2}
    assert ok(south.get("/v1/players/me/clubs"))["items"] == [pasted.json()]
    assert members(south, club) == [("North", True), ("South", False)]


def test_a_club_is_named_as_a_player_is(north, club):
    for name in ("", "\u200b", "x" * 41, "a\x00b", "Deleted player", None, 7):
        assert refusal(north.post("/v1/clubs", {"name": name})) == (422, "invalid_request")
        assert refusal(north.send("PATCH", of(club), {"name": name})) == (422, "invalid_request")


def test_others_cannot_tell_a_club_from_one_that_does_not_exist(shed, north, club):
    stranger = shed.player("East")

    def answers(id):
        path = f"/v1/clubs/{id}"
        replies = [
            *(stranger.get(path + rest) for rest in ("", "/members", "/games", "/standings")),
            stranger.get(path + "/standings", headers={"Accept": "text/csv"}),
            stranger.send("PATCH", path, {"name": "Mine"}),
            stranger.post(path + "/invite"),
            stranger.post(path + "/members"),
            stranger.post(path + "/members", {"invite": "å" * 16}),
            stranger.send("PATCH", f"{path}/members/{north.id}", {"organiser": False}),
            *(stranger.send("DELETE", f"{path}/members/{who}") for who in (north.id, "me")),
        ]
        assert set(map(refusal, replies)) == {NOT_FOUND}
        return [reply.json() for reply in replies]

    assert answers(club["id"]) == answers("0" * 24) == answers("%00") == answers("%20")
    assert refusal(stranger.get("/v1/feed", club=club["id"], cursor=7)) == NOT_FOUND
    assert refusal(shed.spectator.get(of(club))) == (401, "unauthorized")


def test_only_organisers_run_the_club(north, south, club):
    def attempts():
        yield south.send("PATCH", of(club), {"name": "Fridays"})
        yield south.post(of(club, "invite"))
        yield appoint(south, club, north, False)
        yield remove(south, club, north)

    assert {*map(refusal, attempts()), refusal(appoint(south, club, south))} == {FORBIDDEN}
    assert ok(appoint(north, club, south))["organisers"] == [north.id, south.id]
    renamed, reinvited, _, after = map(ok, attempts())
    assert renamed["invite"] == club["invite"] != reinvited["invite"]
    assert (after["name"], after["organisers"], after["member_count"]) == ("Fridays", [south.id], 1)


def test_a_removal_replaces_the_invite_and_leaving_does_not(north, south, club):
    assert ok(remove(south, club))["invite"] is None
    assert ok(south.get("/v1/players/me/clubs"))["items"] == []
    ok(join(south, club))
    ok(appoint(north, club, south))
    after = ok(remove(north, club, south))
    assert refusal(join(south, club)) == refusal(south.get(of(club))) == NOT_FOUND
    assert refusal(remove(north, club, south)) == refusal(appoint(north, club, south)) == NOT_FOUND
    assert ok(join(south, after))["organisers"] == [north.id]


@pytest.mark.parametrize("how", ["leaves", "is deleted", "is banned"])
def test_the_longest_serving_person_follows_the_last_organiser(shed, north, south, how):
    bot, made = Caller(shed.http), ok(shed.http.post("/v1/players", json={"name": "Herald", "kind": "bot"}))
    bot.id, bot.token = made["id"], made["token"]
    club = found(north, bot, south, shed.player("East"))
    assert refusal(appoint(north, club, north, False)) == FORBIDDEN
    if how == "leaves":
        ok(remove(north, club))
    elif how == "is banned":
        shed.worker.deletion.set_banned(north.id, True)
    else:
        assert north.send("DELETE", "/v1/players/me").is_success
        assert "North" not in dict(members(south, club))
        finish_deletions(shed)
    assert members(south, club) == [("Herald", False), ("South", True), ("East", False)]
    assert (ok(south.get(of(club)))["invite"] != club["invite"]) == (how == "is banned")


def test_a_club_ends_with_its_last_member(shed, north, south, club):
    quick_game(north, south, club=club["id"])
    pass_on(shed)
    read = shed.services.database.read
    assert len(read(select(player_feeds.FEEDS))) == 3
    ok(remove(north, club))
    assert ok(remove(south, club))["member_count"] == 0
    assert refusal(join(north, club)) == refusal(join(north, club | {"invite": ""})) == NOT_FOUND
    assert [row.name for row in read(select(store.CLUBS))] == [""]
    for table in (player_feeds.FEEDS, player_feeds.ITEMS):
        assert {row.player for row in read(select(table))} == {north.id, south.id}


def test_a_repeated_request_does_nothing_again(shed, north, south):
    def create(caller, name="Ours"):
        return caller.post("/v1/clubs", {"name": name}, key="k")

    club = ok(create(north))
    assert ok(create(north)) == club != ok(create(south))
    assert refusal(create(north, "Another")) == (422, "idempotency_key_reused")
    assert ok(join(south, club, key="k")) == ok(join(south, club, key="k")) == ok(join(south, club))
    assert ok(join(north, club))["organisers"] == [north.id]
    ok(remove(south, club))
    assert refusal(join(south, club, key="k")) == NOT_FOUND
    shed.wait(86_400)
    assert ok(create(north))["id"] != club["id"]


def test_a_namesake_gets_a_number_on_whichever_page_they_are(shed, north, south, club):
    ok(join(shed.player("NORTH"), club))
    first = ok(north.get(of(club, "members"), limit=2))
    ok(remove(south, club))
    rest = ok(north.get(of(club, "members"), limit=2, cursor=first["next"]))
    assert ([one["name"] for one in rest["items"]], rest["next"]) == (["NORTH (2)"], None)


def test_clubs_and_members_are_limited(shed, north, south, club, monkeypatch):
    monkeypatch.setattr(membership, "MAX_MEMBERS", 2)
    monkeypatch.setattr(membership, "MAX_CLUBS", 1)
    east = shed.player("East")
    assert refusal(join(east, club)) == refusal(north.post("/v1/clubs", {"name": "B"})) == (413, "too_large")
    assert len(shed.services.database.read(select(store.CLUBS))) == 1
    ok(remove(south, club))
    ok(join(east, club))
    assert refusal(join(east, found(south))) == (413, "too_large")


@pytest.mark.parametrize(("limit", "value"), [("clubs_per_player", 1), ("stored_bytes", 4_000)])
def test_a_caller_at_a_limit_gets_no_new_club_but_can_leave(make_shed, limit, value):
    founder = make_shed(rate_limits=True, limits=((limit, value),)).player()
    club = found(founder)
    assert founder.post("/v1/clubs", {"name": "B"}).json()["message"]["params"]["limit"] == limit
    ok(remove(founder, club))

"""What a client needs to offer only what works, and to show who sits where."""

from cardshed.domain.tournament import entering
from tests.support.api import ok
from tests.tournaments.helpers import Event, settle


def test_admission_is_refused_as_entering_is_and_enters_nobody(shed, north, south):
    event = Event(shed, people=2, format="knockout")

    def answer(who, invite):
        before = event.view()["version"]
        asked = who.post(event.at("admission"), {"invite": invite})
        assert event.view()["version"] == before
        if who.token:
            assert who.post(event.at("entrants"), {"invite": invite}).status_code == asked.status_code
        return asked.status_code == 200 or asked.json()["message"]["id"]

    old = event.view()["invite"]
    assert [answer(who, None) for who in (shed.spectator, north)] == ["tournament-private"] * 2
    assert [answer(who, old) for who in (shed.spectator, north)] == [True, True]
    new = ok(event.withdraw(event.organiser, north.id))["invite"]
    assert answer(shed.spectator, old) == "tournament-invite-wrong"
    assert [answer(north, invite) for invite in (old, new)] == ["tournament-removed", True]
    event.start()
    assert answer(south, new) == "tournament-knockout-begun"
    ok(event.organiser.post(event.at("close"), {}))
    assert answer(north, new) == "tournament-over"


def test_a_clubs_member_is_admitted_without_an_invite(shed, north, south):
    club = ok(north.post("/v1/clubs", {"name": "Club"}))
    event = Event(shed, organiser=north, club=club["id"])
    assert south.post(event.at("admission"), {}).status_code == 403
    ok(south.post(f"/v1/clubs/{club['id']}/members", {"invite": club["invite"]}))
    assert ok(south.post(event.at("admission"), {}))["entrants"] == 0


def test_the_view_says_who_can_still_be_entered(shed, monkeypatch):
    monkeypatch.setattr(entering, "MAX_BOTS", 1)
    event = Event(shed, people=1, format="knockout")

    def says(view):
        return view["takes_newcomers"], view["takes_bots"], view["is_last_stage"]

    assert says(event.view()) == (True, True, False)
    assert says(ok(event.organiser.post(event.at("entrants"), {"bot": "greedy"}))) == (True, False, False)
    assert says(event.start()) == (False, False, True)


def test_the_seating_has_each_table_by_its_number_with_the_ranks_once_it_has_ended(shed, north):
    event = Event(shed, people=4, seats=2, stages=2)
    assert ok(north.get(event.at("seating"))) == {"items": [], "next": None}
    event.start()
    first = ok(north.get(event.at("seating"), limit=1))
    tables = first["items"] + ok(north.get(event.at("seating"), cursor=first["next"]))["items"]
    assert {
        one["id"]: (one["name"], table["table"], table["game_id"])
        for table in tables
        for one in table["entrants"]
    } == {id: (row["name"], row["table"], row["game_id"]) for id, row in event.standings().items()}

    game = event.play({"id": tables[0]["game_id"]})
    settle(shed)
    ended, playing = ok(north.get(event.at("seating")))["items"]
    assert (ended["playing"], playing["playing"]) == (False, True)
    assert {one["player"]: one["rank"] for one in ended["entrants"]} == {
        one["player"]: one["rank"] for one in game["standings"]
    }
    assert [one["rank"] for one in playing["entrants"]] == [None, None]

    assert event.enter(north)["you"]["was_seated"] is False
    assert event.standings()[ended["entrants"][0]["id"]]["was_seated"] is True
    view = ok(event.withdraw(event.organiser, ended["entrants"][0]["id"]))
    assert (view["entrants"], view["ranked"]) == (4, 5)


def test_a_play_off_is_marked(shed):
    event = Event(shed, people=4, seats=2, format="knockout")
    event.start()
    who = event.people[0]
    assert event.view(who)["you"]["in_play_off"] is False
    tournament = shed.services.tournaments.get(event.id)
    shed.services.director.tables.close(tournament.table_of(tournament.numbers[who.id]))  # which is a tie
    settle(shed)
    assert event.view(who)["you"]["in_play_off"] is True
    assert [one["play_off"] for one in ok(who.get(event.at("seating")))["items"]] == [False, False, True]

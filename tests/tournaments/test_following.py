"""Finding a tournament, waiting for it, and being told of it."""

import codecs
import csv
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from cardshed import Client
from cardshed.service.http import waiting
from cardshed.service.tournaments import schemas
from cardshed.service.tournaments.routes import following
from tests.ladder.club import feed
from tests.ladder.receiver import SECRET
from tests.ladder.test_webhooks import send_all, sender_to
from tests.people.helpers import ME, ids
from tests.support.api import first_move, ok, refusal
from tests.tournaments.helpers import Event, settle


@pytest.fixture
def event(shed):
    return Event(shed, people=4, seats=2, stages=2)


@pytest.fixture
def looks(monkeypatch):
    """In place of each wait for news, the next deed in this list is done."""
    deeds = []

    def looks(call, await_news):
        return waiting.looks(call, lambda seconds: deeds.pop(0)())

    monkeypatch.setattr(following, "looks", looks)
    return deeds


def test_a_wait_lasts_until_you_have_a_table_or_it_is_over(shed, north, event, looks):
    who = event.people[0]
    looks += [lambda: event.enter(north), lambda: event.withdraw(north), event.start]
    game = {"id": ok(who.get(event.at(), wait=50))["your_game"]}
    assert (looks, who.view(game)["stage"]) == ([], 1)

    event.play(game)  # of which the tournament has yet to hear
    looks += [lambda: event.start(cut_short=True)]
    assert who.view({"id": ok(who.get(event.at(), wait=50))["your_game"]})["stage"] == 2

    looks += [lambda: event.organiser.post(event.at("close"), {})]
    assert ok(north.get(event.at(), wait=50))["status"] == "finished"


def test_the_stream_sends_your_view_whenever_it_changes_and_then_ends(event, monkeypatch):
    monkeypatch.setattr(following, "QUIET_SECONDS", 0.001)
    who = event.people[0]
    with who.stream(event.at("stream")) as views:
        assert next(views) == event.view(who)
        event.start()
        assert next(views)["your_game"] == event.table_of(who)["id"]
        ok(event.organiser.post(event.at("announcements"), {"text": "Tea"}))
        assert next(views)["announcements"][0]["text"] == "Tea"
        version = ok(event.organiser.post(event.at("close"), {}))["version"]
        assert [*views] == [event.view(who), "end"]
    assert who.get(event.at("stream"), headers={"Last-Event-ID": str(version)}).status_code == 204


def test_an_entrant_gets_the_notice_matched(event):
    event.start()
    who = event.people[0]
    with who.http.stream("GET", f"{ME}/stream", params={"notices": True}, headers=who.headers) as reply:
        lines = (line for line in reply.iter_lines() if line.startswith(("event", "data")))
        assert next(lines) == "event: matched"
        assert json.loads(next(lines).removeprefix("data: "))["tournament"] == event.id


def test_the_lists_follow_its_status_and_its_entrants_into_the_archive(shed, north, south):
    def listed():
        public = (ids(south, "/v1/tournaments", status=one) for one in ("waiting", "playing", "finished"))
        return [
            *public,
            ids(north, f"{ME}/tournaments", status="unfinished"),
            ids(north, f"{ME}/tournaments"),
        ]

    private, event = Event(shed), Event(shed, people=1, public=True, stages=2)
    one = [event.id]
    for who in (north, south):
        event.enter(who)
    assert listed() == [one, [], [], one, one]
    event.start()
    ok(event.withdraw(event.organiser, south.id))
    assert listed() == [[], one, [], one, one]
    ok(event.organiser.post(event.at("close"), {}))
    for _ in range(2):
        assert listed() == [[], [], one, [], one]
        settle(shed)
    assert (ids(south, "/v1/tournaments"), ids(south, f"{ME}/tournaments")) == (one, [])
    assert ids(private.organiser, f"{ME}/tournaments") == [private.id]


def test_its_games_are_listed_by_stage_and_its_standings_a_page_at_a_time(shed, event):
    event.start()
    shed.wait(1)
    event.start(cut_short=True)
    assert [game["stage"] for game in event.games()] == [2, 2, 1, 1]
    assert [game["stage"] for game in event.games(stage=1)] == [1, 1]
    first = ok(shed.spectator.get(event.at("standings"), limit=3))
    rest = ok(shed.spectator.get(event.at("standings"), cursor=first["next"]))
    assert (first["items"] + rest["items"], rest["next"]) == (event.view()["standings"], None)


def test_the_view_has_the_first_twenty_and_your_own_row_and_the_csv_has_all_as_text(shed):
    event, who = Event(shed, bots=["greedy"] * 20), shed.player("=Åsa, Tiến")
    view = event.enter(who)
    assert (len(view["standings"]), view["you"]["name"]) == (20, "=Åsa, Tiến")
    file = who.get(event.at("standings"), headers={"Accept": "text/csv"}).content
    rows = list(csv.DictReader(file.decode("utf-8-sig").splitlines()))
    assert (file.startswith(codecs.BOM_UTF8), len(rows), rows[-1]["name"]) == (True, 21, "'=Åsa, Tiến")


@pytest.mark.parametrize("id", ["0" * 24, "nonsense"])
def test_one_that_does_not_exist_is_not_found(north, id):
    path = f"/v1/tournaments/{id}"
    replies = [north.get(path + rest) for rest in ("", "/standings", "/games", "/stream")]
    replies += [north.post(path + rest, {}) for rest in ("/entrants", "/start", "/close")]
    assert {*map(refusal, replies)} == {(404, "not_found")}


def test_the_feed_and_the_webhook_tell_of_each_stage_and_of_the_end(make_shed):
    shed = make_shed(webhook="http://receiver.invalid/cardshed", webhook_secret=SECRET)
    event = Event(shed, people=2, stages=2)
    event.start()
    for _ in range(2):
        view = event.start(cut_short=True)
    told = feed(event.organiser)["items"]
    assert [(item["type"], item["stage"], item["path"]) for item in told] == [
        (type, stage, f"/t/{event.id}")
        for type, stage in (("stage_began", 1), ("stage_began", 2), ("tournament_ended", 2))
    ]
    assert [(row["name"], row["score"]) for row in told[-1]["standings"]] == [
        (row["name"], row["score"]) for row in view["standings"]
    ]
    own = feed(event.people[0])["items"]
    assert [item for item in own if not item["game_id"]] == told
    assert {item["tournament"] for item in own} == {event.id}

    sender, tried = sender_to(shed, lambda item: 204)
    send_all(sender)
    assert [item for item in tried if not item["game_id"]] == [item | {"metadata": None} for item in told]


def test_the_client_has_a_method_for_each_route(shed, north, south, monkeypatch):
    monkeypatch.setattr(schemas, "START_SECONDS", 0)
    transport = httpx.WSGITransport(shed.app)
    organiser, entrant = (Client("http://shed", who.token, transport=transport) for who in (north, south))
    club, soon = ok(north.post("/v1/clubs", {"name": "Club"}))["id"], datetime.now(UTC) + timedelta(days=1)
    view = organiser.create_tournament("Cup", "tienlen", stages=2, starts_at=soon, public=True, club=club)
    id = view["id"]
    assert abs(datetime.fromisoformat(view["starts_at"]) - soon) <= timedelta(milliseconds=1)
    assert entrant.check_admission(id, invite=view["invite"])["you"] is None
    entrant.enter(id, invite=view["invite"])
    assert entrant.withdraw(id)["you"]["paused"]
    entrant.enter(id)
    bots = [organiser.enter_bot(id, "greedy")["standings"][-1]["id"] for _ in range(2)]
    assert organiser.withdraw(id, bots[0])["entrants"] == 2
    organiser.announce(id, "Tea")
    assert next(entrant.tournament_stream(id))["announcements"][0]["text"] == "Tea"

    tables = entrant.my_tables(id)
    for stage in (1, 2):
        organiser.start_stage(id, cut_short=stage == 2)
        settle(shed)
        assert [next(tables)] == [game["id"] for game in entrant.tournament_games(id, stage=stage)]
    assert [one["game_id"] for one in entrant.tournament_seating(id)] == [entrant.tournament(id)["your_game"]]
    lists = organiser.club_tournaments(club), entrant.public_tournaments(status="playing")
    assert [[one["id"] for one in each] for each in (*lists, entrant.my_tournaments())] == [[id]] * 3
    view = organiser.close_tournament(id)
    assert ([*tables], [*entrant.my_tournaments(unfinished=True)]) == ([], [])
    assert [*entrant.tournament_standings(id)] == view["standings"] == entrant.tournament(id)["standings"]


@pytest.mark.long
def test_on_a_real_server_programs_play_it_out_with_nobody_in_charge(server):
    def play(client):
        for game in client.my_tables(id):
            while (view := client.view(game, wait=30))["status"] != "finished":
                if view["moves"]:
                    client.move(game, first_move(view))
        return client.tournament(id)["you"]["played"]

    with Client(server.url) as north, Client(server.url) as south, ThreadPoolExecutor() as threads:
        north.create_player("North")
        south.create_player("South")
        id = north.create_tournament("Cup", "tienlen", seats=2, stages=3, pause_seconds=0, public=True)["id"]
        for client in (north, south):
            client.enter(id)
            north.enter_bot(id, "greedy")
        played = threads.map(play, (north, south))
        assert north.start_stage(id)["stage"] >= 1
        assert [*played] == [3, 3]

"""Organising and entering through the API: who sees what, retries, and seats."""

import pytest

from cardshed.domain.tournament.commands import BeginStage
from cardshed.domain.tournament.stages import draw_stage
from cardshed.service.games.store.codec import FORMAT
from cardshed.service.redis import keys
from cardshed.service.tournaments.director import STALLED_AFTER
from tests.clubs import society
from tests.ladder.club import feed
from tests.people.helpers import ME, ban, finish_deletions, ids, keys_holding
from tests.support.api import at, ok, refusal
from tests.tournaments.helpers import Event, settle


@pytest.fixture
def event(shed):
    return Event(shed, people=3, stages=3, public=True)


def say(event, text, who=None, **more):
    return (who or event.organiser).post(event.at("announcements"), {"text": text}, **more)


def said(view):
    return [one["text"] for one in view["announcements"]]


@pytest.mark.parametrize(
    "settings",
    [
        *({"stages": 51}, {"stages": 0}, {"seats": 5}, {"format": "league"}, {"name": " "}),
        *({"turn_seconds": None}, {"format": "knockout", "stages": 2}, {"rules": {"nonsense": True}}),
        *(
            {"starts_at": time}
            for time in ("2030-01-01T12:00", "2001-01-01T12:00Z", "9999-01-01T12:00Z", "soon", 5)
        ),
    ],
)
def test_bad_settings_are_refused_and_nothing_is_stored(shed, north, settings):
    reply = north.post("/v1/tournaments", {"name": "Cup", "game": "tienlen"} | settings)
    assert (refusal(reply)[1], shed.redis.keys("*}:tournament*")) == ("invalid_request", [])


def test_the_invite_and_announcements_are_for_the_organiser_and_the_entrants(shed, north, event):
    entrant, paused, removed = event.people
    ok(say(event, "<b>Tea</b> is  served"))
    ok(event.withdraw(paused))
    old, new = event.view()["invite"], ok(event.withdraw(event.organiser, removed.id))["invite"]
    assert old != new
    for who in (event.organiser, entrant, paused):
        assert (event.view(who)["invite"], len(said(event.view(who)))) == (new, 1)
    for who in (removed, north, shed.spectator):
        shown = who.get(event.at()).text + who.get("/v1/tournaments").text
        assert event.id in shown
        assert new not in shown
        assert "Tea" not in shown
    assert refusal(say(event, "Me too", entrant)) == (403, "forbidden")


def test_nobody_sees_the_seed_or_the_invite_of_a_table(shed, event):
    event.start()
    (game,), who = event.games(), event.people[0]
    ok(event.withdraw(event.organiser, event.people[1].id))
    table = shed.services.games.table(game["id"])
    secrets = shed.services.tournaments.get(event.id).setup.seed, table.invite, table.setup.invite
    paths = event.at(), event.at("standings"), event.at("games"), at(game), at(game, "events"), "/v1/feed"
    shown = "".join(one.get(path).text for one in (who, event.organiser) for path in paths)
    assert [secret for secret in secrets if secret in shown] == []


def test_the_latest_ten_announcements_are_kept_in_order_and_each_is_said_once(event):
    for number in range(11):
        for _ in range(2):
            view = ok(say(event, f"Number {number}", key=f"key-{number}"))
    assert said(view) == [f"Number {number}" for number in range(1, 11)]
    assert refusal(say(event, "Other words", key="key-10"))[1] == "idempotency_key_reused"


def test_what_a_banned_organiser_said_is_hidden_and_a_deleted_one_leaves_nothing(shed, event):
    event.start()
    ok(say(event, "My own words"))
    ban(shed.services, event.organiser.id)
    view = event.view(event.people[0])
    assert (said(view), view["organiser_name"], view["status"]) == ([], "Banned player", "playing")
    assert ids(shed.spectator, "/v1/tournaments") == []
    shed.services.deletion.delete_now(event.organiser.id)
    finish_deletions(shed)
    assert keys_holding(shed.redis, "My own words") + keys_holding(shed.redis, "Organiser") == []


def test_a_repeated_request_does_not_act_again(shed, north):
    def twice(path, body, key, **query):
        first, second = (ok(north.post(path, body, key=key, **query)) for _ in range(2))
        assert first == second
        return second

    body = {"name": "Cup", "game": "tienlen", "stages": 3}
    path = f"/v1/tournaments/{twice('/v1/tournaments', body, 'create')['id']}"
    assert (
        refusal(north.post("/v1/tournaments", body | {"seats": 2}, key="create"))[1]
        == "idempotency_key_reused"
    )
    assert twice(f"{path}/entrants", {"bot": "greedy"}, "bot")["entrants"] == 1
    twice(f"{path}/entrants", {}, "enter")
    twice(f"{path}/entrants", {}, "enter again")
    ok(north.send("DELETE", f"{path}/entrants/me"))
    assert all(twice(f"{path}/entrants", {}, key)["you"]["paused"] for key in ("enter", "enter again"))
    assert not twice(f"{path}/entrants", {}, "come back")["you"]["paused"]
    for _ in range(2):
        twice(f"{path}/start", {"cut_short": True}, "start", wait=0)
        settle(shed)
    assert twice(f"{path}/close", {}, "close")["stage"] == 1


def test_entering_again_gives_back_a_seat_that_was_lost(event):
    event.start()
    who, game = event.people[0], event.table_of(event.people[0])
    ok(who.leave(game, game["you"]))
    assert event.enter(who)["your_game"] == game["id"]
    assert who.view(game)["you"] == game["you"]


@pytest.mark.parametrize("has_ended", [False, True])
def test_someone_who_is_back_just_too_late_for_their_table_is_in_the_next_stage(shed, event, has_ended):
    event.start()
    (game,) = event.games()
    for who in event.people:
        ok(who.leave(game, who.view(game)["you"]))
    if has_ended:
        shed.work()
    assert event.enter(event.people[0])["your_game"] is None
    settle(shed)
    assert [event.view(who)["you"]["paused"] for who in event.people] == [False, True, True]


def test_someone_who_is_removed_loses_their_seat_and_if_let_in_again_waits_for_the_next_stage(event):
    event.start()
    who, (game,) = event.people[0], event.games()
    ok(event.withdraw(event.organiser, who.id))
    assert (who.view(game)["you"], refusal(who.post(at(game, "seats"), {}))) == (None, (403, "forbidden"))
    assert event.enter(who)["your_game"] is None
    event.start(cut_short=True)
    assert (event.table_of(who)["stage"], event.view(who)["you"]["score"]) == (2, 0)


def test_someone_who_is_removed_while_a_stage_is_being_drawn_does_not_keep_a_seat(shed, event):
    tournaments, who = shed.worker.tournaments, event.people[0]
    drawn = draw_stage(tournaments.get(event.id))
    ok(event.withdraw(event.organiser, who.id))
    tournaments.run(event.id, BeginStage(drawn))
    settle(shed)
    assert who.view(event.games()[0])["you"] is None


@pytest.mark.long
def test_a_table_gives_no_hints_and_its_replay_is_no_part_of_the_tournament(shed):
    event = Event(shed, people=2, stages=2)
    event.start()
    who, (game,) = event.people[0], event.games()
    assert (game["hints"], game["rated"]) == (False, False)
    before = event.play_stage()
    ok(who.post("/v1/replays", ok(who.get(at(game, "replay")))))
    settle(shed)
    assert (event.view(), len(event.games())) == (before, 1)


def test_a_table_that_no_worker_can_get_on_with_is_closed(shed, event):
    event.start()
    (game,) = event.games()
    shed.redis.zrem(keys.due(game["id"][0]), game["id"])
    for seconds, playing in ((STALLED_AFTER / 1_000, 1), (30, 0)):
        shed.wait(seconds)
        settle(shed)
        assert event.view()["tables_playing"] == playing


@pytest.mark.long
def test_a_table_that_cannot_be_read_leaves_its_entrants_level(shed, event):
    event.start()
    shed.redis.xadd(keys.game(event.games()[0]["id"]), {FORMAT: b"\xc1"}, "999-0")
    shed.wait(30)
    settle(shed)
    assert [(row["score"], row["paused"]) for row in event.view()["standings"]] == [(0.5, False)] * 3


def test_the_standings_have_todays_names_and_tell_namesakes_apart(event):
    for who in event.people[:2]:
        ok(who.send("PATCH", ME, {"name": "Twin"}))
    assert [row["name"] for row in event.view()["standings"]] == ["Twin", "Twin (2)", "Player 2"]


def test_a_clubs_members_enter_without_an_invite_and_its_tables_are_the_clubs(shed, north, south):
    club, stranger = society.found(north, south), shed.player("Stranger")
    body = {"name": "Cup", "game": "tienlen", "club": club["id"]}
    assert refusal(stranger.post("/v1/tournaments", body)) == (404, "not_found")
    event = Event(shed, organiser=north, club=club["id"])
    assert refusal(stranger.post(event.at("entrants"), {})) == (403, "forbidden")
    for who in (north, south):
        ok(who.post(event.at("entrants"), {}))
        event.people.append(who)
    event.start()
    view = event.play_stage()

    assert ids(south, society.of(club, "tournaments")) == [event.id]
    assert refusal(stranger.get(society.of(club, "tournaments"))) == (404, "not_found")
    assert ids(south, society.of(club, "games")) == ids(south, event.at("games"))
    assert society.standings(south, club, "score") == [
        (row["name"], row["score"]) for row in view["standings"]
    ]
    told = [item["type"] for item in feed(south, club=club["id"])["items"]]
    assert {"stage_began", "game_ended", "tournament_ended"} <= {*told}


def test_someone_who_is_removed_while_away_cannot_retake_their_seat(shed):
    event = Event(shed, people=3)
    event.start()
    who = event.people[0]
    game = event.table_of(who)
    seats = f"/v1/games/{game['id']}/seats"
    ok(who.send("DELETE", f"{seats}/{game['you']}"))
    ok(event.withdraw(event.organiser, who.id))
    assert who.post(seats, {}).json()["message"]["id"] == "tournament-removed"
    event.enter(who)  # for the next stage
    assert refusal(who.post(seats, {})) == (403, "forbidden")


def test_a_second_click_does_not_cut_the_next_stage_short_and_a_table_has_no_rematch(shed):
    event = Event(shed, people=2, stages=3)
    event.start(stage=0)
    who = event.people[0]
    game = event.table_of(who)
    assert [event.start(cut_short=True, stage=1)["stage"] for _ in range(2)] == [2, 2]
    assert (who.view(game)["status"], who.view(game)["may_rematch"]) == ("finished", False)
    assert refusal(who.post(f"/v1/games/{game['id']}/rematch", {})) == (403, "forbidden")

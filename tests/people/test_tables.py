"""Records belong to people, nobody blocks a table, and friends get back together."""

import pytest

from cardshed.service.schedule.jobs import Kind
from tests.ladder.club import QUICK, pass_on, play_out, quick_game, results
from tests.people.helpers import ME, ids, let_pass, standings
from tests.service.test_formats import SEEN, TABLES, restore
from tests.support.api import at, first_move, hands, ok, refusal

THREE = hands("3S 9S", "4S 10S", "5S JS")


def table_of(host, *guests, **settings):
    game = host.create(["me", *["open"] * len(guests)], **settings)
    for guest in guests:
        guest.join(game)
    return host.view(game)


def test_a_winner_who_leaves_keeps_the_points_the_win_and_the_game(shed, north, south):
    game = quick_game(north, south, rounds=2)
    ok(north.leave(game, 0))
    assert game["id"] in ids(north, f"{ME}/games")
    ok(south.post(at(game, "start")))
    ok(south.post(at(game, "close")))
    assert standings(south.view(game)) == {
        "North": (1, 1, True),
        "South": (0, 0, False),
        "Normal bot": (0, 0, False),
    }
    pass_on(shed)
    assert (ids(north, f"{ME}/games"), results(north)[0]["standings"][0]["name"]) == ([game["id"]], "North")


@pytest.mark.long
def test_a_review_gives_a_leaver_their_moves_and_marks_the_stand_ins(shed, north, south):
    game = table_of(north, south, deal=hands("3S 3C 9S KS", "4S 10S AS"))
    ok(north.move(game, "3S"))
    ok(north.leave(game, 0))
    play_out(shed, game, south)
    place = north.post(at(game, "reviews"), {}).headers["Location"]
    shed.work()
    own = [each for each in ok(north.get(place))["decisions"] if each["seat"] == 0]
    assert [(each["player"], each["stand_in"]) for each in own[:2]] == [(north.id, False), (north.id, True)]


def test_games_of_the_first_release_get_true_standings(shed):
    restore(shed, TABLES / "store.jsonl")
    leavers_points = 0
    for name, game in SEEN["games"].items():
        sitting, dealt, expected = {}, {}, {}
        for event in shed.spectator.events(game):
            match event["type"]:
                case "seated" | "left":
                    person = event["type"] == "seated" and event["player"]
                    sitting[event["seat"]] = person or (event["bot"], event["seat"])
                case "dealt":
                    dealt = dict(sitting)
                    expected = dict.fromkeys(dealt.values(), (0, 0)) | expected
                case "round_ended":
                    for seat, who in dealt.items():
                        score, wins = expected[who]
                        expected[who] = score + event["points"][seat], wins + (event["places"][seat] == 1)
        rows = shed.spectator.view(game)["standings"]
        shown = {row["player"] or (row["bot"], row["seat"]): (row["score"], row["wins"]) for row in rows}
        assert shown == expected, name
        leavers_points += sum(row["score"] for row in rows if row["player"] and row["left"])
    assert leavers_points


def test_someone_who_times_out_thrice_is_replaced_and_can_come_back(shed, north, south):
    game = table_of(north, south, turn_seconds=30, deal=hands("3S 5S 7S 9S JS", "4C 6C 8C 10C QC"))
    for _ in range(2):
        let_pass(shed, 31)
        ok(south.move(game, first_move(south.view(game))))
    let_pass(shed, 31)
    view = south.view(game)
    assert (view["host"], view["seats"][0]["stand_in_for"]) == (south.id, north.id)
    assert [event["reason"] for event in south.events(game) if event["type"] == "left"] == ["absent"]
    assert ok(north.post(at(game, "seats"), {}))["seats"][0]["hand"]


def test_an_absent_host_cannot_freeze_a_table_without_a_clock(shed, north, south):
    game = quick_game(north, south, rounds=2)
    ok(south.move(game, "ready"))
    assert ok(south.post(at(game, "hurry")))["hurried"] == [north.id]
    let_pass(shed, 119)
    assert south.view(game)["host"] == north.id
    let_pass(shed, 2)
    assert ok(south.post(at(game, "start")))["round"] == 2


def test_someone_who_joins_between_rounds_gets_a_full_deadline(shed, north, south, east):
    game = quick_game(north, south, rounds=2, turn_seconds=30)
    ok(south.leave(game, 1))
    ok(north.move(game, "ready"))
    let_pass(shed, 25)
    east.join(game)
    let_pass(shed, 29)
    assert east.view(game)["moves"] == [{"type": "ready"}]


@pytest.mark.parametrize("game", ["tienlen", "vandtia"])
@pytest.mark.parametrize("going", ["leave", "time out"])
def test_a_deserted_table_ends_with_its_round_and_then_costs_nothing(shed, north, south, game, going):
    table = table_of(north, south, game=game, rounds=None, turn_seconds=30)
    if going == "leave":
        ok(north.leave(table, 0))
        ok(south.leave(table, 1))
    for _ in range(12):
        let_pass(shed, 31)
    view = north.view(table)
    assert (view["finish_reason"], view["rounds_finished"]) == ("deserted", 1)
    assert list(shed.worker.schedule.due_before(Kind.TURNS, 10 * shed.now)) == []
    assert (shed.held, shed.do_job(), ids(north, f"{ME}/games", status="unfinished")) == ([], False, [])


def test_a_table_with_room_is_listed_and_its_seat_can_be_reserved(shed, north, south, east):
    game = table_of(north, south, public=True, rounds=2, deal=QUICK)
    assert ids(east, "/v1/games", joinable=True) == []
    ok(south.leave(game, 1))
    assert ids(east, "/v1/games", joinable=True) == [game["id"]]
    assert "You can reserve it" in east.post(at(game, "seats"), {}).json()["detail"]
    assert ok(east.post(at(game, "seats"), {"next_round": True}))["you"] is None
    assert ids(east, "/v1/games", joinable=True) == []
    ok(north.move(game, "3S"))
    assert east.view(game)["you"] == 1


@pytest.mark.parametrize("public", [False, True])
def test_someone_who_was_removed_needs_the_new_invite(north, south, east, public):
    game = table_of(north, south, east, public=public, deal=THREE, rounds=2)
    new = ok(north.leave(game, 1))
    assert south.view(game)["invite"] is None
    assert refusal(south.post(at(game, "seats"), {"invite": game["invite"]})) == (403, "forbidden")
    assert south.join(new)["you"] == 1


def test_a_removal_that_names_its_player_spares_whoever_sits_there_now(north, south, east):
    game = north.create(["me", "open", "open"])
    south.join(game)
    ok(south.leave(game, 1))
    east.join(game, seat=1)
    assert refusal(north.send("DELETE", at(game, "seats/1"), player=south.id)) == (409, "stale_version")


def test_a_rematch_has_the_same_settings_and_bots_and_none_of_what_was_private(north, south, east):
    settings = {"rounds": 3, "turn_seconds": 40, "bot_seconds": 2, "style": "southern", "hints": True}
    game = north.create(["me", "open", "bot:greedy"], metadata={"room": 4}, **settings)
    south.join(game)
    assert refusal(south.post(at(game, "rematch"))) == (409, "game_not_playing")
    ok(north.post(at(game, "close")))
    assert refusal(east.post(at(game, "rematch"))) == (403, "not_seated")
    ok(north.send("PATCH", ME, {"name": "Nord"}))
    new = ok(south.post(at(game, "rematch")))
    assert new.items() >= (settings | {"host": south.id, "metadata": None, "rules": game["rules"]}).items()
    assert refusal(east.post(at(new, "seats"), {"invite": new["invite"]})) == (409, "game_full")
    view = ok(north.post(at(game, "rematch")))
    assert (view["round"], [seat["name"] for seat in view["seats"]]) == (1, ["Nord", "South", "Greedy bot"])
    assert north.view(game)["seats"][0]["name"] == "North"


@pytest.mark.parametrize("name", ["North", "NORTH", "Nоrth"])
def test_nobody_can_pass_for_another_at_a_table(shed, north, name):
    game = north.create(["me", "open", "open"])
    assert shed.player(name).join(game)["seats"][1]["name"] == f"{name} (2)"

"""Looking back: events, `at`, `as`, the replay file, imports and forks."""

import json

import pytest

from tests.support.api import at, first_move, hands, ok, play_round, refusal


@pytest.fixture
def match(north, south):
    """Round 1 is over, and round 2 is being played."""
    game = north.create(
        ["me", "open"], rounds=3, deal=hands("3S 5S 9D", "4S 6C KD"), rules={"pass_locks_out": True}
    )
    game["dealt"] = south.join(game)["version"]
    game["ended"] = play_round(game, north, south)["version"]
    for player in (north, south):
        game["running"] = ok(player.move(game, "ready"))["version"]
    return game


def test_every_version_gives_the_view_that_was_live_then(north, south):
    game = north.create(["me", "open"], "vandtia")
    live = {game["version"]: game}
    south.join(game)
    for _ in range(12):
        view = north.view(game)
        live[view["version"]] = view
        mover = (north, south)[view["turn"][0]]
        ok(mover.move(game, first_move(mover.view(game))))
    for version in range(game["version"], max(live) + 1):
        assert north.view(game, at=version) == live[max(v for v in live if v <= version)]


def test_a_version_out_of_range_is_refused(north, match):
    for version in (0, 1, match["running"] + 1):
        assert refusal(north.get(at(match), at=version)) == (422, "invalid_request")


def test_events_are_numbered_without_gaps_in_pages_of_any_size(shed, match):
    events, cursor = [], "0"
    while cursor:
        page = ok(shed.spectator.get(at(match, "events"), cursor=cursor, limit=4))
        events, cursor = events + page["items"], page["next"]
    assert [event["version"] for event in events] == list(range(1, match["running"] + 1))
    assert shed.spectator.events(match, after=match["running"]) == []


def test_as_changes_which_cards_show_and_nothing_else(north, match):
    plain = north.view(match, at=match["dealt"])
    for sight, shown in [
        ("1", [None, ["4S", "6C", "KD"]]),
        ("all", [["3S", "5S", "9D"], ["4S", "6C", "KD"]]),
    ]:
        seats = [seat | {"hand": hand} for seat, hand in zip(plain["seats"], shown, strict=True)]
        assert north.view(match, at=match["dealt"], as_=sight) == plain | {"seats": seats}


def test_nothing_of_a_running_round_leaks(shed, north, match):
    for query in ({}, {"at": match["running"]}):
        assert refusal(north.get(at(match), as_="all", **query)) == (403, "forbidden")
    assert (
        refusal(north.post(at(match, "forks"), {"at": match["running"], "seats": ["me", "open"]}))[0] == 403
    )
    file = north.get(at(match, "replay"))
    assert file.json()["events"][-1]["type"] == "round_ended"
    seed = shed.services.streams.head(match["id"]).table.seed
    assert seed not in file.text + json.dumps(
        [north.events(match), north.view(match, at=match["ended"], as_="all")]
    )
    assert match["invite"] not in file.text


def test_a_round_that_was_closed_halfway_stays_hidden(north, match):
    ok(north.post(at(match, "close")))
    assert refusal(north.get(at(match), as_="all")) == (403, "forbidden")
    assert ok(north.get(at(match, "replay")))["events"][-1]["version"] < match["ended"]


def test_a_player_sees_a_seats_cards_only_for_the_time_they_held_it(shed, north, south):
    game = north.create(["me", "open"], "vandtia")
    left = south.join(game)["version"]
    assert ok(south.leave(game, 1))["seats"][1]["hand"] is None
    for _ in range(40):
        shed.work()
        view = north.view(game)
        if view["status"] == "playing":
            ok(north.move(game, first_move(view)))
    draws = [event for event in south.events(game) if event["type"] == "drew" and event["seat"] == 1]
    assert {event["cards"] for event in draws} == {None}
    assert len(south.view(game, at=left)["seats"][1]["hand"]) == 3


def test_an_event_source_is_told_to_stop_once_it_has_all_of_a_game_that_is_over(north):
    game = ok(north.post(at(north.create(["me", "open"]), "close")))
    statuses = [
        north.get(at(game, "stream"), headers={"Last-Event-ID": str(last)}).status_code
        for last in (1, game["version"])
    ]
    assert statuses == [200, 204]


def test_an_import_is_read_only_and_seats_no_one(shed, north, match):
    importer = shed.player("West")
    imported = ok(importer.post("/v1/replays", content=north.get(at(match, "replay")).content))
    assert (imported["imported"], imported["status"]) == (True, "finished")
    then = north.view(imported, at=match["dealt"], as_="all")
    assert (then["you"], then["seats"][1]["hand"]) == (None, ["4S", "6C", "KD"])
    assert refusal(north.move(imported, "ready")) == (403, "not_seated")
    assert [view["id"] for view in ok(importer.get("/v1/players/me/games"))["items"]] == [imported["id"]]
    assert [view["id"] for view in ok(north.get("/v1/players/me/games"))["items"]] == [match["id"]]


def test_an_import_names_the_first_wrong_event_and_stores_nothing(shed, north, match):
    file = ok(north.get(at(match, "replay")))
    played = next(event for event in file["events"] if event["type"] == "played")
    played["cards"] = ["AH"]
    keys = set(shed.redis.keys())
    response = north.post("/v1/replays", file)
    assert (*refusal(response), response.json()["event"]) == (422, "invalid_replay", played["version"])
    assert set(shed.redis.keys()) == keys


def test_a_fork_copies_the_position_and_the_rules_and_can_be_forked_again(shed, north, match):
    version = match["dealt"] + 2
    then = north.view(match, at=version, as_="all")
    fork = ok(north.post(at(match, "forks"), {"at": version, "seats": ["bot:greedy", "me"]}))
    assert (fork["preset"], fork["commitment"], fork["turn"]) == (True, None, [1])
    assert (fork["table"], fork["rules"]) == (then["table"], then["rules"])
    assert [seat["hand"] for seat in fork["seats"]] == [None, then["seats"][1]["hand"]]
    while (view := north.view(fork))["status"] == "playing":
        ok(north.move(fork, first_move(view)))
        shed.work()
    assert ok(north.get(at(fork, "check"))) == {"valid": True, "rounds": 1, "preset": True, "problem": None}
    again = ok(north.post(at(fork, "forks"), {"at": fork["version"] + 2, "seats": ["me", "bot:normal"]}))
    assert again["table"] == north.view(fork, at=fork["version"] + 2)["table"]


def test_a_five_round_match_with_a_leaver_a_newcomer_and_a_timeout(shed, north, south):
    west = shed.player("West")
    game = north.create(["me", "open", "bot:greedy"], rounds=5, turn_seconds=30, rules={"hand_size": 13})
    south.join(game, salt="pepper")
    people, scores = {0: north, 1: south}, [0, 0, 0]
    for round in range(1, 6):
        shed.work()
        if round == 2:
            ok(people.pop(1).leave(game, 1))
        if round == 4:
            shed.wait(31)
        shed.work()
        while (view := north.view(game))["status"] == "playing":
            mover = people[view["turn"][0]]
            ok(mover.move(game, first_move(mover.view(game))))
            shed.work()
        ended = [event for event in north.events(game) if event["type"] == "round_ended"][round - 1]
        scores = [score + 3 - place for score, place in zip(scores, ended["places"], strict=True)]
        if round == 2:
            people[1], scores[1] = west, 0
            west.join(game)
        for person in people.values() if round < 5 else ():
            ok(person.move(game, {"type": "ready", "salt": f"round {round}"}))
    assert (view["status"], [seat["score"] for seat in view["seats"]]) == ("finished", scores)
    file = north.get(at(game, "replay"))
    assert [event["type"] for event in file.json()["events"]].count("timed_out") == 1
    assert ok(west.post("/v1/replays", content=file.content))["seats"] == shed.spectator.view(game)["seats"]

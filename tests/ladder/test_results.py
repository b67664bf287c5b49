"""What is remembered of a finished game."""

import random

from cardshed.service.ladder import anchors
from tests.ladder.club import (
    QUICK,
    ask,
    pass_on,
    play_out,
    profile,
    quick_game,
    rated_game,
    results,
    won_by_forfeit,
)
from tests.support.api import at, ok, play_round, refusal

RESULTS = "/v1/players/me/results"


def test_a_result_holds_the_final_standings_and_outlives_its_game(shed, north, south):
    view = quick_game(north, south)
    shed.services.expiry.delete(shed.services.streams.head(view["id"]).table)
    pass_on(shed)
    assert refusal(north.get(at(view))) == (404, "not_found")
    for caller in (north, south):
        (result,) = results(caller)
        assert (result["game_id"], result["finished_at"]) == (view["id"], view["updated_at"])
        assert (result["standings"], result["rated"], result["rating"]) == (view["standings"], False, None)
        assert ok(caller.get(f"{RESULTS}/{view['id'].upper()}")) == result


def test_only_those_who_were_dealt_in_have_a_result(shed, north, south):
    played, never_dealt = quick_game(north, south), north.create(["me", "open"])
    ok(north.post(at(never_dealt, "close")))
    pass_on(shed)
    assert [result["game_id"] for result in results(north)] == [played["id"]]
    assert refusal(shed.player("East").get(f"{RESULTS}/{played['id']}")) == (404, "not_found")


def test_results_come_newest_first_in_pages_and_by_game(shed, north):
    ids = []
    for game in ("tienlen", "vandtia", "tienlen"):
        shed.wait(1)
        ids.insert(0, ok(north.post(at(north.create(["me", "bot:greedy"], game), "close")))["id"])
    pass_on(shed)
    first = ok(north.get(RESULTS, limit=2))
    rest = ok(north.get(RESULTS, limit=2, cursor=first["next"]))
    assert ([result["game_id"] for result in first["items"] + rest["items"]], rest["next"]) == (ids, None)
    assert [result["game_id"] for result in results(north, game="vandtia")] == [ids[1]]


def test_a_long_history_is_in_order_whatever_order_it_was_recorded_in(shed, north):
    chance = random.Random(1)
    games = [
        rated_game(north.id, "normal", game=chance.choice(["tienlen", "vandtia"]), at=chance.randrange(200))
        for _ in range(400)
    ]
    for start in range(0, len(games), 50):
        shed.services.recorder.record(games[start : start + 50])
    paged, cursor = [], ""
    while cursor is not None:
        page = ok(north.get(RESULTS, limit=37, cursor=cursor))
        paged, cursor = paged + [result["game_id"] for result in page["items"]], page["next"]
    assert paged == [id for _, id in sorted(((game.at, game.game_id) for game in games), reverse=True)]


def test_statistics_count_the_rounds_that_each_person_was_dealt_into(shed, north, south):
    game, east = north.create(["me", "open"], rounds=2), shed.player("East")
    south.join(game)
    play_round(game, north, south)
    ok(south.leave(game, 1))
    east.join(game)
    for caller in (north, east):
        if caller.view(game)["moves"] == [{"type": "ready"}]:
            ok(caller.move(game, "ready"))
    standings = {line["player"]: line for line in play_round(game, north, east)["standings"]}
    pass_on(shed)
    for caller, rounds in [(north, 2), (south, 1), (east, 1)]:
        line = standings[caller.id]
        wanted = {"rounds": rounds, "wins": line["wins"], "points": line["score"]}
        assert (profile(caller)["stats"], profile(caller)["ratings"]) == ({"tienlen": wanted}, {})


def test_a_win_with_chosen_cards_is_in_no_statistics(shed, north):
    ok(north.move(north.create(["me", "bot:expert"], deal=QUICK), "3S"))
    pass_on(shed)
    assert (len(results(north)), profile(north)["stats"]) == (1, {})


def test_a_match_moves_the_ratings_and_its_result_says_how(shed, north, south):
    ok(ask(north))
    view = play_out(shed, ok(ask(south)), north, south)
    pass_on(shed)
    for caller in (north, south):
        change, now = results(caller)[0]["rating"], profile(caller)["ratings"]["tienlen"]
        assert (change["before"], change["after"], now["games"], now["settled"]) == (
            1500,
            now["rating"],
            1,
            False,
        )
        assert (now["rating"] > 1500) == (view["standings"][0]["player"] == caller.id)


def test_a_leaver_is_last_and_is_rated_so_even_if_the_stand_in_wins(shed):
    for _ in range(20):
        stayer, leaver = shed.player("North"), shed.player("South")
        view = won_by_forfeit(shed, stayer, leaver)
        assert results(leaver)[0]["rating"]["after"] < 1500 < results(stayer)[0]["rating"]["after"]
        assert view["standings"][-1]["player"] == leaver.id
        first_out = next(event["seat"] for event in stayer.events(view) if event["type"] == "went_out")
        if first_out != view["you"]:
            return
    raise AssertionError("the stand-in never won")


def test_an_unrated_match_moves_no_rating(shed, north, south):
    won_by_forfeit(shed, north, south, rated=False)
    assert (results(north)[0]["rated"], profile(north)["ratings"]) == (False, {})


def test_an_empty_leaderboard_shows_the_levels_and_an_unknown_one_names_the_games(north):
    rows = ok(north.get("/v1/leaderboards/TienLen"))["items"]
    assert {row["bot"]: row["rating"] for row in rows} == anchors.level_ratings("tienlen")
    assert ok(north.get("/v1/leaderboards/tienlen", kind="person"))["items"] == []
    assert "tienlen" in north.get("/v1/leaderboards/chess").json()["detail"]
    assert refusal(north.get("/v1/players/0123")) == (404, "not_found")

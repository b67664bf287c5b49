"""Nobody can freeze a match, be dealt into one after vanishing, or bring friends to a stranger's."""

from cardshed.service.ladder.projections import ratings
from tests.ladder.club import ask, pass_on, play_out, profile, rated_game, results
from tests.people.helpers import let_pass
from tests.support.api import Caller, at, ok, refusal


def dealt(*callers, **wish):
    return [ok(ask(caller, len(callers), **wish)) for caller in callers][-1]


def test_leaving_and_returning_does_not_stop_the_clock(shed, north, south):
    game = dealt(north, south)
    late = north if north.view(game)["moves"] else south
    for _ in range(3):
        ok(late.leave(game, late.view(game)["you"]))
        shed.wait(0.75)
        shed.do_job()
        shed.release(shed.now)
        ok(late.post(at(game, "seats")))
    assert "played" in [event["type"] for event in late.events(game)]


def test_a_slow_bot_makes_its_move_while_someone_else_comes_and_goes(shed, north, south):
    game = north.create(["bot:normal", "me", "open"], deal={"hands": [["3S", "9S"], ["4S"], ["5S"]]})
    south.join(game)
    assert shed.do_job()
    ok(south.leave(game, 2))
    shed.release(shed.now + 500)
    assert north.view(game)["turn"] == [1]


def test_slow_bots_do_not_hold_up_a_timeout_in_the_set_up(shed, north):
    game = north.create(["bot:normal", "bot:normal", "me"], "vandtia", turn_seconds=2, bot_seconds=10)
    let_pass(shed, 2)
    assert north.view(game)["turn"] == [0, 1]


def test_the_second_to_quit_wins_the_match_everywhere(shed, north, south):
    game = dealt(north, south)
    for quitter in (north, south):
        ok(quitter.leave(game, quitter.view(game)["you"]))
    assert refusal(north.post(at(game, "seats"))) == (409, "game_not_playing")
    view = play_out(shed, game, south)
    pass_on(shed)
    assert [(row["player"], row["rank"]) for row in view["standings"]] == [(south.id, 1), (north.id, 2)]
    assert [results(who)[0]["rating"]["after"] > 1500 for who in (north, south)] == [False, True]
    assert [profile(who)["stats"]["tienlen"]["wins"] for who in (north, south)] == [0, 1]
    assert ok(north.get(at(game, "check")))["valid"]


def test_a_waiting_seat_lasts_only_while_its_player_is_heard_from(shed, north, south):
    game = ok(ask(north, bots_after_seconds=None))
    for _ in range(3):
        let_pass(shed, 14)
        shed.services.matchmaker.keep_seats({north.id, south.id})
    assert shed.spectator.view(game)["status"] == "waiting"
    let_pass(shed, 15)
    assert shed.spectator.view(game)["finish_reason"] == "deserted"
    assert ask(south, bots_after_seconds=None).status_code == 201


def tables_of(shed, addresses, **wish):
    """For each player in turn, the number of the table that they are seated at."""
    callers = [Caller(shed.http_from(f"127.0.0.{address}"), "Player") for address in addresses]
    ids = [ok(ask(caller, 4, **wish))["id"] for caller in callers]
    return [list(dict.fromkeys(ids)).index(id) for id in ids]


def test_in_a_rated_match_an_address_has_one_seat_or_all(make_shed):
    assert tables_of(make_shed(), [1, 1, 1, 2, 1]) == [0, 0, 0, 1, 0]
    assert tables_of(make_shed(), [1, 2, 1, 3, 4]) == [0, 0, 1, 0, 0]
    assert tables_of(make_shed(), [1, 1, 1, 2], rated=False) == [0, 0, 0, 0]


def board(caller):
    rows = ok(caller.get("/v1/leaderboards/tienlen", kind="person"))["items"]
    return {row["player"]: row["provisional"] for row in rows}


def play_each_other(shed, north, south, games):
    shed.worker.recorder.record([rated_game(north.id, south.id) for _ in range(games)])


def test_twenty_matches_put_anyone_on_the_leaderboard_as_provisional(shed, north, south):
    play_each_other(shed, north, south, 19)
    assert board(north) == {}
    play_each_other(shed, north, south, 1)
    assert board(north) == {north.id: True, south.id: True}
    assert not profile(north)["ratings"]["tienlen"]["settled"]


def test_a_worker_lists_those_who_had_their_twenty_before_an_upgrade(shed, north, south, monkeypatch):
    with monkeypatch.context() as then:
        then.setattr(ratings, "VERSION", 0)
        then.setattr(ratings.Rating, "is_listed", False)
        play_each_other(shed, north, south, 20)
    before = profile(north)
    assert board(north) == {}
    list(shed.worker.recorder.catch_up())
    assert (len(board(north)), profile(north)) == (2, before)

"""A rematch is open to all who played, and keeps strangers apart."""

from cardshed.domain.table.commands import Hurry
from cardshed.service.games.commands import Step
from cardshed.service.games.live.update import Reader, Update
from tests.domain.dsl import short_game
from tests.ladder.club import QUICK, ask, play_out, quick_game
from tests.people.helpers import let_pass, say
from tests.support.api import at, hands, ok, refusal


def rematch(caller, game, **more):
    return caller.post(at(game, "rematch"), **more)


def test_a_rematch_that_its_asker_leaves_gives_way_to_a_new_one(north, south):
    game, seen = quick_game(north, south), set()
    for key in ("first", "second"):
        dead = ok(rematch(north, game, key=key))
        assert ok(north.leave(dead, dead["you"]))["finish_reason"] == "deserted"
        seen.add(dead["id"])
    made = rematch(south, game)
    assert (made.status_code, made.json()["status"], len({*seen, made.json()["id"]})) == (201, "waiting", 3)
    assert ok(rematch(north, game, key="second")) == dead
    assert north.view(game)["rematch"] == made.json()["id"]
    assert ok(rematch(north, game))["status"] == "playing"


def test_whoever_the_clock_unseated_in_the_last_round_has_a_seat_in_the_rematch(shed, north, south):
    game = north.create(["me", "open"], deal=hands("3S 5S 7S 9S JS", "4S"))
    south.join(game)
    ok(south.post(at(game, "hurry")))
    let_pass(shed, 121)
    assert play_out(shed, game, south)["seats"][0]["bot"] == "normal"
    assert [who.view(game)["may_rematch"] for who in (north, south, shed.spectator)] == [True, True, False]
    assert ok(rematch(north, game))["you"] == 0
    assert [seat["player"] for seat in ok(rematch(south, game))["seats"]] == [north.id, south.id]


def test_whoever_chose_to_leave_is_not_waited_for(shed, north, south):
    game = north.create(["me", "open"], deal=QUICK)
    ok(south.leave(south.join(game), 1))
    ok(north.move(game, "3S"))
    assert refusal(rematch(south, game)) == (403, "not_seated")
    assert ok(rematch(north, game))["status"] == "playing"


def test_the_rematches_of_a_match_take_only_phrases(shed, north, south):
    ok(ask(north))
    game = ok(ask(south))
    for _ in range(2):
        play_out(shed, game, north, south)
        ok(rematch(north, game))
        game = ok(rematch(south, game))
        assert game["phrases_only"]
        assert refusal(say(north, game, "Anything at all")) == (403, "forbidden")


def test_only_the_request_that_made_a_rematch_is_told_so(north, south):
    game = quick_game(north, south)
    keys = ("first", "second", "first")
    assert [rematch(north, game, key=key).status_code for key in keys] == [201, 200, 201]


def test_a_rematch_that_everyone_leaves_between_its_rounds_gives_way_too(shed, north, south):
    game = quick_game(north, south, rounds=2)
    ok(north.post(at(game, "close")))
    ok(rematch(north, game))
    dead = play_out(shed, ok(rematch(south, game)), north, south)
    for seat, who in enumerate((north, south)):
        dead = ok(who.leave(dead, seat))
    assert (dead["finish_reason"], dead["rounds_finished"]) == ("deserted", 1)
    assert ok(rematch(south, game))["status"] == "waiting"


def test_the_streams_last_message_offers_a_rematch_to_whoever_is_absent():
    game = short_game("north east", rounds=1).do(Hurry("east")).run_clock().finish_round()
    update = Update(Step(game.table, game.entries[-1]), game.entries[-1], 0)
    assert [b'"may_rematch":true' in update.message(Reader(who)) for who in ("north", "west")] == [
        True,
        False,
    ]


def test_the_view_says_who_asked_first(north, south):
    game = quick_game(north, south)
    assert north.view(game)["rematch_by"] is None
    for who in (south, north):
        ok(rematch(who, game))
    assert north.view(game)["rematch_by"] == {"player": south.id, "name": "South"}

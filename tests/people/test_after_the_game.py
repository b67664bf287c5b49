"""Forks, reviews and records name the right seats and people."""

from tests.ladder.club import pass_on, quick_game, results
from tests.support.api import at, hands, ok, play_round, refusal


def test_a_game_whose_open_seats_were_dropped_is_forked_with_the_seats_that_played(north, south):
    game = north.create(["me", "open", "open", "open"])
    south.join(game)
    dealt = ok(north.post(at(game, "start"), {"bots": False}))
    play_round(game, north, south)
    forks = [
        north.post(at(game, "forks"), {"at": dealt["version"], "seats": ["me", *["open"] * n]})
        for n in (1, 3)
    ]
    assert (len(ok(forks[0])["seats"]), refusal(forks[1])) == (2, (422, "invalid_request"))


def test_a_review_names_the_person_for_the_moves_that_they_made_before_leaving(shed, north, south):
    game = north.create(["me", "open"], deal=hands("3S 3C 5S 7S 9S", "4S 6S 8S"))
    south.join(game)
    ok(north.move(game, "3S"))
    ok(south.move(game, "4S"))
    ok(north.leave(game, 0))
    while south.view(game)["status"] == "playing":
        south.move(game, "pass")
        shed.work()
    place = south.post(at(game, "reviews")).headers["location"]
    shed.work()
    made = [
        (each["name"], each["stand_in"]) for each in ok(south.get(place))["decisions"] if not each["seat"]
    ]
    assert made[:2] == [("North", False), ("North", True)]


def test_a_banned_players_name_is_in_no_profile_result_or_feed(shed, north, south):
    quick_game(north, south)
    pass_on(shed)
    shed.services.deletion.set_banned(north.id, True)
    assert results(south)[0]["standings"][0]["name"] == "Banned player"
    assert not any("North" in south.get(path).text for path in (f"/v1/players/{north.id}", "/v1/feed"))

"""`cardshed.Game` and `cardshed.bots.level`."""

import copy
import pickle

import pytest

from cardshed import Game, IllegalMove, bots
from cardshed.service.replays.verify import verify

DEAL = {"hands": [["3S", "9S"], ["4S", "5S"]]}


def play(*cards):
    return {"type": "play", "cards": list(cards)}


def played_out(game, bot=None):
    bot = bot or bots.level("normal")
    while not game.over:
        seat = game.turn[0]
        game.push(seat, bot(game.view(seat), game.events(seat)))
    return game


@pytest.mark.parametrize(("name", "seats"), [("tienlen", 4), ("Vändtia", 3)])
def test_a_round_ends_with_places_points_and_a_replay_that_verifies(name, seats):
    game = played_out(Game(name, seats=seats, seed=7))
    *_, (_, table) = verify(game.replay())
    assert game.places == list(table.places)
    assert game.points == [seat.score for seat in table.seats] == [seats - place for place in game.places]
    assert game.turn == []


def test_a_seed_decides_the_deal_and_a_seeded_bots_moves():
    def replay(seed):
        return played_out(Game("tienlen", seed=seed), bots.level("random", seed=1)).replay()

    assert replay(7) == replay(7) != replay(8)
    assert Game("tienlen").view(0) != Game("tienlen").view(0)


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (0, play("9S"), "must_open_with_lowest"),
        (1, play("4S"), "not_your_turn"),
        (-1, play("4S"), "not_your_turn"),
        (0, play("3X"), "invalid_request"),
        (0, None, "invalid_request"),
        (0, {"type": "play", "cards": {"3S"}}, "malformed_request"),
        (0, play("3S") | {"version": 1}, "stale_version"),
    ],
)
def test_an_illegal_move_has_the_apis_reason_and_changes_nothing(seat, move, reason):
    game = Game("tienlen", 2, deal=DEAL)
    before = game.view(0), game.events(0)
    with pytest.raises(IllegalMove) as refusal:
        game.push(seat, move)
    assert refusal.value.reason == pickle.loads(pickle.dumps(refusal.value)).reason == reason
    assert (game.view(0), game.events(0)) == before


@pytest.mark.parametrize(
    "duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_keeps_the_options_and_goes_its_own_way(duplicate):
    game = Game("tienlen", 2, deal=DEAL, rules={"pass_locks_out": True})
    before = game.view(0), game.events(0)
    other = played_out(duplicate(game))
    assert other.view()["rules"]["pass_locks_out"] is True
    assert other.events(0)[-1]["type"] == "finished"
    assert (game.view(0), game.events(0)) == before
    assert (game.over, game.places, game.points) == (False, [], [])


def test_a_seat_sees_only_its_own_cards_and_no_number_opens_them_all():
    game = Game("tienlen", 2, deal=DEAL)
    assert [seat["hand"] for seat in game.view(1)["seats"]] == [None, ["4S", "5S"]]
    assert ("9S" in str(game.events(1)), "4S" in str([game.events(), game.view()])) == (False, False)
    for look in (game.view, game.events, game.moves):
        with pytest.raises(ValueError, match="seats 0 to 1"):
            look(-2)
    with pytest.raises(ValueError, match="still being played"):
        game.replay()


def test_views_events_and_moves_are_what_the_api_answers(server):
    from cardshed import Client

    def about_the_round(shown, fields):
        return {field: shown[field] for field in fields if field not in ("at", "version", "lineup")}

    game = Game("tienlen", 2, deal=DEAL)
    with Client(server.url) as north, Client(server.url) as east:
        north.create_player("North"), east.create_player("East")
        table = north.create_game("tienlen", ["me", "open"], deal=DEAL)
        east.join(table["id"], invite=table["invite"])
        north.move(table["id"], play("3S"))
        view, events = east.view(table["id"]), list(east.events(table["id"]))
    game.push(0, play("3s"))
    fields = ["status", "rules", "you", "turn", "table", "moves", "playable"]
    assert about_the_round(game.view(1), fields) == about_the_round(view, fields)
    assert (game.view(1).keys(), game.moves(1), game.moves(0)) == (view.keys(), view["moves"], [])
    of_the_round = events[[event["type"] for event in events].index("round_began") :]
    assert [about_the_round(e, e) for e in game.events(1)] == [about_the_round(e, e) for e in of_the_round]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"game": "poker"}, "game: choose one of tienlen, vandtia"),
        ({"seats": 5}, "2 to 4"),
        ({"rules": {"jokers": True}}, "rules.jokers"),
        ({"style": "wild"}, "style: "),
        ({"seats": 2, "deal": {"hands": [["3S"], ["3S"]]}}, "deal: "),
    ],
)
def test_settings_that_cannot_be_are_named(settings, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**{"game": "tienlen"} | settings)


def test_a_level_must_exist_and_be_asked_in_turn():
    with pytest.raises(ValueError, match="choose one of random, greedy"):
        bots.level("clever")
    with pytest.raises(ValueError, match="in turn"):
        bots.level("normal")(Game("tienlen", 2, deal=DEAL).view(1), [])

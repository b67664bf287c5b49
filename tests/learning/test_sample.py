"""`Game.sample`, and that nothing depends on the cards that a seat cannot see."""

import math
import random
from collections import Counter

import pytest

from cardshed import Game, bots
from cardshed.env import decision
from cardshed.service.replays.verify import verify
from tests.bots.tables import any_table, positions, tienlen, vandtia

GAMES = ["tienlen", "vandtia"]
OF_THE_ROUND = ("status", "rules", "you", "turn", "seats", "table", "moves", "playable", "must_open_with")


def known(game, seat):
    view = game.view(seat)
    events = [{**event, "version": 0} for event in game.events(seat) if event["type"] != "seed_revealed"]
    return {field: view[field] for field in OF_THE_ROUND}, events


def sample(game, seat, seed=0):
    return Game.sample(game.view(seat), game.events(seat), seed=seed)


def hand(game, seat):
    return game.view(seat)["seats"][seat]["hand"]


def played(game, moves=math.inf):
    while not game.over and (moves := moves - 1) >= 0:
        game.push(game.turn[0], bots.level("greedy")(game.view(game.turn[0]), []))
    return game


def some_positions(name, seed, share):
    chance = random.Random(seed)
    for position in positions(any_table(name, seed), seed):
        if chance.random() < share:
            yield Game.of(position.record)


def check_samples(name, seeds, share):
    checked = 0
    for seed in seeds:
        for game in some_positions(name, seed, share):
            seat = random.Random(checked).choice([None, game.turn[0], *range(len(game.view()["seats"]))])
            assert known(sample(game, seat, seed), seat) == known(game, seat)
            checked += 1
    assert checked > 20


@pytest.mark.parametrize(("name", "rounds", "share"), [("tienlen", 12, 0.15), ("vandtia", 7, 0.03)])
def test_any_seat_sees_in_a_sample_all_that_it_saw_in_the_game(name, rounds, share):
    check_samples(name, range(rounds), share)


@pytest.mark.long
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("name", GAMES)
def test_samples_agree_over_many_sizes_and_options(name):
    check_samples(name, range(100, 240), 0.08)


def test_the_hidden_cards_are_drawn_evenly_and_by_the_seed():
    game = Game("tienlen", 4, deal={"hands": [["3S", "4S"], ["5S"], ["6S"], ["7S"]]})
    drawn = Counter(hand(sample(game, 0, seed), 1)[0] for seed in range(600))
    assert (len(drawn), max(drawn.values()) < 30) == (50, True)
    assert hand(sample(game, 0, 5), 1) == hand(sample(game, 0, 5), 1)


def test_nobody_holds_a_card_below_the_opening_one():
    game = Game.of(tienlen("AS AH", "2S 2H", opener=None).then("AS").record)
    assert {card for seed in range(30) for card in hand(sample(game, 1, seed), 0)} == {
        "AC",
        "AD",
        "AH",
        "2C",
        "2D",
    }


def test_the_lone_card_set_aside_is_never_the_three_of_spades():
    game = next(game for seed in range(9) if 1 not in (game := Game("tienlen", 3, seed=seed)).turn)
    assert all(hand(sample(game, 1, seed), game.turn[0])[0] == "3S" for seed in range(150))


def test_a_seat_keeps_what_it_picked_up_and_lacks_what_it_could_not_play():
    ready = ["ready"] * 4
    game = Game.of(vandtia("3S KS 5S", "4S 6S 7S").then(*ready, "3S", "4S", "KS", "pick_up").record)
    for seed in range(20):
        held = set(hand(sample(game, 0, seed), 1))
        assert held > {"3S", "4S", "KS"}
        assert not {card[:-1] for card in held - {"KS"}} & {"K", "A", "2", "10"}


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_plays_to_a_replay_that_verifies_and_a_finished_round_can_be_sampled(name):
    game = played(sample(played(Game(name, 3, seed=1), moves=12), 0))
    assert list(verify(game.replay()))
    assert sample(game, 0).points == game.points


@pytest.mark.long
def test_a_later_round_on_a_server_is_sampled_from_all_of_the_games_events(server):
    from cardshed import Client

    with Client(server.url) as north, Client(server.url) as east:
        north.create_player("North"), east.create_player("East")
        table = north.create_game("tienlen", ["me", "open"], rounds=2, deal={"hands": [["3S"], ["4S"]]})
        east.join(table["id"], invite=table["invite"])
        north.move(table["id"], {"type": "play", "cards": ["3S"]})
        north.move(table["id"], {"type": "ready"})
        east.move(table["id"], {"type": "ready"})
        north.move(table["id"], north.view(table["id"])["moves"][-1])
        view, events = east.view(table["id"]), list(east.events(table["id"]))
    sampled = Game.sample(view, events).view(1)
    assert (sampled["table"], sampled["moves"]) == (view["table"], view["moves"])


def test_events_that_are_missing_or_of_another_moment_are_refused(monkeypatch):
    monkeypatch.setattr("cardshed.workers.lab.offline.sampling._MAX_GUESSES", 20)
    game = Game("tienlen", seed=1)
    earlier = game.events(0)
    game.push(game.turn[0], game.moves(game.turn[0])[0])
    with pytest.raises(ValueError, match="from round_began on"):
        Game.sample(game.view(0), [])
    with pytest.raises(ValueError, match="no deal fits"):
        Game.sample(game.view(0), earlier)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    "levels",
    [("random", "greedy", "normal"), pytest.param(("hard", "expert"), marks=pytest.mark.long)],
    ids=["by rule", "by search"],
)
def test_hidden_cards_change_no_levels_move_and_no_decision(name, levels):
    game = played(Game(name, 3, seed=0), moves=12)
    seat = game.turn[0]
    worlds = [game, *(sample(game, seat, seed) for seed in range(2))]
    assert len({str(world.table.round) for world in worlds}) > 1
    seen = [(world.view(seat), world.events(seat)) for world in worlds]
    for level in levels:
        assert len({str(bots.level(level, seed=1)(*each)) for each in seen}) == 1
    assert len({decision(*each).observation.tobytes() for each in seen}) == 1

"""What is particular to Vändtia in the search: its memory, its stalemates and its tens."""

import random
from contextlib import suppress
from itertools import islice, permutations

import numpy as np
import pytest

from cardshed.domain.cards import without
from cardshed.domain.refusals import Refused
from cardshed.domain.sight import ALL
from cardshed.domain.table.show import show_entry
from cardshed.domain.vandtia import VANDTIA
from cardshed.domain.vandtia.events import PositionRepeated
from cardshed.domain.vandtia.holding import ACE, count_of
from cardshed.domain.vandtia.round import holding
from cardshed.domain.vandtia.rules import MAX_PLAYS, STALEMATE_TURNS
from cardshed.workers.bots import search
from cardshed.workers.bots.analysis import rank_moves
from cardshed.workers.bots.search.position import Position
from cardshed.workers.bots.search.vandtia import sensible
from cardshed.workers.bots.vandtia_memory import Memory
from tests.bots.tables import cards, move, new_game, positions, set_up, vandtia
from tests.bots.test_playouts import compiled_turn, follow, reveal


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    search.prepare()


def any_rules(chance):
    while True:
        with suppress(Refused):
            return VANDTIA.new_rules(
                {option.name: chance.choice(option.choices) for option in VANDTIA.options}
            )


@pytest.mark.parametrize("seed", range(14))
def test_what_is_remembered_of_the_hands_is_true(seed):
    start = new_game("vandtia", 2 + seed % 7, any_rules(random.Random(seed)), seed)
    for game in list(islice(positions(start, seed), 300))[::11]:
        memory = Memory(game.events, game.table.round.house)
        for recalled, player in zip(memory.hands, game.table.round.players, strict=True):
            unseen = without(player.hand, cards(" ".join(recalled.known)))
            assert len(unseen) == len(recalled.impossible)
            assert any(
                not any(mask & holding([card]) for mask, card in zip(recalled.impossible, order, strict=True))
                for order in permutations(unseen)
            )


def test_a_pile_that_was_picked_up_is_in_every_guess_at_that_hand():
    game = set_up(vandtia("3S AS AH 9S", "3H 4S 5S")).then("3S", "3H", "AS", "pick_up")
    position = Position(game.view, game.events, seed=1)
    for _ in range(50):
        position.play_out(np.array([position.encode(move("9S"))]), 1)
        hand = position.states[0]["hand"][1]
        assert count_of(hand, ACE) == 1
        assert not hand & game.table.round.house.special  # its two other cards did not fit on an ace


def test_nothing_false_is_inferred_from_stored_events_that_do_not_say_which_rank_counts():
    game = set_up(vandtia("3S AS AH 9S", "3H 4S 5S")).then("3S", "3H", "AS", "pick_up")
    events = [{field: value for field, value in event.items() if field != "top"} for event in game.events]
    assert not any(
        mask & holding(cards("4S 5S")) for mask in Memory(events, game.table.round.house).hands[1].impossible
    )


def test_compiled_play_agrees_on_a_stalemate_of_empty_pick_ups():
    game = follow(set_up(vandtia("AS", "2S", no_special_finish=True, stalemate="shared")), seed=0, whim=0)
    assert game.table.places == (2, 2)


@pytest.mark.parametrize(("stalemate", "turns"), [("shared", 12), ("fewest_cards", STALEMATE_TURNS)])
def test_compiled_play_ends_an_idle_round_on_the_same_turn_wherever_it_joins(stalemate, turns):
    games = [set_up(vandtia("3S KS KH KD", "3C QS", "3D JS", voluntary_pick_up=True, stalemate=stalemate))]
    moves, room = [], np.zeros(MAX_PLAYS, np.int64)
    for _ in range(turns):  # each seat in turn lays a 3 or picks it up
        moves.append(games[-1].view["moves"][-1 if games[-1].view["table"]["pile"] else 0])
        games.append(games[-1].make(moves[-1]))
    for joined in {0, *range(turns - 12, turns)}:
        position = Position(games[joined].view, games[joined].events, 0)
        reveal(position, games[joined].table.round)
        for made in moves[joined:]:
            assert position.states[0]["remaining"]
            compiled_turn(position.states, room, position.encode(made))
        assert tuple(position.states[0]["places"][:3]) == games[-1].table.places


def test_compiled_play_agrees_with_decide_on_rounds_that_repeat_themselves():
    """With few cards, few ranks and free pick-ups, random play often goes in circles."""
    repeated = 0
    for seed in range(100):
        chance = random.Random(seed)
        deck = chance.sample([rank + suit for rank in "23789" for suit in "SCD"], 9)
        hands = [" ".join(deck[seat::3]) for seat in range(2 + seed % 2)]
        rules = any_rules(chance) | {"voluntary_pick_up": True, "stalemate": "shared"}
        game = set_up(vandtia(*hands, **rules))
        history = [game]
        while not game.table.is_over:
            moves = game.view["moves"]
            game = game.make(moves[-1] if game.view["table"]["pile"] and chance.random() < 0.8 else moves[0])
            history.append(game)
        joined = chance.randrange(len(history) - 1)
        position = Position(history[joined].view, history[joined].events, 0)
        reveal(position, history[joined].table.round)
        for entry in game.entries[len(history[joined].entries) :]:
            assert position.states[0]["remaining"]
            made = VANDTIA.move_behind(show_entry(VANDTIA, entry, ALL)[0])
            compiled_turn(position.states, np.zeros(MAX_PLAYS, np.int64), position.encode(made))
        assert tuple(position.states[0]["places"][: len(hands)]) == game.table.places
        repeated += PositionRepeated() in game.entries[-1].events
    assert repeated >= 10


def lead(hand, **more):
    """The seat holds `hand` and starts a new pile."""
    game = vandtia(f"4C AS {hand}", "4D 3D 5D", face_down=["JS JC", "QS QC"], stalemate="shared", **more)
    return set_up(game).then("3D", "AS", "pick_up")


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("stock", ["", "KS KC KD 9D 8D"])
def test_a_ten_is_not_spent_on_an_empty_pile_for_nothing(level, stock):
    game = lead("10S 10C 6S", stock=stock)
    assert not any("10" in game.choice(level, effort=0.1, seed=seed)["cards"][0] for seed in range(5))
    assert not any("10" in each["cards"][0] for each in sensible(game.view, game.events))


def test_a_ten_on_an_empty_pile_is_considered_when_the_whole_hand_can_follow_it():
    game = lead("10S")
    assert move("10S") in sensible(game.view, game.events)


def test_a_forced_win_between_two_seats_is_found_and_valued_as_one():
    """With no card hidden and few left, plain minimax over `decide` tells which moves win."""

    def wins(game, seat, depth):
        if game.table.is_over or depth == 0:
            return game.table.is_over and game.table.places[seat] == 1
        outcomes = (wins(game.make(each), seat, depth - 1) for each in game.view["moves"])
        return any(outcomes) if game.seat == seat else all(outcomes)

    delicate = 0
    for seed in range(40):
        chance = random.Random(seed)
        deck = chance.sample([rank + suit for rank in "24689JK" for suit in "SC"], 7)
        # Each hand is one card, so that the rest lie face up, where both see them.
        face_up = [" ".join(deck[:4]), " ".join(deck[4:])]
        game = set_up(vandtia("3S", "3H", face_up=face_up, deal_size=4)).then("3S", "3H")
        winning = [each for each in game.view["moves"] if wins(game.make(each), 0, 8)]
        if 0 < len(winning) < len(game.view["moves"]):
            delicate += 1
            best = rank_moves(game.view, game.events, seed=seed, playouts=1_500)
            assert best[0]["expected_points"] > 0.85
            assert wins(game.make(game.choice("expert")), 0, 14)
    assert delicate >= 5

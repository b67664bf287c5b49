"""The house rules that Vändtia shares with Shithead, and how a refusal names the rule behind it."""

import pytest

from cardshed.domain.refusals import Invalid
from cardshed.domain.vandtia import VANDTIA
from cardshed.service.words import say, word
from tests.domain.dsl import vandtia, vandtia_deal

RIVAL = "QH QD 4H"
INVISIBLE = [("3", "invisible_three"), ("5", "invisible_five"), ("7", "invisible_seven")]
each_invisible = pytest.mark.parametrize(("rank", "option"), INVISIBLE)


def told(game):
    """The last move's events, with the seat of each."""
    return [(event["type"], event.get("seat")) for event in game.last_events()]


def test_without_chance_there_is_no_chance_move():
    game = vandtia(["4S", RIVAL], pile="KS", stock="AS", chance=False)
    assert (game.moves, game.refusal("chance")) == (["pick_up"], "no_chance")


@each_invisible
def test_an_invisible_rank_goes_on_anything_and_the_card_under_it_still_counts(rank, option):
    assert not vandtia([f"{rank}S 4S", RIVAL], pile="KS").accepts(f"{rank}S")
    game = vandtia([f"{rank}S 4S", "QS KC"], pile="KS", **{option: True}).play(f"{rank}S")
    assert (game.turn, game.moves) == ([1], ["KC"])


@each_invisible
def test_four_of_an_invisible_rank_directly_in_a_row_burn(rank, option):
    game = vandtia([f"{rank}D {rank}H 4S", RIVAL], pile=f"KS {rank}S {rank}C", **{option: True})
    assert game.play(f"{rank}D {rank}H").pile == ""


@each_invisible
def test_an_invisible_rank_is_special_for_the_opening(rank, option):
    game = vandtia_deal([f"{rank}S", "KS"], stacking=False, **{option: True}).all_ready()
    assert (game.turn, game.moves) == ([1], ["KS"])


def test_the_pile_counts_as_if_no_invisible_rank_were_in_it():
    all_three = {option: True for _, option in INVISIBLE}
    pile = "KS KC KD " + " ".join(rank + suit for suit in "SCDH" for rank in "357") + " 3S 5S 7S"
    game = vandtia(["QS KH AS", "4S", "4C", "4D", "4H", "6S"], pile=pile, **all_three)
    assert game.moves == ["KH", "AS"]
    assert game.play("KH").pile == ""


def test_invisible_cards_of_different_ranks_are_not_in_a_row():
    game = vandtia(["3D 3H 4S", RIVAL], pile="3S 3C 5S", invisible_three=True, invisible_five=True)
    assert game.play("3D 3H").pile == "3S 3C 5S 3D 3H"


def test_while_a_seven_counts_as_the_top_an_ordinary_card_must_be_seven_or_lower():
    game = vandtia(["4S 7C 8S AS", RIVAL], pile="7S", seven_or_lower=True)
    assert (game.moves, game.refusal("8S")) == (["4S", "7C"], "too_high")
    assert game.play("4S").accepts("QH")


def test_a_seven_still_calls_for_lower_under_an_invisible_card():
    game = vandtia(["4S 8S", RIVAL], pile="7S 3S", seven_or_lower=True, invisible_three=True)
    assert game.moves == ["4S"]


def test_a_seven_that_calls_for_lower_is_an_ordinary_card_itself():
    assert vandtia(["7S 4S", RIVAL], pile="8S", seven_or_lower=True).refusal("7S") == "too_low"


def test_special_cards_still_go_on_a_seven_that_calls_for_lower():
    assert vandtia(["2S 10S JS", RIVAL], pile="7S", seven_or_lower=True).moves == ["2S", "10S"]


@pytest.mark.parametrize(("card", "fits"), [("4S", True), ("9S", False)])
def test_a_chance_or_a_flip_on_a_seven_must_be_seven_or_lower_too(card, fits):
    position = {"pile": "7S", "seven_or_lower": True}
    chanced = vandtia(["KS", RIVAL], stock=card, **position).play("chance")
    flipped = vandtia(["", RIVAL], face_down=[f"{card} KS", ""], **position).play("flip 0")
    assert chanced.last_events()[0]["fits"] == flipped.last_events()[0]["fits"] == fits


@pytest.mark.parametrize(("eights", "skipped", "following"), [("8S", [3], 0), ("8S 8C", [3, 0], 1)])
def test_laying_eights_passes_over_as_many_players(eights, skipped, following):
    hands = ["5S", "6S", "8S 8C 4S", "7S"]
    assert vandtia(hands, turn=2).play(eights).turn == [3]
    game = vandtia(hands, turn=2, eight_skips=True).play(eights)
    assert told(game)[1:] == [*(("skipped", seat) for seat in skipped), ("turn_began", following)]


def test_eights_pass_over_only_players_who_hold_cards():
    game = vandtia(["6S 8S KS", "4S", "5S KC", "5C KD"], turn=1, eight_skips=True)
    assert game.play("4S", "5S", "5C", "8S").turn == [3]


@pytest.mark.parametrize("eights", ["8S 8C", "8S 8C 8D"])
def test_eights_pass_over_at_most_all_the_others_and_the_player_then_moves_again(eights):
    game = vandtia(["8S 8C 8D 4S", "5S", "6S"], eight_skips=True).play(eights)
    assert told(game)[1:] == [("skipped", 1), ("skipped", 2), ("kept_turn", 0), ("turn_began", 0)]


@pytest.mark.parametrize(("eights", "following"), [("8S", 2), ("8S 8C", 1), ("8S 8C 8D", 1)])
def test_if_eights_pass_over_everyone_and_the_player_is_out_the_next_one_moves(eights, following):
    assert vandtia([eights, "5S", "6S"], eight_skips=True).play(eights).turn == [following]


def test_a_burn_comes_first_and_skips_nobody():
    position = {"pile": "8S 8C 8D", "eight_skips": True}
    assert vandtia(["8H 4S", "5S", "6S"], **position).play("8H").happened == [
        "played",
        "burned",
        "turn_began",
    ]
    assert vandtia(["8H", "5S", "6S"], **position).play("8H").turn == [1]


@pytest.mark.parametrize(("pile", "following"), [("6S", 2), ("9S", 1)])
def test_an_eight_from_a_chance_or_a_flip_counts_if_it_fits(pile, following):
    position = {"pile": pile, "eight_skips": True}
    chanced = vandtia(["4S 4C 4D", "5S", "5C"], stock="8S", **position).play("chance")
    flipped = vandtia(["", "5S", "5C"], face_down=["8S KS", "", ""], **position).play("flip 0")
    assert chanced.turn == flipped.turn == [following]


@pytest.mark.parametrize(
    ("position", "move"),
    [
        pytest.param({"hands": ["2S 2C 4S", RIVAL]}, "2S 2C", id="from the hand"),
        pytest.param({"hands": ["", RIVAL], "face_up": ["2S 4S", ""]}, "2S", id="face up"),
        pytest.param({"hands": ["4S", RIVAL], "stock": "2S"}, "chance", id="by chance"),
        pytest.param({"hands": ["", RIVAL], "face_down": ["2S 4S", ""]}, "flip 0", id="flipped"),
    ],
)
def test_after_laying_twos_however_they_came_the_same_player_moves_again_on_them(position, move):
    game = vandtia(pile="KS", two_plays_again=True, **position).play(move)
    assert told(game)[-2:] == [("kept_turn", 0), ("turn_began", 0)]
    assert game.pile.startswith("KS 2S")


def test_after_going_out_on_a_two_the_next_player_moves():
    assert vandtia(["2S", "5S", "6S"], two_plays_again=True).play("2S").turn == [1]


def test_a_last_two_that_fails_as_a_flip_is_not_laid_and_the_turn_passes():
    game = vandtia(["", RIVAL], face_down=["2S", ""], two_plays_again=True, no_special_finish=True)
    assert game.play("flip 0").turn == [1]


@pytest.mark.parametrize(
    "rules", [{"seven_or_lower": True, "invisible_seven": True}, {"voluntary_chance": True, "chance": False}]
)
def test_two_combinations_are_refused_by_name(rules):
    with pytest.raises(Invalid) as refused:
        VANDTIA.new_rules(rules)
    assert all(f"({option})" in word(refused.value.message) for option in rules)


def test_all_other_options_combine():
    every = {option.name: True for option in VANDTIA.options if True in option.choices}
    for left_out in ("seven_or_lower", "invisible_seven"):
        rules = every | {left_out: False}
        assert VANDTIA.new_rules(rules).items() >= rules.items()


def test_shithead_sets_six_options():
    changed = dict(VANDTIA.new_rules({}, "shithead").items() - VANDTIA.defaults.items())
    turned_on = ["voluntary_pick_up", "invisible_three", "seven_or_lower", "eight_skips"]
    assert changed == {"stacking": False, "chance": False} | dict.fromkeys(turned_on, True)


@pytest.mark.parametrize(
    ("option", "value", "hand", "pile", "move"),
    [
        ("no_special_finish", True, "AS", "", "AS"),
        ("seven_or_lower", True, "9S", "7S", "9S"),
        ("invisible_three", True, "9S", "KS 3S", "9S"),
        ("invisible_five", True, "9S", "KS 5S", "9S"),
        ("invisible_seven", True, "9S", "KS 7S", "9S"),
        ("chance", False, "9S", "KS", "chance"),
        ("stacking", False, "9S", "", "stack 9S 0 0"),
    ],
)
def test_a_refusal_names_the_house_rule_behind_it(option, value, hand, pile, move):
    game = vandtia([hand, RIVAL], pile=pile, **{option: value})
    assert f"“{say(f'vandtia-option-{option}')}”" in word(game.refused(game.act(move)).message)


def test_a_refusal_speaks_of_cards_as_a_player_does():
    game = vandtia(["8S", RIVAL], pile="AS")
    assert word(game.refused(game.act("8S")).message).startswith("You cannot play an 8 on an ace.")


@pytest.mark.parametrize(
    ("pile", "move", "top", "or_lower"),
    [
        ("4S", "9S", "9", False),
        ("4S", "7C", "7", True),
        ("7S", "3S", "7", True),
        ("", "3S", None, False),
        ("KS", "2S", "2", False),
        ("KS", "10S", None, False),
        ("4S", "chance", "7", True),
        ("KS", "chance", None, False),
    ],
)
def test_the_event_and_the_view_say_what_the_next_card_must_meet(pile, move, top, or_lower):
    rules = {"invisible_three": True, "seven_or_lower": True, "voluntary_chance": True}
    game = vandtia(["2S 3S 7C 9S 10S", RIVAL], pile=pile, stock="7H", **rules).play(move)
    for shown in (game.last_events()[0], game.view()["table"]):
        assert (shown["top"], shown["or_lower"]) == (top, or_lower)


def test_the_view_lists_the_special_ranks():
    assert vandtia(["4S", RIVAL], invisible_five=True).view()["table"]["special"] == ["2", "5", "10"]

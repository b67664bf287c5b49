"""The rules of Tiến Lên."""

from itertools import chain

import pytest

from cardshed.domain.cards import DECK, NAMES
from cardshed.domain.tienlen import TIENLEN
from cardshed.service.words import word
from tests.domain.dsl import Game, tienlen

THREE_PAIRS = "3S 3C 4S 4C 5S 5C"
QUAD = "6S 6C 6D 6H"
FOUR_PAIRS = "7S 7C 8S 8C 9S 9C 10S 10C"
FIVE_PAIRS = "3D 3H 4D 4H 5D 5H 6D 6H 7D 7H"


def answer(led, play):
    """What comes of following one play with another: `beats`, or the reason why not."""
    spare = [name for name in NAMES if name not in f"{led} {play}".split()]
    game = tienlen([f"{led} {spare[0]}", f"{play} {spare[1]}"], turn=0).play(led)
    return "beats" if game.accepts(play) else game.refusal(play)


@pytest.mark.parametrize(
    ("seats", "hand_size", "each"),
    [(2, None, 26), (3, None, 17), (4, None, 13), (2, 13, 13), (3, 13, 13), (4, 13, 13)],
)
def test_the_deck_is_dealt_evenly_unless_hand_size_says_13(seats, hand_size, each):
    assert Game("tienlen", seats, rules={"hand_size": hand_size}).column("cards") == [each] * seats


def test_the_card_set_aside_among_three_is_never_the_three_of_spades():
    orders = iter([DECK[::-1], DECK])
    deal = TIENLEN.deal(lambda deck: next(orders), 3, TIENLEN.defaults)
    assert sorted(chain(*deal["hands"])) == list(DECK[:-1])


def test_any_other_card_can_be_the_one_set_aside():
    deals = (Game("tienlen", 3, seed=seed).table.round.hands for seed in range(400))
    assert {(2**52 - 1 - sum(hands)).bit_length() - 1 for hands in deals} == set(DECK[1:])


def test_the_holder_of_the_three_of_spades_opens_and_must_play_it():
    game = tienlen(["3C 9D", "3S 4S 5S 5C"])
    assert game.turn == [1]
    assert game.refusal("5S 5C") == "must_open_with_lowest"
    assert game.accepts("3S 4S 5C")


def test_the_lowest_dealt_card_opens_where_the_three_of_spades_is_not_dealt():
    game = tienlen(["5H 2S", "5D KS"])
    assert game.turn == [1]
    assert game.refusal("KS") == "must_open_with_lowest"


def test_no_listed_move_lets_a_bot_escape_the_opening_rule():
    assert tienlen(["3S 3C 3D 9H", "KS"]).moves == ["3S", "3S 3C", "3S 3D", "3S 3C 3D"]


def test_the_opening_rule_is_over_after_the_first_play():
    game = tienlen(["3S 4S 9H", "KS KD"]).play("3S", "pass")
    assert game.accepts("9H")


def test_the_opener_cannot_pass():
    assert tienlen(["3S", "KS"]).refusal("pass") == "leader_must_play"


def test_turns_go_by_rising_seat_number_and_round_the_table():
    game = tienlen(["5S KS", "6S KC", "3S KD", "4S KH"])
    assert [game.play(card).turn for card in ("3S", "4S", "5S", "6S")] == [[3], [0], [1], [2]]


@pytest.mark.parametrize(
    ("play", "kind"),
    [
        ("2H", "single"),
        ("9S 9H", "pair"),
        ("2S 2C 2D", "triple"),
        (QUAD, "quad"),
        ("5H 3S 4D", "straight"),
        ("3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS", "straight"),
        (THREE_PAIRS, "pair_run"),
        (FIVE_PAIRS, "pair_run"),
    ],
)
def test_any_combination_may_be_led_bombs_too(play, kind):
    game = tienlen([f"{play} JH", "QH"], turn=0).play(play)
    assert game.view()["table"]["to_beat"]["kind"] == kind


@pytest.mark.parametrize(
    "play",
    [
        pytest.param("3S 4S", id="a run of two"),
        pytest.param("3S 4S 6S", id="a gap"),
        pytest.param("KS AS 2S", id="a 2 in a straight"),
        pytest.param("2S 3S 4S", id="a straight from 2"),
        pytest.param("3S 3C 4S 4C", id="two pairs"),
        pytest.param("KS KC AS AC 2S 2C", id="2s in a pair run"),
        pytest.param("3S 3C 3D 4S 4C", id="a full house"),
        pytest.param("3S 4S 5S 5C", id="a straight with a spare card"),
        pytest.param("3S 3C 3D 4S 4C 4D 5S 5C 5D", id="a run of triples"),
    ],
)
def test_other_sets_of_cards_are_no_combination(play):
    assert tienlen([play, "QH"], turn=0).refusal(play) == "not_a_combination"


def test_ranks_run_from_three_up_to_two_and_suits_from_spades_up_to_hearts():
    order = [rank + suit for rank in [*map(str, range(3, 11)), *"JQKA2"] for suit in "♠♣♦♥"]
    game = tienlen([" ".join(order[0::2]), " ".join(order[1::2])]).play(*order[:-1])
    assert game.column("place") == [1, 2]


@pytest.mark.parametrize(
    ("low", "high"),
    [("9C", "9D"), ("9C 9D", "9S 9H"), ("3H 4H 5S", "3S 4S 5C"), ("3D 3H 4D 4H 5C 5D", "3S 3C 4S 4C 5S 5H")],
)
def test_the_suit_of_the_top_card_settles_a_tie(low, high):
    assert (answer(low, high), answer(high, low)) == ("beats", "too_low")


@pytest.mark.parametrize(("led", "play"), [("3S 4S 5S", "9S 10S JS QS"), ("3S 4S 5S 6S", "9S 10S JS")])
def test_straights_of_different_lengths_are_not_compared(led, play):
    assert answer(led, play) == "wrong_length"


@pytest.mark.parametrize(("led", "play"), [("3S", "9S 9C"), ("3S 3C", "2H"), ("3S 3C 3D", "9S 10S JS")])
def test_a_play_must_be_followed_in_kind(led, play):
    assert answer(led, play) == "wrong_kind"


@pytest.mark.parametrize("bomb", [THREE_PAIRS, QUAD, FOUR_PAIRS, FIVE_PAIRS])
def test_any_bomb_beats_a_single_two(bomb):
    assert answer("2H", bomb) == "beats"


@pytest.mark.parametrize("bomb", [QUAD, FOUR_PAIRS, FIVE_PAIRS])
def test_a_quad_or_four_pairs_beat_a_pair_of_twos(bomb):
    assert answer("2D 2H", bomb) == "beats"


def test_three_pairs_do_not_beat_a_pair_of_twos():
    game = tienlen(hands=[f"{THREE_PAIRS} KH", "2S 2H 9D"], turn=1).play("2S 2H")
    assert game.refusal(THREE_PAIRS) == "bomb_too_weak"


@pytest.mark.parametrize("bomb", [THREE_PAIRS, QUAD, FOUR_PAIRS, FIVE_PAIRS])
@pytest.mark.parametrize("led", ["2S 2C 2D", "AH", "AD AH", "JS QS KS"])
def test_no_bomb_beats_three_twos_aces_or_straights(led, bomb):
    assert answer(led, bomb) == "wrong_kind"


@pytest.mark.parametrize(
    ("weaker", "stronger"),
    [
        pytest.param("QS QC KS KC AS AC", QUAD, id="a quad beats three pairs"),
        pytest.param("2S 2C 2D 2H", FOUR_PAIRS, id="four pairs beat the highest quad"),
        pytest.param(FOUR_PAIRS, FIVE_PAIRS, id="five pairs beat four"),
        pytest.param(THREE_PAIRS, FIVE_PAIRS, id="five pairs beat three"),
    ],
)
def test_a_stronger_bomb_beats_a_led_bomb_whatever_its_ranks(weaker, stronger):
    assert (answer(weaker, stronger), answer(stronger, weaker)) == ("beats", "bomb_too_weak")


def test_four_twos_are_the_highest_quad():
    assert answer("AS AC AD AH", "2S 2C 2D 2H") == "beats"


def test_a_bomb_played_on_a_two_falls_to_a_stronger_bomb_but_not_to_a_higher_two():
    game = tienlen(["2S KH", f"{THREE_PAIRS} KD", f"{QUAD} 2H"], turn=0).play("2S", THREE_PAIRS)
    assert game.moves == [QUAD, "pass"]


def test_bombs_are_played_in_turn():
    game = tienlen(["2S KH", "4D", QUAD], turn=0).play("2S")
    assert game.refusal(QUAD, seat=2) == "not_your_turn"


def test_you_may_pass_although_you_could_play():
    assert tienlen(["3S 4S", "KS"]).play("3S").moves == ["KS", "pass"]


def test_when_all_others_pass_the_last_player_leads_anew_and_may_not_pass():
    game = tienlen(["3S 4S", "KS 5S", "QS"]).play("3S", "KS", "pass", "pass")
    assert (game.turn, game.moves) == ([1], ["5S"])
    assert game.view()["table"] == {"to_beat": None, "passed": []}


def test_a_player_who_passed_is_asked_again_once_someone_else_plays():
    game = tienlen(["3S 4S", "KS 5S", "QS 6S"]).play("3S", "pass", "6S", "pass")
    assert game.turn == [1]
    assert game.accepts("KS")


def test_with_pass_locks_out_a_pass_holds_until_the_trick_ends():
    game = tienlen(["3S 4S", "KS 5S", "QS 6S 7S"], pass_locks_out=True).play("3S", "pass", "6S")
    assert game.view()["table"]["passed"] == [1]
    assert game.play("pass").turn == [2]
    assert game.play("7S", "pass").turn == [1]


def test_with_pass_locks_out_beating_the_last_rival_wins_the_trick_only_once_they_pass():
    game = tienlen(["3S 9S 4S", "KS", "6S 7S"], pass_locks_out=True).play("3S", "pass", "6S", "9S")
    assert game.turn == [2]
    assert game.play("pass").happened == ["passed", "trick_won", "turn_began"]


def test_the_last_play_of_a_player_who_goes_out_can_be_beaten():
    game = tienlen(["3S", "4S 5S", "6S 7S"]).play("3S", "pass", "6S", "pass")
    assert (game.turn, game.moves) == ([2], ["7S"])


@pytest.mark.parametrize("pass_locks_out", [False, True])
def test_after_an_unbeaten_last_card_the_next_seat_with_cards_leads(pass_locks_out):
    game = tienlen(["4S 4C", "2H", "3S", "5S 5C"], pass_locks_out=pass_locks_out)
    game.play("3S", "5S", "pass", "2H")
    while game.view()["table"]["to_beat"]:
        assert game.turn in ([0], [3])
        game.play("pass")
    assert game.turn == [3]


def test_play_goes_on_until_one_is_left_and_places_follow_the_order_of_going_out():
    game = tienlen(["5S", "KS KC", "3S", "4S"]).play("3S", "4S")
    assert (game.status, game.column("place")) == ("playing", [None, None, 1, 2])
    assert (game.play("5S").status, game.column("place")) == ("finished", [3, 4, 1, 2])


@pytest.mark.parametrize("points", [[1, 0], [2, 1, 0], [3, 2, 1, 0]])
def test_points_are_the_number_of_players_minus_the_place(points):
    assert tienlen(["3S", "4S", "5S", "6S"][: len(points)]).finish_round().column("score") == points


def test_an_empty_play_is_refused():
    assert tienlen(["3S 4S", "KS"]).play("3S").refusal("") == "no_cards"


def test_one_card_named_twice_is_no_pair():
    assert tienlen(["3S 4S", "KS"]).refusal("3S 3S") == "duplicate_card"


def test_you_cannot_play_a_card_that_you_do_not_hold():
    assert tienlen(["3S 4S", "3C"]).refusal("3S 3C") == "card_not_held"


def test_a_stale_bot_job_cannot_move_out_of_turn():
    game = tienlen(["3S 4S 5S", "KS"])
    chosen_at = game.table.version
    assert game.play("3S").refusal("4S", seat=0) == "not_your_turn"
    assert game.play("pass").refusal("4S", seat=0, version=chosen_at) == "stale_version"


@pytest.mark.parametrize(
    ("led", "play", "sentence"),
    [
        ("KS KC", "7S 7H", "You cannot beat a pair of kings with a pair of 7s."),
        (
            "8S 9S 10D",
            "3S 4S 5S 6S",
            "To beat a straight from 8 to 10, you need a straight of exactly 3 cards.",
        ),
        ("QS KS AS", "9S", "To beat a straight from queen to ace, you need a higher straight of 3 cards."),
        ("9D", "9C", "Your 9♣ is lower than the 9♦. Between equal ranks the suit decides"),
        ("AH", QUAD, "To beat the A♥, you need a higher single card."),
        ("2S", "9S 9C", "To beat the 2♠, you need a higher 2 or a bomb."),
        ("2H", "9S 9C", "Only a bomb can beat the 2♥"),
        ("2S 2C 2D", QUAD, "Nothing beats three 2s, so you have to pass."),
        (QUAD, THREE_PAIRS, "It takes a stronger bomb than a run of pairs from 3 to 5 to beat four 6s."),
        ("3S", "KS AS 2S", "A 2 cannot be part of a straight or a run of pairs."),
        ("3S", "9S 2S", "Those cards do not go together."),
    ],
)
def test_a_refusal_says_what_a_player_would(led, play, sentence):
    game = tienlen([f"{led} JH", play], turn=0).play(led)
    assert word(game.refused(game.act(play)).message).startswith(sentence)


def test_one_move_is_listed_per_strength_and_every_other_choice_of_suits_is_accepted():
    game = tienlen(["3S 3C KH", "9S 9C 9H"]).play("3S 3C")
    assert game.moves == ["9S 9C", "9S 9H", "pass"]
    assert game.accepts("9H 9C")


def test_a_hand_with_six_quads_lists_hundreds_of_plays_not_tens_of_thousands():
    game = tienlen([" ".join(NAMES[:26]), "2H"], turn=0)
    singles, pairs, triples, quads = 26, 6 * 3 + 1, 6 * 2, 6
    straights, pair_runs = (1 + 2 + 3 + 4) * 4 + 5 * 2, (1 + 2 + 3 + 4) * 3 + 5
    assert len(game.moves) == singles + pairs + triples + quads + straights + pair_runs

"""Tiến Lên's house rules: counting cards, instant wins and penalties."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from cardshed.domain.cards import DECK
from cardshed.domain.refusals import Invalid
from cardshed.domain.seating import mask_of
from cardshed.domain.tienlen import TIENLEN, penalties
from tests.domain.dsl import Game, cards, tienlen

THREE_PAIRS = "3S 3C 4S 4C 5S 5C"
QUAD = "6S 6C 6D 6H"
FOUR_PAIRS = "7S 7C 8S 8C 9S 9C 10S 10C"

DRAGON = "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS AC"
FOUR_TWOS = "2S 2C 2D 2H 8D 9D 10D JD QD KD AD 8H JH"
FIVE_PAIRS = "3C 3D 4C 4D 5C 5D 6C 6D 7C 7D 9C JC KC"
SIX_PAIRS = "3C 3D 4C 4D 6C 6D 7C 7D 9C 9H QC QH KH"


def counting(hands, turn=0, **rules):
    return tienlen(hands, turn, scoring="cards_left", **rules)


def with_penalties(hands, turn=0, **rules):
    return tienlen(hands, turn, penalties=True, **rules)


def instant(*hands, **rules):
    return tienlen(hands, instant_wins=True, **rules)


def event(game, type):
    (found,) = (event for event in game.last_events() if event["type"] == type)
    return found


def paid(game):
    """The payments that the last move brought."""
    events = [event for event in game.last_events() if event["type"] == "paid"]
    return [(each["from"], each["to"], each["points"], each["for"]) for each in events]


def result(game):
    ended = event(game, "round_ended")
    return ended["places"], ended["points"]


def test_the_new_options_are_off_by_default_and_in_games_stored_without_them():
    off = {"scoring": "places", "instant_wins": False, "penalties": False}
    assert off.items() <= TIENLEN.defaults.items()
    assert off.items() <= TIENLEN.played_under({"pass_locks_out": True, "hand_size": None}).items()


def test_southern_sets_13_cards_and_turns_on_every_switch():
    changed = {"pass_locks_out": True, "hand_size": 13, "instant_wins": True, "penalties": True}
    changed |= {"four_pairs_after_pass": True, "more_instant_wins": True}
    assert TIENLEN.new_rules({}, "southern") == TIENLEN.defaults | changed


def test_count_cards_sets_the_same_and_scoring_by_cards_left():
    assert TIENLEN.new_rules({}, "count_cards") == TIENLEN.new_rules({"scoring": "cards_left"}, "southern")


def test_a_style_of_another_game_is_refused():
    with pytest.raises(Invalid):
        TIENLEN.new_rules({}, "shithead")


# Counting cards


def test_under_cards_left_the_round_ends_at_once_when_a_player_goes_out():
    assert counting(["3S", "4S", "5S 6S"]).play("3S").status == "finished"


def test_each_other_player_pays_the_winner_one_point_per_card_held():
    assert paid(counting(["3S", "4S", "5S 6S 2H"]).play("3S")) == [(1, 0, 1, "cards"), (2, 0, 3, "cards")]


def test_the_others_are_placed_by_fewest_cards_and_there_are_no_points_for_places():
    assert result(counting(["3S", "5S 6S 7S", "4S"]).play("3S")) == ([1, 3, 2], [4, -3, -1])


def test_players_who_tie_share_the_worst_of_their_places():
    assert counting(["3S", "4S", "5S", "6S 7S"]).play("3S").column("place") == [1, 3, 3, 4]


def test_payments_add_up_to_zero_so_a_score_can_be_negative():
    assert counting(["3S", "4S 5S"]).play("3S").column("score") == [2, -2]


# Instant wins


@pytest.mark.parametrize(
    ("hand", "kind"),
    [
        pytest.param(DRAGON, "dragon", id="every rank from 3 to ace"),
        pytest.param(FOUR_TWOS, "four_twos", id="all four 2s"),
        pytest.param(FIVE_PAIRS, "five_pairs", id="a run of five pairs"),
        pytest.param(SIX_PAIRS, "six_pairs", id="six pairs of any ranks"),
        pytest.param("3S 3C 5S 5C 7S 7C 9S 9C JS JC 2S 2C KS", "six_pairs", id="2s are a pair too"),
        pytest.param("3S 3C 3D 3H 5S 5C 7S 7C 9S 9C JS JC KS", "six_pairs", id="a quad counts as two pairs"),
        pytest.param("3S 3C 3D 5S 5C 7S 7C 9S 9C JS JC KS KC", "six_pairs", id="a triple counts as one"),
    ],
)
def test_a_dealt_hand_of_13_wins_at_once_with(hand, kind):
    game = instant("10H", hand)
    assert (event(game, "won_at_once")["kind"], game.status) == (kind, "finished")


@pytest.mark.parametrize(
    "hand",
    [
        pytest.param("4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S 2C", id="twelve ranks up to 2"),
        pytest.param("JS JC QS QC KS KC AS AC 2S 2C 3S 5S 7S", id="five pairs up to 2"),
        pytest.param("3S 3C 3D 5S 5C 5D 7S 7C 7D 9S 9C 9D KS", id="four triples"),
        pytest.param(f"{DRAGON} 2S", id="14 cards"),
        pytest.param("2S 2C 2D 2H", id="fewer than 13 cards"),
    ],
)
def test_no_other_hand_wins_at_once(hand):
    assert instant("10H", hand).status == "playing"


def test_without_the_option_no_hand_wins_at_once():
    assert tienlen(["10H", DRAGON]).status == "playing"


@pytest.mark.parametrize(
    ("higher", "lower"),
    [
        (DRAGON, FOUR_TWOS),
        (FOUR_TWOS, FIVE_PAIRS),
        (FIVE_PAIRS, "8S 8C 9S 9H JS JD QS QC AS AC 2S 2H 3H"),
    ],
)
def test_the_higher_kind_of_instant_win_wins(higher, lower):
    assert (instant(higher, lower).column("place"), instant(lower, higher).column("place")) == (
        [1, 2],
        [2, 1],
    )


def test_between_instant_wins_of_a_kind_the_hand_with_the_highest_card_wins():
    lower_pairs_but_an_ace = "3S 3H 4S 4H 6S 6H 7S 7H 9S 9D JS JH AS"
    assert instant(lower_pairs_but_an_ace, SIX_PAIRS).column("place") == [1, 2]
    assert instant(SIX_PAIRS, lower_pairs_but_an_ace).column("place") == [2, 1]


def test_the_event_won_at_once_shows_the_hand_and_only_that_hand():
    game = instant("10H", DRAGON)
    shown = {"seat": 1, "kind": "dragon", "cards": DRAGON.split()}
    assert shown.items() <= event(game, "won_at_once").items()
    assert game.view()["table"]["won_at_once"] == shown
    assert "10H" not in str([game.view(), game.last_events()])


def test_after_an_instant_win_the_others_share_last_place():
    assert result(instant("10H", DRAGON, "JH", "QH")) == ([4, 1, 4, 4], [0, 3, 0, 0])


def test_under_cards_left_each_pays_an_instant_winner_13():
    game = instant("10H", DRAGON, "JH", scoring="cards_left")
    assert paid(game) == [(0, 1, 13, "instant_win"), (2, 1, 13, "instant_win")]
    assert game.column("score") == [-13, 26, -13]


def test_no_penalty_is_paid_after_an_instant_win():
    assert event(instant("2H 2D", DRAGON, penalties=True), "round_ended")["payments"] == []


def test_the_round_after_an_instant_win_opens_like_a_first_one():
    deal = {"hands": (cards("10H"), cards(DRAGON))}
    game = Game("tienlen", 2, rules={"instant_wins": True}, deal=deal, rounds=2).all_ready()
    assert event(game, "round_began")["opener"] is None
    assert "3S" in game.hand(event(game, "opening_set")["seat"])


# Chops


@pytest.mark.parametrize(
    ("play", "points"),
    [
        pytest.param("2C", 1, id="a black 2 is 1"),
        pytest.param("2D", 2, id="a red 2 is 2"),
        pytest.param("2S 2H", 3, id="a pair of 2s is their sum"),
        pytest.param(THREE_PAIRS, 3, id="three pairs are 3"),
        pytest.param(QUAD, 4, id="a quad is 4"),
        pytest.param(FOUR_PAIRS, 6, id="four pairs are 6"),
        pytest.param(f"{THREE_PAIRS} 6S 6C {FOUR_PAIRS}", 6, id="a longer run is 6 too"),
        pytest.param("2S 2C 2D 2H", 6, id="four 2s count as 2s"),
    ],
)
def test_a_play_is_chopped_for_its_worth_when_a_bomb_is_played_on_it(play, points):
    nine_pairs = " ".join(rank + suit for rank in [*map(str, range(3, 11)), "J"] for suit in "DH")
    bomb = nine_pairs if play != QUAD else FOUR_PAIRS
    game = with_penalties([f"{play} KS", f"{bomb} KC"]).play(play, bomb)
    assert {"seat": 1, "onto": 0, "points": points}.items() <= event(game, "chopped").items()


def test_a_led_bomb_chops_nothing():
    assert with_penalties([f"{QUAD} KS", "KC"]).play(QUAD).happened == ["played", "turn_began"]


def test_a_two_that_is_beaten_by_a_higher_two_is_not_chopped():
    game = with_penalties(["2S KS", "2H KC", f"{QUAD} KD"]).play("2S", "2H", QUAD, "pass", "pass")
    assert paid(game) == [(1, 2, 2, "chop")]


def test_a_chop_is_paid_when_the_trick_ends():
    game = with_penalties(["2H KS", f"{QUAD} KC"]).play("2H", QUAD)
    assert (paid(game), game.view()["table"]["chop"]) == ([], {"from": 0, "to": 1, "points": 2})
    assert game.play("pass").happened == ["passed", "paid", "trick_won", "turn_began"]
    table = game.view()["table"]
    assert (table["chop"], table["payments"]) == (None, [{"from": 0, "to": 1, "points": 2, "for": "chop"}])


def test_a_chop_is_paid_when_the_round_ends():
    game = with_penalties(["2H KS", QUAD]).play("2H", QUAD)
    assert (paid(game), result(game)) == ([(0, 1, 2, "chop")], ([2, 1], [-2, 3]))


def test_the_last_chopped_player_pays_the_last_bomber_for_all_the_plays_chopped_in_that_trick():
    game = with_penalties(["2H KS", f"{THREE_PAIRS} KC", f"{QUAD} KD"])
    assert paid(game.play("2H", THREE_PAIRS, QUAD, "pass", "pass")) == [(1, 2, 2 + 3, "chop")]


def test_each_trick_has_its_own_count_of_chops():
    game = with_penalties([f"2H {FOUR_PAIRS} KS", f"{QUAD} 2S KC"]).play("2H", QUAD, "pass")
    assert paid(game.play("2S", FOUR_PAIRS, "pass")) == [(1, 0, 1, "chop")]


def test_a_bomb_on_a_play_that_took_its_player_out_is_no_chop():
    game = with_penalties(["JS 2H", f"QS {QUAD} KC", "KS KD"]).play("JS", "QS", "KS", "2H", QUAD)
    assert game.happened == ["played", "turn_began"]
    assert paid(game.play("pass")) == []


def test_what_was_owed_until_a_bomb_that_is_no_chop_is_paid_and_a_new_count_begins():
    game = with_penalties([f"JS 2H {FOUR_PAIRS} 3H", f"QS {THREE_PAIRS}", f"KS {QUAD} 4H"])
    game.play("JS", "QS", "KS", "2H", THREE_PAIRS, QUAD)
    assert (game.happened[:2], paid(game)) == (["played", "paid"], [(0, 1, 2, "chop")])
    assert paid(game.play(FOUR_PAIRS, "pass")) == [(2, 0, 4, "chop")]


def test_the_end_of_the_round_lists_every_payment_and_adds_them_to_the_points_for_places():
    game = with_penalties(["2H 2S KS", f"{QUAD} KC"]).play("2H", QUAD, "pass", "KC")
    assert [payment["for"] for payment in event(game, "round_ended")["payments"]] == ["chop", "leftovers"]
    assert game.column("score") == [0 - 2 - 1, 1 + 2 + 1]


def test_without_penalties_nothing_is_paid_and_nobody_is_frozen():
    game = tienlen(["2H 2S", QUAD, "2D"], turn=0).play("2H", QUAD).finish_round()
    assert (event(game, "round_ended")["payments"], sorted(game.column("score"))) == ([], [0, 1, 2])


# Leftovers


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("AS AC AD KS KC 3S", 0),
        ("2S 2C 2D 2H", 6),
        ("KS KC AS AC 2S 2C", 2),
        (f"{QUAD} 2H 9S 9C 10S 10C JS JC", 4 + 2 + 3),
        pytest.param(f"{QUAD} 7S 7C 8S 8C", 4, id="a quad rather than three pairs"),
        pytest.param(f"{QUAD} 7S 7C 8S 8C 9S 9C", 7, id="a quad and three pairs rather than four pairs"),
        pytest.param(f"5S 5C {QUAD} 7S 7C 8S 8C", 6, id="four pairs rather than a quad"),
        pytest.param(f"{THREE_PAIRS} {QUAD} 7S 7C 8S 8C 9S 9C", 12, id="a quad split between two runs"),
        pytest.param(f"4S 4C 5S 5C 6S 6C {FOUR_PAIRS}", 9, id="seven pairs as two runs"),
    ],
)
def test_leftovers_are_the_highest_worth_of_twos_quads_and_pair_runs_with_no_card_counted_twice(hand, points):
    assert penalties.leftovers(mask_of(cards(hand))) == points


@cache
def best_bombs(counts):
    """By trying every bomb that can be taken from these numbers of 3s, 4s and so on up to aces."""
    shapes = [(4, 1, 4), (2, 3, 3), *((2, span, 6) for span in range(4, 13))]
    found = [0]
    for width, span, points in shapes:
        for low in range(13 - span):
            if min(counts[low : low + span]) >= width:
                rest = tuple(count - width * (low <= rank < low + span) for rank, count in enumerate(counts))
                found.append(points + best_bombs(rest))
    return max(found)


def test_leftovers_agree_with_trying_every_way_to_take_bombs_from_a_hand():
    random = Random(0)
    for _ in range(400):
        hand = random.sample(DECK[: random.choice([32, 40, 48])], random.randint(13, 28))
        ranks = Counter(card // 4 for card in hand)
        assert penalties.leftovers(mask_of(hand)) == best_bombs(tuple(ranks[rank] for rank in range(12)))


def test_under_places_the_one_who_is_left_pays_leftovers_to_the_player_placed_just_above():
    game = with_penalties(["3S 7S", "4S 8S", "5S 2H 2S"]).play("3S", "4S", "5S", "7S", "8S")
    assert (paid(game), result(game)) == ([(2, 1, 3, "leftovers")], ([1, 2, 3], [2, 4, -3]))


def test_under_cards_left_everyone_pays_leftovers_to_the_winner():
    game = counting(["3S 7S", "4S 2S", "5S 2H"], penalties=True).play("3S", "4S", "5S", "7S")
    assert paid(game) == [
        (1, 0, 1, "cards"),
        (1, 0, 1, "leftovers"),
        (2, 0, 1, "cards"),
        (2, 0, 2, "leftovers"),
    ]


# Frozen hands


def one_frozen(**rules):
    game = with_penalties(["3S KS", "2H 9H", "4S 7S 8S", "5S 6S 2S"], **rules)
    return game.play("3S", "pass", "4S", "5S", "KS")


def test_whoever_has_played_no_card_when_the_first_player_goes_out_drops_out_at_that_moment():
    game = one_frozen()
    assert game.happened == ["played", "went_out", "frozen", "turn_began"]
    assert (game.turn, game.column("place"), game.view()["table"]["frozen"]) == ([2], [1, 4, None, None], [1])


def test_a_frozen_seat_does_not_get_the_lead():
    assert one_frozen().play("pass", "pass").turn == [2]


def test_nothing_tells_what_a_frozen_hand_holds_until_the_round_ends():
    game = one_frozen()
    assert (game.view()["table"]["payments"], game.view()["seats"][1]["hand"]) == ([], None)


def test_frozen_players_share_last_place():
    game = with_penalties(["3S KS", "9S", "4S 7S", "9H 10H"]).play("3S", "pass", "4S", "pass", "KS")
    assert result(game) == ([1, 4, 2, 4], [3 + 3 + 3, -3, 2, -3])


def test_under_places_the_frozen_pay_the_winner_their_leftovers_once_and_the_number_of_players_minus_one():
    assert paid(with_penalties(["3S", "2H 9S"]).play("3S")) == [(1, 0, 2, "leftovers"), (1, 0, 1, "frozen")]


def test_under_cards_left_the_frozen_pay_for_their_cards_a_second_time():
    game = counting(["3S", "2H 9S 10S"], penalties=True).play("3S")
    assert paid(game) == [(1, 0, 3, "cards"), (1, 0, 2, "leftovers"), (1, 0, 3, "frozen")]


def test_under_cards_left_the_frozen_are_last_even_with_fewer_cards():
    game = counting(["3S KS", "9S", "4S 5S 7S"], penalties=True).play("3S", "pass", "4S", "KS")
    assert game.column("place") == [1, 3, 2]


def test_the_rest_play_on_if_two_of_them_hold_cards():
    game = one_frozen().play("pass", "pass", "7S", "pass", "8S")
    assert paid(game) == [(1, 0, 2, "leftovers"), (1, 0, 3, "frozen"), (3, 2, 1, "leftovers")]
    assert result(game) == ([1, 4, 2, 3], [3 + 5, -5, 2 + 1, 1 - 1])


def test_a_lone_one_is_second_and_pays_leftovers_as_the_one_who_is_left():
    game = with_penalties(["3S KS", "9S", "4S 2H"]).play("3S", "pass", "4S", "KS")
    assert (game.column("place"), paid(game)) == ([1, 3, 2], [(1, 0, 2, "frozen"), (2, 0, 2, "leftovers")])


def test_the_worked_example_on_the_games_page():
    game = with_penalties([f"3H {QUAD} AS", "4H 2H 8S", "5H 2S 7D", "2D 3D"])
    game.play("3H", "4H", "5H", "pass", "AS", "2H", "pass", "pass", QUAD, "pass", "pass", "8S")
    assert result(game) == ([1, 2, 3, 4], [10, 1, 0, -5])

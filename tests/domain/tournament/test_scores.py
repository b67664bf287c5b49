"""What tables are worth, and the order of the standings."""

import pytest

from cardshed.domain.tournament.commands import Close, EndTables, SeatResult
from tests.domain.tournament.cup import ORGANISER, Cup


@pytest.mark.parametrize(
    ("result", "scores"),
    [
        ("a b c d", [1, 0.6667, 0.3333, 0]),
        ("a b c", [1, 0.5, 0]),
        ("a b", [1, 0]),
        ("ab c d", [0.8333, 0.8333, 0.3333, 0]),
        ("a bcd", [1, 0.3333, 0.3333, 0.3333]),
        ("abcd", [0.5] * 4),
        ("D a b c", [1, 0.6667, 0.3333, 0]),
        ("C a D b", [1, 0.6667, 0.1667, 0.1667]),
    ],
)
def test_a_table_gives_the_share_of_the_others_who_were_beaten_and_the_absent_are_last(result, scores):
    players = "abcd"[: len(scores)]
    assert Cup(players).stage(result).column("score") == dict(zip(players, scores, strict=True))


def test_a_bye_gives_a_half_and_a_missed_stage_nothing():
    cup = Cup("abcd", seats=2).pause("d").stage("a b", bye="c").enter("e")
    assert cup.column("score") == {"a": 1, "c": 0.5, "b": 0, "d": 0, "e": 0}
    assert (cup.those("byes"), cup.those("played"), cup.those("wins")) == ("c", "ab", "a")


def test_everyone_has_a_bye_before_anyone_has_a_second():
    cup = Cup("abcde", seats=2, stages=5)
    for _ in range(5):
        cup.begin().end(*map(" ".join, cup.playing))
    assert cup.column("byes") == dict.fromkeys("abcde", 1)


def test_equal_scores_are_parted_by_points_and_then_share_a_rank():
    cup = Cup("abcdef", seats=2).stage("a b", "c d", "e f", c=5, d=-5)
    assert cup.order == "c ae bf d"
    assert list(cup.column("rank").values()) == [1, 2, 2, 4, 4, 6]


def test_equal_points_are_parted_by_the_opponents_mean_score():
    cup = Cup("abcdef", seats=2).stage("a b", "c d", "e f").stage("a c", "d f", "e b")
    assert cup.order == "a e c d b f"
    assert cup.column("opponents_score") == {"a": 0.5, "e": 0, "c": 1.5, "d": 0.5, "b": 2, "f": 1.5}


def test_thirds_add_up_exactly():
    cup = Cup("abcd", stages=2).stage("a b c d").stage("d c b a")
    assert cup.order == "abcd"


def test_a_table_at_which_no_round_was_finished_leaves_those_who_stayed_level():
    cup = Cup("abc").begin("abc")
    cup.do(
        EndTables({cup.state.stage.tables[0].game_id: [SeatResult(), SeatResult(), SeatResult(is_gone=True)]})
    )
    assert (cup.column("score"), cup.those("wins")) == ({"a": 0.75, "b": 0.75, "c": 0}, "ab")


def test_a_result_counts_once_even_if_the_same_entrants_meet_again():
    cup = Cup("abcd", seats=2, stages=2).begin("ab cd")
    result = cup.result("a b")
    assert cup.do(result).happened == ["table_ended"]
    assert cup.do(result).happened == []
    assert cup.end("c d").begin("ab cd").do(result).happened == []


def test_the_results_of_someone_who_is_removed_stay_and_without_any_they_are_not_listed():
    cup = Cup("abc").remove("c").stage("a b").column("removed")
    assert cup == {"a": False, "b": False}
    assert Cup("abc", stages=2).stage("a b c").remove("a").order == "a b c"


def test_closing_keeps_the_stages_that_have_ended_and_drops_the_rest():
    cup = Cup("abcde", seats=2).stage("a b", "c d", bye="e")
    before = cup.column("score")
    cup.begin("ae bd", bye="c").end("e a").enter("f").do(Close(ORGANISER))
    assert cup.column("score") == before | {"f": 0}
    assert (cup.view["finish_reason"], cup.view["stages_finished"], cup.those("game_id")) == ("closed", 1, "")

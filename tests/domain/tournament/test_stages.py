"""How many stages there are, when each begins, and that there is always something to come."""

import pytest

from cardshed.domain.refusals import Invalid
from cardshed.domain.tournament.commands import BeginStage, Close, Enter, GiveUp, ShutOut, Start
from cardshed.domain.tournament.stages import draw_stage
from tests.domain.dsl import NOON
from tests.domain.tournament.cup import ORGANISER, Cup

WEEK = 7 * 86_400


@pytest.mark.parametrize(
    ("format", "entrants", "seats", "stages"),
    [
        *(("swiss", 2, 4, 1), ("swiss", 8, 4, 3), ("swiss", 9, 4, 4)),
        *(("rotation", 4, 4, 1), ("rotation", 16, 4, 5), ("rotation", 6, 2, 5), ("rotation", 7, 2, 7)),
        *(("rotation", 60, 2, 50), ("knockout", 8, 4, None)),
    ],
)
def test_by_default_there_are_enough_stages_for_the_entrants_and_at_most_fifty(
    format, entrants, seats, stages
):
    assert Cup(map(str, range(entrants)), format=format, seats=seats).view["stages"] == stages


def test_latecomers_raise_the_default_and_leavers_do_not_lower_it():
    assert Cup("abcd").stage("a b c d").enter("e").view["stages"] == 3
    assert Cup("abcd").stage("a b C D").view["stages"] == 2
    assert Cup("abcd", stages=2).stage("a b c d").enter("e").view["stages"] == 2


def test_it_is_over_with_the_last_table_of_its_last_stage_and_then_takes_nothing():
    cup = Cup("abcd", seats=2, stages=1).begin("ab cd").end("a b")
    assert cup.end("c d").happened == ["table_ended", "stage_ended", "finished"]
    assert (cup.view["finish_reason"], cup.next()) == ("played_out", ("archiving", 0))
    assert {cup.refusal(one) for one in (Enter("a"), Start(ORGANISER), Close(ORGANISER))} == {
        "tournament-over"
    }
    assert cup.do(ShutOut("a")).happened == []


@pytest.mark.parametrize("setup", [{"format": "knockout", "stages": 3}, {"seats": 5}])
def test_settings_that_cannot_be_played_are_refused(setup):
    with pytest.raises(Invalid):
        Cup(**setup)


def test_swiss_seats_like_scores_together():
    cup = Cup("abcd", seats=2).stage("a b", "c d").begin()
    assert cup.playing == ["ac", "bd"]


def test_the_first_tables_and_their_seats_are_drawn_from_the_secret():
    def drawn(seed):
        return draw_stage(Cup("abcdefgh", seed=seed).state).tables

    assert drawn("one") == drawn("one")
    assert {*map(frozenset, drawn("one"))} != {*map(frozenset, drawn("other"))}
    assert any(list(table) != sorted(table) for table in drawn("one"))


def test_a_stage_that_two_workers_draw_begins_once():
    cup = Cup("abcd")
    begin = BeginStage(draw_stage(cup.state))
    assert cup.do(begin).next() == ("tables", 0)
    assert (cup.do(begin).happened, cup.those("game_id")) == ([], "")
    assert cup.deal().those("game_id") == "abcd"
    assert cup.end("a b c d").do(begin).happened == []


def test_the_first_stage_waits_for_its_time_and_for_two_entrants():
    cup = Cup("a", starts_at=NOON + 60_000)
    assert (cup.next(), cup.view["waits_for"]) == (("expiry", 60 + WEEK), "entrants")
    assert cup.refusal(Start(ORGANISER)) == "tournament-too-few"
    assert (cup.enter("b").next(), cup.view["waits_for"]) == (("stage", 60), "time")
    assert cup.do(Start(ORGANISER)).next() == ("stage", 0)


def test_the_next_stage_follows_the_pause_or_else_waits_for_the_organiser():
    assert Cup("abc").stage("a b c").next() == ("stage", 15)
    cup = Cup("abc", pause_seconds=None).stage("a b c")
    assert (cup.next(), cup.view["waits_for"]) == (("expiry", WEEK), "organiser")
    assert cup.wait(5).do(Start(ORGANISER)).next() == ("stage", 0)


def test_only_the_organiser_starts_and_closes_and_a_stage_is_cut_short_only_on_purpose():
    cup = Cup("abc", pause_seconds=None).begin()
    assert {cup.refusal(Start("a", True)), cup.refusal(Close("a"))} == {"tournament-organiser-only"}
    assert cup.refusal(Start(ORGANISER)) == "tournament-stage-running"
    assert cup.do(Start(ORGANISER, cut_short=True)).next() == ("look", 0)
    assert cup.end("a b c").next() == ("stage", 0)


def test_without_its_organiser_it_goes_on_by_itself_or_is_closed_if_it_has_not_begun():
    assert Cup("abc", pause_seconds=None).stage("a b c").do(ShutOut(ORGANISER)).next() == ("stage", 15)
    assert Cup("abc").do(ShutOut(ORGANISER)).view["finish_reason"] == "closed"


def test_a_restart_does_not_begin_a_slow_tournaments_wait_anew():
    cup = Cup("abc", turn_seconds=86_400).stage("a B C")
    assert cup.next(up_since=NOON + 80_000_000) == ("absence", 15 + 86_400)


def test_with_fewer_than_two_who_can_play_it_waits_five_minutes_in_which_the_server_is_up():
    cup = Cup("abc").stage("a B C")
    assert cup.next() == ("absence", 15 + 300)
    assert cup.next(up_since=NOON + 1_000_000) == ("absence", 1_000 + 300)
    give_up = GiveUp("deserted", cup.state.version)
    assert cup.wait(200).enter("b").do(give_up).next() == ("stage", -185)


@pytest.mark.parametrize(("turn_seconds", "seconds"), [(1, 30), (120, 120), (2 * WEEK, 3_600)])
def test_its_tables_are_looked_at_at_least_hourly_whatever_else_happens(turn_seconds, seconds):
    assert Cup("ab", turn_seconds=turn_seconds).begin().wait(20).enter("c").next() == ("look", seconds - 20)

"""Entering, pausing, being absent or removed, and coming back."""

from cardshed.domain.tournament import entering
from cardshed.domain.tournament.commands import BeginStage, Enter, EnterBot, ShutOut, Withdraw
from cardshed.domain.tournament.stages import draw_stage
from tests.domain.dsl import INVITE
from tests.domain.tournament.cup import ORGANISER, Cup


def test_a_private_tournament_takes_the_invited_its_club_and_its_organiser():
    cup = Cup()
    assert cup.refusal(Enter("a")) == "tournament-private"
    assert {cup.refusal(Enter("a", invite)) for invite in ("wrong", "å")} == {"tournament-invite-wrong"}
    for command in (Enter("a", INVITE), Enter("b", is_member=True), Enter(ORGANISER)):
        assert cup.do(command).happened == ["entered"]
    assert cup.do(Enter("a")).happened == []
    assert Cup(public=True).do(Enter("a")).happened == ["entered"]


def test_only_the_organiser_enters_bots_and_removes_others():
    cup = Cup("ab")
    assert {cup.refusal(EnterBot("a", "hard")), cup.refusal(Withdraw("a", "b"))} == {
        "tournament-organiser-only"
    }
    assert cup.refusal(Withdraw("c", "c")) == "tournament-no-such-entrant"


def test_a_latecomer_is_seated_in_the_next_stage():
    cup = Cup("abc").begin().enter("d")
    assert cup.those("game_id") == "abc"
    assert cup.end("a b c").begin().playing == ["abcd"]


def test_a_pause_begins_with_the_next_stage_and_coming_back_needs_no_invite():
    cup = Cup("abc", stages=3).begin().pause("a")
    assert cup.those("game_id") == "abc"
    assert cup.end("a b c").begin().playing == ["bc"]
    assert cup.do(Enter("a")).end("b c").begin().playing == ["abc"]


def test_whoever_is_gone_when_their_table_ends_is_paused_until_they_come_back():
    cup = Cup("abc", stages=3).stage("a b C")
    assert (cup.those("paused"), cup.begin().playing) == ("c", ["ab"])
    assert cup.end("a b").enter("c").begin().playing == ["abc"]


def test_someone_who_is_back_too_late_for_their_table_is_last_at_it_and_is_not_paused():
    cup = Cup("abc", stages=3).begin()
    late = Enter("c", too_late_for=cup.column("game_id")["c"])
    assert cup.do(late).those("game_id") == "ab"
    assert (cup.end("C a b").order, cup.those("paused")) == ("a b c", "")
    assert cup.begin().do(late).those("game_id") == "abc"
    assert cup.end("a b C").those("paused") == "c"


def test_someone_who_is_removed_needs_the_new_invite_even_if_it_is_public_or_of_their_club():
    cup = Cup("abc", public=True).remove("c")
    assert cup.refusal(Enter("c", INVITE, is_member=True)) == "tournament-removed"
    assert cup.pause("c").those("paused") == ""
    assert cup.enter("c").begin().playing == ["abc"]


def test_someone_who_is_removed_and_let_in_again_waits_for_the_next_stage():
    cup = Cup("abc").begin().remove("c").enter("c")
    assert cup.those("game_id") == "ab"
    assert cup.end("a b C").begin().playing == ["abc"]


def test_so_does_someone_who_was_removed_while_the_stage_was_being_drawn():
    cup = Cup("abc")
    drawn = draw_stage(cup.state)
    assert cup.remove("c").do(BeginStage(drawn)).deal().enter("c").those("game_id") == "ab"


def test_a_ban_or_deletion_removes_an_entrant_once_and_keeps_the_invite():
    cup = Cup("abc")
    assert [cup.do(ShutOut(who)).happened for who in "ccd"] == [["removed"], [], []]


def test_it_takes_two_thousand_entrants_and_a_removal_makes_room():
    cup = Cup(map(str, range(2_000)))
    assert {cup.refusal(Enter("a", INVITE)), cup.refusal(EnterBot(ORGANISER, "hard"))} == {"tournament-full"}
    cup.remove("0").enter("a")
    assert cup.refusal(Enter("0", cup.state.invite)) == "tournament-full"


def test_it_takes_thirty_two_bots_at_a_time():
    cup, bot = Cup(), EnterBot(ORGANISER, "hard")
    for _ in range(32):
        cup.do(bot)
    assert cup.refusal(bot) == "tournament-too-many-bots"
    assert cup.remove("bot0").do(bot).view["entrants"] == 32


def test_nobody_can_fill_its_stream_by_coming_and_going(monkeypatch):
    monkeypatch.setattr(entering, "MAX_EVER_ENTERED", 2)
    cup = Cup("ab").remove("b")
    assert cup.refusal(Enter("c", cup.state.invite)) == "tournament-full"
    for _ in range(100):
        cup.pause("a").enter("a")
    assert cup.pause("a").refusal(Enter("a")) == "tournament-too-many-returns"

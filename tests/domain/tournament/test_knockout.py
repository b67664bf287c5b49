"""Who goes on in a knockout, and who wins it."""

from functools import partial

from cardshed.domain.tournament.commands import Close, Enter, EnterBot, Start
from tests.domain.dsl import INVITE, NOON
from tests.domain.tournament.cup import ORGANISER, Cup

knockout = partial(Cup, format="knockout")


def test_the_better_half_of_each_table_goes_on_rounded_up():
    cup = knockout("abcdefg").stage("a b c d", "e f g")
    assert (cup.those("out"), cup.begin().playing) == ("cdg", ["abef"])


def test_the_final_decides_the_top_ranks_whatever_came_before():
    cup = knockout("abcdefgh").stage("a b c d", "e f g h", a=9, e=9, c=9).stage("b a f e")
    assert (cup.order, cup.those("out")) == ("b a f e c g d h", "cdgh")
    assert cup.view["finish_reason"] == "played_out"


def test_a_tie_in_the_final_is_left_to_the_scores():
    assert knockout("abcdefgh").stage("a b c d", "e f g h").stage("ab e f").order.startswith("a b e f")
    assert knockout("abc").stage("ab c").order == "ab c"


def test_a_bye_goes_on_so_one_table_and_a_bye_are_no_final():
    cup = knockout("abc", seats=2).stage("a b", bye="c")
    assert cup.begin().playing == ["ac"]
    assert cup.end("c a").order == "c a b"


def test_a_tie_that_decides_who_goes_on_plays_a_table_that_gives_no_score():
    cup = knockout("abcdefgh").stage("a bc d", "ef gh")
    assert (cup.playing, cup.next(), cup.deal().those("game_id")) == (["bc"], ("tables", 0), "bc")
    before = [cup.column(name) for name in ("score", "points", "played")]
    assert cup.end("c b", c=3).those("out") == "bdgh"
    assert [cup.column(name) for name in ("score", "points", "played")] == before


def test_a_play_off_can_be_for_several_places():
    assert knockout("abcdef").stage("abc d", "e f").end("c b a").those("out") == "adf"


def test_a_play_off_that_is_tied_too_draws_lots_from_the_secret():
    def out(seed):
        return knockout("abcd", seats=2, seed=str(seed)).stage("ab", "c d").end("ab").those("out")

    assert {*map(out, range(12))} == {"ad", "bd"}
    assert [*map(out, range(12))] == [*map(out, range(12))]


def test_a_stage_that_is_cut_short_draws_lots_at_once():
    cup = knockout("abcd", seats=2).begin("ab cd").do(Start(ORGANISER, cut_short=True)).end("ab", "cd")
    assert (cup.playing, len(cup.those("out"))) == ([], 2)


def test_nobody_plays_off_against_someone_who_is_away():
    cup = knockout("abcd", seats=2).begin("ab cd").pause("a").end("ab", "CD")
    assert (cup.playing, cup.those("out")) in (([], "ac"), ([], "ad"))


def test_someone_who_is_removed_before_the_stage_ends_leaves_their_place_to_the_next():
    assert knockout("abcd", seats=2).begin("ab cd").end("a b").remove("a").end("c d").those("out") == "ad"


def test_whoever_misses_a_stage_is_out():
    cup = knockout("abcdefgh", seats=2).stage("a b", "c d", "e f", "g h").pause("a")
    assert cup.stage("c e", bye="g").enter("a").begin().playing == ["cg"]


def test_a_final_that_is_closed_leaves_the_finalists_in():
    cup = knockout("abcd", seats=2).stage("a b", "c d").begin().do(Close(ORGANISER))
    assert (cup.order, cup.those("out")) == ("ac bd", "bd")


def test_it_takes_no_newcomers_once_its_first_stage_is_being_drawn():
    timed = knockout("a", starts_at=NOON).enter("b")
    for cup in (knockout("ab").begin(), knockout("ab").do(Start(ORGANISER)), timed):
        refusals = {cup.refusal(Enter("c", INVITE)), cup.refusal(EnterBot(ORGANISER, "hard"))}
        assert refusals == {"tournament-knockout-begun"}
    assert knockout("abc", starts_at=NOON + 1).view["entrants"] == 3

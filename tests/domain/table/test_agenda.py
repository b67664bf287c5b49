"""Nothing that a table needs hides anything else, and coming and going puts nothing off."""

from cardshed.domain.table.agenda import Days, Need, agenda
from cardshed.domain.table.commands import Close, MarkAbsent, Start
from tests.domain.dsl import NOON, Game, short_game
from tests.domain.table.test_waiting import a_match, long_round


def needs(game, **more):
    """Each with the seconds from noon at which it is due."""
    return [(item.need, (item.at - NOON) / 1000) for item in agenda(game.table, **more)]


def test_leaving_and_returning_moves_neither_the_deadline_nor_the_stand_ins_time():
    game = short_game(turn_seconds=30, bot_seconds=1.0)
    for _ in range(3):
        assert needs(game.wait(0.4).leave("north")) == [(Need.BOT_MOVE, 1)]
        assert needs(game.wait(0.4).join("north")) == [(Need.TIMEOUT, 30)]


def test_timeouts_are_counted_across_leaving_until_the_player_moves():
    game = long_round(turn_seconds=30)
    late = game.table.awaited[0]
    while game.table.seats[game.table.seat_of(late)].timeouts < 2 or late not in game.table.awaited:
        game.run_clock() if late in game.table.awaited else game.play(game.moves[0])
    assert needs(game.leave(late).join(late))[0][0] is Need.ABSENCE
    assert game.play(game.moves[0]).table.seats[game.table.seat_of(late)].timeouts == 0


def test_slow_bots_do_not_hide_a_persons_deadline_in_the_set_up():
    game = Game("vandtia", "bot:normal north", turn_seconds=3, bot_seconds=10.0)
    assert needs(game) == [(Need.TIMEOUT, 3), (Need.BOT_MOVE, 10)]


def test_a_waiting_seat_lapses_fifteen_seconds_after_its_player_was_last_heard():
    game = a_match().wait(5).join("east")
    assert needs(game) == [(Need.ABSENCE, 15), (Need.ABSENCE, 20)]
    assert needs(game, heard={"north": NOON + 9_000}) == [(Need.ABSENCE, 20), (Need.ABSENCE, 24)]
    assert not game.accepts(MarkAbsent("north"))
    assert game.run_clock().table.people == ["east"]
    assert game.run_clock().view()["finish_reason"] == "deserted"


def test_only_a_table_that_needs_nothing_else_expires():
    days = Days(idle_days=1, keep_days=2)
    assert needs(short_game(), days=days) == [(Need.EXPIRY, 86_400)]
    assert needs(short_game(turn_seconds=30), days=days) == [(Need.TIMEOUT, 30)]
    assert needs(short_game().do(Close("north")), days=days) == [(Need.EXPIRY, 2 * 86_400)]
    assert needs(short_game().do(Close("north")), days=Days()) == []


def test_a_table_with_a_clock_of_a_day_cannot_be_hurried():
    assert not short_game(turn_seconds=86_400).view("east")["may_hurry"]


def test_starting_with_bots_keeps_the_seat_of_someone_who_has_stepped_out():
    game = short_game().finish_round().leave("east").do(Start("north"))
    assert (game.column("stand_in")[1], game.column("held_for")[1]) == (True, "east")
    assert game.finish_round().join("east").table.seat_of("east") == 1

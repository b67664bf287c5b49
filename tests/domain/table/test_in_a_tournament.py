"""How a tournament's table differs from any other."""

import pytest

from cardshed.domain.refusals import Invalid
from cardshed.domain.table.commands import Close, Join, Leave
from tests.domain.dsl import INVITE, Game, next_due, occupant
from tests.replays.files import bytes_of, verified


def table(seats="north east south", **setup):
    setup = {"host": None, "tournament": "a" * 24, "stage": 1, "turn_seconds": 30, "rounds": 2} | setup
    return Game("tienlen", seats, **setup)


def why_not(game, who, seat=None, next_round=False):
    return game.refused(Join(who, occupant(who), seat, INVITE, "", next_round)).message.id


def come_back(game, who, **how):
    return game.do(Join(who, occupant(who), **how))


@pytest.mark.parametrize("setup", [{"host": "north"}, {"hints": True}])
def test_it_has_no_host_and_no_hints(setup):
    with pytest.raises(Invalid):
        table(**setup)


def test_no_player_can_close_it_or_remove_another_and_nobody_sees_an_invite():
    game = table()
    assert {game.refused(one).code for one in (Close("north"), Leave("north", 1))} == {"forbidden"}
    assert game.view("north")["invite"] is None


@pytest.mark.parametrize("between_rounds", [False, True])
@pytest.mark.parametrize("next_round", [False, True])
def test_nobody_else_can_take_a_seat_even_if_it_is_public(between_rounds, next_round):
    game = table(public=True).leave("east").leave("south")
    if between_rounds:
        game.finish_round()
    assert why_not(game, "west", None, next_round) == why_not(game, "west", 1) == "table-tournament-only"
    assert why_not(game, "south", 1, next_round) == "table-tournament-only"
    come_back(game, "south", next_round=next_round)
    assert game.table.member("south").seat == 2
    assert not game.table.is_joinable


def test_the_next_round_does_not_wait_for_someone_who_has_gone_and_they_can_still_return():
    game = table().leave("east").finish_round().all_ready()
    assert next_due(game.table) <= game.now
    assert come_back(game.run_clock(), "east").column("player") == ["north", "east", "south"]


def test_all_who_are_gone_at_the_end_share_the_last_rank_whatever_they_had_won():
    game = table("north east south west").finish_round()
    first, second, *_ = game.standings("rank")
    game.all_ready().leave(first).leave(second).finish_round()
    ranks = game.standings("rank")
    assert (ranks[first], ranks[second], max(ranks.values())) == (3, 3, 3)


def test_someone_whom_the_server_removes_cannot_return():
    game = table().do(Leave(None, 1))
    assert game.refused(Join("east", occupant("east"))).message.id == "table-removed"
    assert game.table.invite == table().table.invite  # nobody is told of a new one


@pytest.mark.parametrize("between_rounds", [False, True])
def test_the_replay_of_a_table_with_leavers_returns_and_removals_verifies(between_rounds):
    game = table("north east south west", rounds=3)
    if between_rounds:
        game.finish_round()
    game.leave("east").do(Leave(None, 2)).leave("west")
    come_back(game, "west", next_round=True).do(Leave(None, 3))
    game.finish_round().all_ready().run_clock()
    come_back(game, "east").finish_round().do(Close(None))
    _, replayed = verified(bytes_of(game))[-1]
    assert [(one.member.name, one.member.score) for one in replayed.standings] == [
        (one.member.name, one.member.score) for one in game.table.standings
    ]

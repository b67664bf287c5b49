"""Coming back, reserving, being removed, and the seats of a rematch."""

import pytest

from cardshed.domain.refusals import Refused
from cardshed.domain.table import joining
from cardshed.domain.table.commands import Close, Join, Leave, OfferRematch, Start
from cardshed.domain.table.events import Reserved
from tests.domain.dsl import INVITE, Game, occupant, short_game


def uninvited(who, **more):
    return Join(who, occupant(who), **more)


def test_a_leaver_comes_back_in_mid_round_with_no_invite():
    game = short_game().leave("east").do(uninvited("east"))
    assert (game.happened, game.view("east")["seats"][1]["hand"]) == (["returned"], ["4S"])
    assert (game.column("stand_in"), game.column("held_for")) == ([False] * 3, [None] * 3)
    assert game.finish_round().column("player") == ["north", "east", "south"]


def test_between_rounds_a_leaver_gets_their_old_seat_and_a_newcomer_the_one_nobody_may_want():
    game = short_game("north east south bot:greedy").finish_round().leave("east").leave("south")
    game.do(Leave("north", 3)).join("west").do(uninvited("south"))
    assert game.column("player") == ["north", None, "south", "west"]


def test_a_deserted_game_goes_on_if_someone_comes_back_and_they_are_its_host():
    game = short_game().leave("north").leave("east").leave("south").do(uninvited("east"))
    assert (game.view()["host"], game.finish_round().status) == ("east", "between_rounds")


def test_a_seat_that_will_open_can_be_reserved_and_is_taken_when_the_round_ends():
    game = short_game().leave("east")
    assert (game.view()["joinable"], game.refused(uninvited("west", invite=INVITE)).message.id) == (
        True,
        "table-full-for-now",
    )
    view = game.join("west", next_round=True).view("west")
    assert (view["you"], view["joinable"], view["seats"][1]["hand"]) == (None, False, None)
    assert view["seats"][1]["reserved_for"] == {"player": "west", "name": "West"}
    assert game.finish_round().column("player") == ["north", "west", "south"]
    assert game.standings("score")["east"] == 1


@pytest.mark.parametrize(
    "game", [short_game(), short_game(rounds=1).leave("east"), short_game("north bot:greedy").leave("north")]
)
def test_no_seat_can_be_reserved_unless_one_will_open(game):
    assert game.refused(uninvited("west", invite=INVITE, next_round=True)).code == "game_full"


def test_a_reservation_gives_way_to_the_seats_own_player_and_moves_if_it_can():
    game = short_game().leave("east").leave("south").join("west", seat=1, next_round=True).join("east")
    assert [bool(guest) for guest in game.column("reserved_for")] == [False, False, True]
    assert game.join("south").happened == ["returned", "reservation_ended"]


def test_a_reservation_can_be_given_up():
    game = short_game().leave("east").join("west", next_round=True)
    assert game.refused(Leave("south", 1)).code == "forbidden"
    assert game.do(Leave("west", 1)).finish_round().column("player") == ["north", None, "south"]


@pytest.mark.parametrize("public", [False, True])
@pytest.mark.parametrize("later", [False, True])
def test_someone_who_was_removed_needs_the_new_invite(public, later):
    game = short_game(public=public).do(Leave("north", 1))
    invite = game.view("south")["invite"]
    assert invite not in (INVITE, *repr(game.last_events("east")).split("'"))
    if later:
        game.finish_round().join("west").all_ready().finish_round().leave("west")
    assert [game.accepts(uninvited("east", invite=each)) for each in (None, INVITE, invite)] == [
        False,
        False,
        True,
    ]


def test_removing_a_bot_keeps_the_invite():
    assert short_game("north bot:greedy").do(Leave("north", 1)).view("north")["invite"] == INVITE


def test_a_table_takes_only_so_many_different_people(monkeypatch):
    monkeypatch.setattr(joining, "MAX_MEMBERS", 2)
    game = Game("tienlen", "north east open").leave("east")
    assert (game.refused(uninvited("west", invite=INVITE)).code, game.accepts(uninvited("east"))) == (
        "too_large",
        True,
    )


def test_the_host_deals_to_those_who_came():
    game = Game("tienlen", "open north open east").do(Start("north", filler=None))
    assert (game.column("player"), game.column("cards"), game.view("east")["you"]) == (
        ["north", "east"],
        [26, 26],
        1,
    )


def test_seats_can_be_dropped_between_rounds_and_the_winner_still_opens():
    game = Game("tienlen", 3, rounds=2).finish_round()
    winner, *_, last = game.standings("score")
    game.leave(last).do(Start(game.table.host, filler=None))
    assert (game.turn, game.standings("seat")[last]) == ([game.table.seat_of(winner)], None)


@pytest.mark.parametrize("game", [Game("tienlen", "north open"), short_game("north east open")])
def test_seats_are_not_dropped_if_too_few_remain_or_the_cards_were_chosen_for_all(game):
    assert game.refused(Start("north", filler=None)).code == "game_not_playing"


def test_seats_are_shuffled_at_the_first_deal_only():
    games = [Game("tienlen", 3, seed=seed, shuffle_seats=True, rounds=2) for seed in range(30)]
    assert len({tuple(game.column("player")) for game in games}) == 6
    first = games[0].column("player")
    assert games[0].finish_round().all_ready().column("player") == first
    with pytest.raises(Refused, match="shuffle"):
        short_game(shuffle_seats=True)


def rematch():
    guests = [Reserved(0, "South", "south"), Reserved(2, "East", "east")]
    return Game("tienlen", "open north open", public=True, guests=guests)


def test_a_rematch_keeps_each_players_seat_and_deals_when_all_are_back():
    game = rematch()
    assert game.refused(uninvited("west")).code == "game_full"
    assert game.do(uninvited("east")).column("player") == [None, "north", "east"]
    assert game.do(uninvited("south")).status == "playing"


def test_someone_who_is_late_for_a_rematch_takes_over_from_its_bot():
    assert rematch().do(Start("north")).do(uninvited("east")).view("east")["you"] == 2


def test_declining_a_rematch_frees_the_seat():
    assert rematch().do(Leave("east", 2)).do(uninvited("west")).view("west")["you"] == 2


def test_only_those_seated_at_the_end_offer_a_rematch_and_only_once():
    game = short_game().leave("south")
    assert game.refused(OfferRematch("east", "next")).code == "game_not_playing"
    assert game.do(Close("north")).refused(OfferRematch("south", "next")).code == "not_seated"
    assert game.do(OfferRematch("east", "next")).view()["rematch"] == "next"
    assert not game.accepts(OfferRematch("north", "other"))


def test_an_invite_that_was_replaced_is_called_so():
    game = short_game()
    assert game.refused(uninvited("west", invite="mistyped")).message.id == "table-private"
    game.remove(1)
    assert game.refused(uninvited("west", invite=INVITE)).message.id == "table-old-invite"
    assert game.refused(uninvited("west")).message.id == "table-private"

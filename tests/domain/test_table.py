"""Seats, the host, rounds and clocks."""

from hashlib import sha256

import pytest

from cardshed.domain.events import Dealt
from cardshed.domain.refusals import Refused
from cardshed.domain.table import rounds, state
from cardshed.domain.table.commands import Abandon, Close, DealNext, Join, Leave, RestartClock, Start
from tests.domain.dsl import INVITE, NOON, Game, cards, move_of, occupant, short_game


def seconds_left(game):
    return game.table.deadline and (game.table.deadline - game.now) / 1000


@pytest.mark.parametrize(
    ("game", "seats"),
    [("tienlen", 1), ("tienlen", 5), ("vandtia", 1), ("vandtia", "open " * 9), ("tienlen", "north north")],
)
def test_a_table_needs_as_many_different_players_as_its_game_takes(game, seats):
    with pytest.raises(Refused, match="seats"):
        Game(game, seats)


@pytest.mark.parametrize(
    ("game", "deal"),
    [
        ("tienlen", {"hands": ((0,), ())}),
        ("tienlen", {"hands": ((0,),)}),
        ("tienlen", {"hands": ((0,), (0,))}),
        ("vandtia", {"hands": ((0,), (1,)), "stock": (1,)}),
        ("vandtia", {"hands": ((0,), (1,)), "face_up": ((2, 3, 4, 5), ())}),
    ],
)
def test_a_preset_deal_gives_every_seat_a_hand_and_fits_the_deck_and_the_table(game, deal):
    with pytest.raises(Refused, match="deal"):
        Game(game, 2, deal=deal)


def test_a_preset_is_marked_and_never_echoed():
    game = short_game()
    assert game.view()["preset"]
    assert "'4S'" not in repr([game.view("north"), game.last_events("north")])


def test_cards_are_dealt_as_soon_as_no_seat_is_open():
    game = Game("tienlen", "north open open").join("east")
    assert (game.status, game.refusal("3S", seat=0)) == ("waiting", "game_not_playing")
    assert game.join("bot:greedy").status == "playing"


def test_only_players_and_the_host_see_the_invite():
    game = Game("tienlen", "east open")
    assert [game.view(who)["invite"] for who in ("north", "east", "west", None)] == [
        INVITE,
        INVITE,
        None,
        None,
    ]
    assert INVITE not in repr(game.last_events("east"))


@pytest.mark.parametrize("invite", [None, "", "wrong", "trà"])
def test_a_private_table_needs_its_invite_and_a_public_one_does_not(invite):
    join = Join("east", occupant("east"), invite=invite)
    assert Game("tienlen", "north open").refused(join).code == "forbidden"
    assert Game("tienlen", "north open", public=True).accepts(join)


def test_the_host_need_not_sit_and_needs_no_invite():
    assert Game("tienlen", "open open").accepts(Join("north", occupant("north")))


def test_a_player_takes_one_seat_that_is_open():
    game = Game("tienlen", "north open open")
    assert game.refused(Join("north", occupant("north"))).code == "forbidden"
    assert game.refused(Join("east", occupant("east"), 0, INVITE)).code == "game_full"
    assert game.refused(Join("east", occupant("east"), 3, INVITE)).code == "invalid_request"
    assert game.join("east", seat=2).column("name") == ["North", None, "East"]


@pytest.mark.parametrize(
    "command", [Start("east"), Close("east"), Leave("east", 0), Join("east", occupant("bot:greedy"))]
)
def test_only_the_host_starts_closes_removes_and_seats_bots(command):
    assert Game("tienlen", "north east open").refused(command).code == "forbidden"


def test_starting_fills_the_open_seats_with_normal_bots():
    game = Game("tienlen", "north open open").do(Start("north"))
    assert (game.status, game.column("bot")) == ("playing", [None, "normal", "normal"])
    assert game.refused(Start("north")).code == "game_not_playing"


@pytest.mark.parametrize(("command", "status"), [(Close("north"), "finished"), (Abandon(), "abandoned")])
def test_a_game_that_was_ended_takes_no_commands_and_gives_away_no_secrets(command, status):
    game = Game("tienlen", 2).do(command)
    assert (game.status, game.turn, game.view()["rounds_finished"]) == (status, [], 0)
    assert game.refused(Leave("east", 1)).code == "game_not_playing"
    assert game.table.seed not in repr([game.view("north"), game.last_events("north")])
    assert game.column("hand") == [None, None]


def test_leaving_before_the_deal_opens_the_seat():
    assert Game("tienlen", "north east open").leave("east").column("name") == ["North", None, None]


def test_a_bot_stands_in_for_a_leaver_and_no_one_takes_the_seat_until_the_round_ends():
    game = short_game().leave("east")
    assert (game.column("bot"), game.column("stand_in")) == ([None, "normal", None], [False, True, False])
    assert game.refused(Join("west", occupant("west"), invite=INVITE)).code == "game_full"
    assert game.refused(Leave("north", 1)).code == "invalid_request"
    assert game.finish_round().column("name") == ["North", None, "South"]


def test_a_leaver_stops_seeing_the_seats_cards():
    game = short_game()
    assert game.view("east")["seats"][1]["hand"] == ["4S"]
    view = game.leave("east").view("east")
    assert (view["you"], view["seats"][1]["hand"], view["invite"]) == (None, None, None)


def test_a_newcomer_starts_at_zero_and_sees_nothing_of_the_last_occupants_cards():
    game = short_game().finish_round().leave("east").leave("south").join("west", seat=2).join("northwest")
    assert game.column("score") == [2, 0, 0]
    assert game.view("west")["seats"][2].items() >= {"hand": None, "place": None}.items()


def test_the_host_hands_an_absent_players_seat_to_a_bot():
    assert short_game().do(Leave("north", 2)).column("bot") == [None, None, "normal"]


def test_when_the_host_leaves_another_person_becomes_host():
    game = short_game("north bot:greedy south").leave("north")
    assert game.view()["host"] == "south"
    assert game.refused(Close("north")).code == "forbidden"


def test_a_game_that_has_lost_its_last_person_finishes_after_the_current_round():
    game = short_game("north bot:greedy").leave("north")
    assert game.status == "playing"
    assert game.finish_round().last_events()[-1]["reason"] == "deserted"


def test_a_game_that_loses_its_last_person_between_rounds_finishes_at_once():
    assert short_game("north bot:greedy").finish_round().leave("north").status == "finished"


def test_a_table_stays_open_for_its_unseated_host_when_a_guest_leaves_before_the_deal():
    assert Game("tienlen", "east open").leave("east").status == "waiting"


def test_a_table_of_bots_goes_on_without_anyone_getting_ready():
    game = short_game("bot:greedy bot:random").finish_round()
    assert (game.turn, game.do(DealNext()).view()["round"]) == ([], 2)


def test_the_next_round_waits_for_every_person_and_every_seat():
    game = short_game("north east bot:greedy").finish_round()
    assert (game.status, game.turn, game.moves) == ("between_rounds", [0, 1], ["ready"])
    assert (game.refusal("pass"), game.refused(DealNext()).code) == ("game_not_playing",) * 2
    assert game.do(Leave("north", 2)).all_ready().status == "between_rounds"
    assert game.join("bot:random").status == "playing"


def test_scores_add_up_and_the_game_finishes_after_its_last_round():
    game, total = short_game(), [0, 0, 0]
    for _ in range(3):
        if game.status == "between_rounds":
            game.all_ready()
        places = game.finish_round().column("place")
        total = [score + 3 - place for score, place in zip(total, places, strict=True)]
    assert (game.status, game.column("score"), game.view()["rounds_finished"]) == ("finished", total, 3)


def test_an_open_ended_game_stops_at_the_limit_of_rounds(monkeypatch):
    monkeypatch.setattr(state, "MAX_ROUNDS", 2)
    game = short_game(rounds=None).finish_round()
    assert (game.status, game.all_ready().finish_round().status) == ("between_rounds", "finished")


def test_the_size_limit_never_cuts_a_round_short(monkeypatch):
    monkeypatch.setattr(rounds, "MAX_EVENTS", 1)
    game = short_game().finish_round()
    assert (game.column("place"), game.last_events()[-1]["reason"]) == ([1, 2, 3], "too_long")


@pytest.mark.parametrize("seed", range(4))
def test_in_tienlen_the_last_winner_opens_with_anything(seed):
    game = short_game(seed=seed).finish_round().all_ready()
    assert game.turn == [0]
    assert game.accepts(game.seat(0)["hand"][-1])


@pytest.mark.parametrize("seed", range(4))
def test_in_tienlen_a_round_opens_like_a_first_one_if_the_winners_seat_changed_hands(seed):
    game = short_game(seed=seed).finish_round().leave("north").join("west").all_ready()
    assert all("3S" in move for move in game.moves)


def test_in_vandtia_the_first_seat_moves_on_each_round():
    game = Game("vandtia", 2, rounds=3)
    first_seats = [game.table.round.first_seat]
    first_seats += [game.finish_round().all_ready().table.round.first_seat for _ in range(2)]
    assert first_seats == [0, 1, 0]


def test_a_seed_is_committed_before_the_salts_and_revealed_only_when_its_round_ends():
    game = Game("tienlen", "north open", rounds=2)
    promised, seed = game.view()["commitment"], game.table.seed
    game.join("east", salt="pepper")
    assert (game.view()["commitment"], promised) == (sha256(seed.encode()).hexdigest(),) * 2
    assert seed not in repr([game.view("east"), game.last_events("east")])
    revealed, committed = game.finish_round().last_events()[-2:]
    assert revealed["seed"] == seed
    assert committed["commitment"] == game.view()["commitment"] != promised


def test_every_players_salt_changes_the_deal():
    def deal(*salts):
        game = short_game("north east").finish_round()
        for salt in salts:
            game.play("ready", salt=salt)
        return game.hand(0)

    assert deal("a", "b") == deal("a", "b")
    assert len({deal("", ""), deal("a", ""), deal("", "a"), deal("a", "b")}) == 4


def test_a_salt_is_refused_once_the_cards_are_dealt():
    assert Game("vandtia", 2).refusal("ready", salt="late") == "wrong_phase"


def test_a_move_with_an_old_version_is_stale_and_one_without_is_judged_as_things_stand():
    game = Game("vandtia", 3)
    seen = game.table.version
    refused = game.play("ready", seat=0, version=seen).refused(game.act("ready", 1, version=seen))
    assert (refused.code, refused.more) == ("stale_version", {"version": seen + 1})
    assert game.accepts(game.act("ready", 1))


def test_each_turn_of_a_person_has_its_own_deadline_and_a_bots_has_none():
    game = short_game("north east bot:greedy west", turn_seconds=30)
    assert (game.now, game.view()["deadline"]) == (NOON, "2027-01-01T12:00:30.000Z")
    assert seconds_left(game.wait(10).play("3S")) == 30
    assert game.play("4S").view()["deadline"] is None


def test_a_timeout_waits_for_the_deadline_and_is_marked():
    game = short_game(turn_seconds=30)
    assert game.wait(29.999).refusal("3S", timed_out=True) == "forbidden"
    assert game.wait(0.001).play("3S", timed_out=True).happened[:2] == ["timed_out", "played"]


def test_no_one_times_out_without_a_clock():
    assert short_game().wait(10**6).refusal("3S", timed_out=True) == "forbidden"


def test_a_bot_does_not_time_out_on_a_persons_clock():
    game = Game("vandtia", "north bot:greedy", turn_seconds=30).wait(30)
    assert game.refusal("ready", seat=1, timed_out=True) == "forbidden"


def test_a_late_move_and_its_timeout_never_both_land():
    game = short_game(turn_seconds=30).wait(31).play("3S")
    assert game.refusal("3S", seat=0, timed_out=True) == "not_your_turn"
    assert game.refusal("4S", seat=1, timed_out=True) == "forbidden"


def test_a_phase_in_which_all_act_has_one_fixed_deadline():
    game = Game("vandtia", 2, turn_seconds=30).wait(10)
    assert seconds_left(game.play(game.moves[0], "ready")) == 20
    assert seconds_left(game.play("ready")) == 30
    game = short_game(turn_seconds=30).wait(5).finish_round().wait(10)
    assert seconds_left(game.play("ready")) == 20


def test_after_an_outage_the_clock_starts_afresh():
    assert seconds_left(short_game(turn_seconds=30).wait(500).do(RestartClock())) == 30


def fork(*moves, **setup):
    deal = {"hands": (cards("3S 9S KS"), cards("4S QS"), cards("5S JS"))}
    return Game("tienlen", 3, deal=deal, moves=tuple((seat, *move_of(text)) for seat, text in moves), **setup)


def test_a_fork_makes_its_past_moves_again_under_the_same_options():
    game = fork((0, "3S"), (1, "pass"), (2, "5S"), rules={"pass_locks_out": True})
    assert (game.turn, game.hand(0), game.view()["table"]["passed"]) == ([0], "9S KS", [1])
    assert [type for type in game.happened if type in ("played", "passed")] == ["played", "passed", "played"]
    assert game.view()["commitment"] is None


@pytest.mark.parametrize(
    "moves",
    [
        pytest.param([(1, "4S")], id="out of turn"),
        pytest.param([(0, "KS")], id="illegal"),
        pytest.param(
            [(0, "3S"), (1, "4S"), (2, "5S"), (0, "9S"), (1, "QS"), (2, "pass"), (0, "KS")], id="to the end"
        ),
    ],
)
def test_a_forks_past_moves_are_legal_and_leave_the_round_open(moves):
    with pytest.raises(Refused):
        fork(*moves)


def test_only_the_first_round_is_preset():
    game = short_game().finish_round().all_ready()
    assert [len(event.deal["hands"][0]) for event in game.entries[-1].events if isinstance(event, Dealt)] == [
        17
    ]

"""Whatever was really played verifies, however the file was saved."""

import json
import unicodedata
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardshed.domain.events import round_ended
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.commands import Close, Hurry, Join, Leave, Occupant, Start, bot_occupant
from cardshed.service.replays.file import write_replay
from tests.domain.chance import eventful_match, examples, played_out, positions, random_act, tables
from tests.domain.dsl import INVITE, Game, short_game, tienlen
from tests.replays.files import bytes_of, file_of, of_type, verified


@examples(8)
@given(tables())
def test_a_match_with_comings_goings_salts_and_timeouts_verifies_and_so_does_its_import(table):
    *_, match = eventful_match(**table)
    data = bytes_of(match)
    entries, tables = zip(*verified(data), strict=True)
    imported = tables[-1]
    assert [seat.score for seat in imported.seats] == match.column("score")
    assert (imported.status, imported.setup.imported) == ("finished", True)
    assert b"".join(write_replay(imported.ruleset, entries)) == data


@examples(15)
@given(tables(), st.integers(0, 12))
def test_a_preset_or_a_fork_verifies_and_is_marked_as_one(table, depth):
    source, past = Game(**table), []
    deal = next(event for event in source.entries[0].events if event.type == "dealt").deal
    for random in islice(positions(Game(**table)), depth):
        act = random_act(source, random)
        past.append((act.seat, *act.move))
        source.do(act)
    fork = played_out(Game(**table, deal=deal, opener=source.table.opener, moves=tuple(past), rounds=2))
    _, imported = verified(bytes_of(played_out(fork.all_ready())))[-1]
    assert (imported.setup.deal, imported.setup.moves) == (deal, tuple(past))
    assert imported.rounds_finished == 2


@pytest.mark.parametrize("salt", ["", "pepper"])
@pytest.mark.parametrize("seats", ["north open open", "open north open", "open open north"])
def test_a_preset_that_is_joined_in_its_first_millisecond_verifies(seats, salt):
    game = (
        Game("tienlen", seats, deal={"hands": ((0,), (1,), (2,))}).join("east", salt=salt).do(Start("north"))
    )
    _, imported = verified(bytes_of(game.finish_round()))[-1]
    assert [seat.name for seat in imported.seats] == game.column("name")


def test_a_file_holds_nothing_of_an_unfinished_round_and_no_invite():
    game = Game("tienlen", 2, rounds=2).finish_round()
    after_one_round, next_seed = bytes_of(game), game.table.seed
    game.all_ready().play(game.moves[0]).do(Close("north"))
    assert bytes_of(game) == after_one_round
    assert len(of_type(file_of(game), "dealt", "seed_committed")) == 2
    assert next_seed.encode() not in after_one_round
    assert INVITE.encode() not in after_one_round


def test_no_one_holds_a_seat_in_an_imported_game():
    _, imported = verified(bytes_of(tienlen(["3S", "4S"]).finish_round()))[-1]
    assert imported.seat_of("north") is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("layout", [{}, {"indent": 2, "sort_keys": True}, {"ensure_ascii": False}])
def test_a_file_saved_again_reads_the_same(encoding, layout):
    game = Game("tienlen", "north open", rules={"hand_size": 13}).join("east", salt="muối 🧂").finish_round()
    text = json.dumps(file_of(game), **layout).replace("\n", "\r\n") + "\r\n"
    assert verified(text.encode(encoding)) == verified(bytes_of(game))


def test_times_in_another_zone_read_the_same():
    game = short_game().do(Hurry("east")).finish_round()
    file = file_of(game)
    for event, field in product(file["events"], ("at", "deadline")):
        if field in event:
            event[field] = str(datetime.fromisoformat(event[field]).astimezone(timezone(timedelta(hours=7))))
    assert verified(file) == verified(bytes_of(game))


@pytest.mark.parametrize("text", [unicodedata.normalize("NFD", "Đông"), "\u3164", "a\u200b"])
def test_names_and_salts_are_used_byte_for_byte(text):
    game = Game("tienlen", "north open").do(Join("east", Occupant(text, "east"), invite=INVITE, salt=text))
    assert verified(bytes_of(game.finish_round()))[-1][1].seats[1].name == text


def test_a_level_is_text_that_today_may_name_no_bot():
    retired = bot_occupant("retired")
    game = Game("tienlen", "north east open").do(Start("north", retired)).do(Leave("east", 1, retired))
    assert [seat.bot for seat in verified(bytes_of(game.finish_round()))[-1][1].seats] == [
        None,
        *["retired"] * 2,
    ]


def test_a_file_may_lack_the_options_and_fields_that_are_newer_than_it():
    file = file_of(Game("tienlen", 3).leave("east").finish_round())
    created, began, left, ended = of_type(file, "created", "round_began", "left", "round_ended")
    del created["rules"]["pass_locks_out"], created["style"], began["lineup"], ended["payments"]
    left |= {"reason": None, "player": None, "who": None}
    imported = verified(file)[-1][1]
    assert imported.rules["pass_locks_out"] is False
    assert [member.player for member, _ in imported.standings if member.left] == ["east"]


def test_three_timeouts_need_not_unseat_anyone_as_they_did_not_in_the_first_release():
    game = Game("tienlen", 2, turn_seconds=30)
    while game.status == "playing":
        game.wait(30).play(game.moves[0], timed_out=True)
    assert verified(bytes_of(game))[-1][1].people == ["north", "east"]


def test_a_first_round_that_ends_at_its_deal_gives_away_nothing_of_the_second(monkeypatch):
    won = replace(RULESETS["tienlen"], begin=lambda *_: [round_ended([0, 1])])
    monkeypatch.setitem(RULESETS, "tienlen", won)
    game = Game("tienlen", 2, rounds=3)
    assert game.table.seed not in repr(game.last_events("north"))
    assert verified(bytes_of(game.all_ready()))[-1][1].rounds_finished == 2

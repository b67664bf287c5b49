"""Drawing games and reading moves, with no server."""

import json
import re

import pytest
from hypothesis import given
from rich.console import Console

from cardshed.domain.table.commands import Leave
from cardshed.domain.table.view import seat_view
from cardshed.terminal import screen
from cardshed.terminal.board import board
from cardshed.terminal.faces import face_of
from cardshed.terminal.links import Link, read_link
from cardshed.terminal.narration import tell
from cardshed.terminal.prompt import words_of
from cardshed.terminal.study import Study
from cardshed.terminal.text import harmless
from cardshed.terminal.typed import Unclear
from tests.domain.chance import eventful_match, examples, tables
from tests.domain.dsl import Game, tienlen, vandtia, vandtia_deal
from tests.replays.files import bytes_of, file_of, of_type

UNFILLED = re.compile(
    r"\b(terminal|table|tienlen|vandtia|level)-|\b(none|None|true|false|other|names|who)\b|[{}]"
)
"""A message's id, or a blank that nothing was put in."""


def drawn(*parts, **settings):
    console = Console(width=120, **{"color_system": None} | settings)
    with console.capture() as capture:
        console.print(*parts)
    return capture.get()


def read(game, line):
    return face_of(game.table.setup.game).read(words_of(line), seat_view(game.table, game.turn[0]))


def by_rank(move):
    """In Vändtia, two piles of one rank at a seat are as good as each other."""
    return {field: value for field, value in move.items() if field != "position" or move["type"] == "flip"}


@examples(8)
@given(tables())
def test_any_position_can_be_drawn_and_told_and_each_listed_move_typed(table):
    for step, match in enumerate(eventful_match(**table, rounds=2)):
        view = match.view("north")
        face, told = face_of(view["game"]), tell(match.last_events("north"), view)
        assert not [line for line in told if UNFILLED.search(line.plain)]
        if step % 40 == 0 or match.status != "playing":
            assert not UNFILLED.search(drawn(*screen.welcome(view), *screen.position(view, "north")))
        if match.status == "playing" and view["moves"]:
            assert not UNFILLED.search(face.advice(view))
            for move in view["moves"]:
                assert by_rank(face.read(face.write(move, view).split(), view)) == by_rank(move)


@pytest.mark.parametrize(
    "line",
    ["10s 10h", "ts,th", "10♠10♥\ufe0f", "10 10", "10s 10", "10 ♠ 10 ❤\ufe0f", "１０Ｓ\u00a0\u200b１０Ｈ."],
)
def test_cards_are_typed_in_many_ways(line):
    assert read(tienlen(["10S 10H KS", "4S"], turn=0), line) == {"type": "play", "cards": ["10S", "10H"]}


def test_bare_ranks_take_the_lowest_suits_that_beat_the_table():
    game = tienlen(["9D 3S", "9S 9C 9H"], turn=0).play("9D")
    assert read(game, "9")["cards"] == ["9H"]


@pytest.mark.parametrize(
    ("line", "words"), [("3x", "not a move"), (",", "not a move"), ("k k", "no other K")]
)
def test_a_line_that_is_no_move_is_explained(line, words):
    with pytest.raises(Unclear, match=words):
        read(tienlen(["3S KS", "4S"]), line)


def test_a_swap_names_its_two_cards_in_either_order():
    game = vandtia_deal(["AS 5S", "6S"], ["KD 4D", "QD"])
    assert read(game, "swap a 4") == read(game, "swap 4d as") == {"type": "swap", "card": "AS", "position": 1}


def test_a_stack_asks_for_the_seat_only_when_there_is_a_choice():
    game = vandtia_deal(["4S QS", "6S"], ["4D", "QD 4H"]).all_ready()
    assert read(game, "stack q") == {"type": "stack", "card": "QS", "seat": 1, "position": 0}
    with pytest.raises(Unclear, match="stack 4 0 or stack 4 1"):
        read(game, "stack 4")


def test_flip_alone_turns_the_first_card_that_is_left():
    game = vandtia(["", "6S"], face_down=["10S 4S", ""]).play("flip 0")
    assert read(game, "f") == {"type": "flip", "position": 1}


def test_cards_are_coloured_by_suit_and_grey_when_they_cannot_be_played():
    view = tienlen(["9S 3S", "4H KH"], turn=0).play("9S").view("east")
    picture = drawn(board(view), color_system="standard", force_terminal=True, no_color=False)
    assert "\x1b[2m4♥" in picture
    assert "\x1b[1;31mK♥" in picture


def test_a_stand_ins_last_move_is_not_told_as_that_of_whoever_gets_the_seat():
    game = Game("tienlen", 2, deal={"hands": ((0,), (4,))}, rounds=2).do(Leave("north", 0))
    before = game.join("south", next_round=True).view("south")
    told = " ".join(map(str, tell(game.play("3S").last_events("south"), game.view("south"), before)))
    assert ("Bot for North played 3♠" in told, "South sat down" in told, "You" in told) == (True, True, False)


def test_a_name_is_never_markup_or_a_control_sequence():
    game = tienlen(["3S", "4S"]).finish_round()
    view = game.view()
    view["seats"][0]["name"] = "[red]:smile:\x1b[2J\x9b\u202e"
    picture = drawn(board(harmless(view)), *tell(game.last_events(), harmless(view)))
    assert picture.count("[red]:smile:") == 3
    assert picture.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "name",
    [
        "👨\u200d👩\u200d👧",
        "علی\u200cرضا",
        "🇻🇳",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "❤\ufe0f\u00a0🫩",
    ],
)
def test_emoji_sequences_and_joiners_stay_whole(name):
    view = tienlen(["3S", "4S"]).view()
    view["seats"][0]["name"] = name
    assert name in drawn(board(harmless(view)))


PASTED = Link("https://host/cards", "ab12", "f0")


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("“AB12”.\u200b", Link("http://here", "ab12")),
        ("Come and play: <https://host/cards/#/game/ab12?invite=f0>.", PASTED),
        ("\u200eHttps://Host/cards/#/game/AB12?invite=F0\u2069!", PASTED),
        ("https://host/cards/?fbclid=x#/game/ab12?utm=1&amp;invite=f0", PASTED),
        ("https://host/cards/%23/game/ab12%3Finvite%3Df0", PASTED),
        ("https://host/cards/\\#/game/ab\r\n12\\?invite\\=f0", PASTED),
        ("[join](https://host/cards/#/game/ab12?invite=f0)", PASTED),
        ("see host:81/#/game/ab12", Link("http://host:81", "ab12")),
        (" ab12 ", Link("http://here", "ab12")),
        ("https://host/cards/#/game/ab12?invite=f0", Link("https://host/cards", "ab12", "f0")),
        ("http://host:81/#/study/ab12?at=7&seat=1", Link("http://host:81", "ab12")),
        ("http://host/v1/games/ab12/replay", Link("http://host", "ab12")),
        ("https://host/cards/embed/ab12?at=7", Link("https://host/cards", "ab12")),
        ("(https://host/t/g/AB12).", Link("https://host/t", "ab12")),
        ("https://host/g/cards#/game/ab12", Link("https://host/g/cards", "ab12")),
        ("host/t/ab12#invite=f0", Link("http://host", "ab12", "f0", "tournament")),
        ("http://host/#/tournament/ab12?invite=f0", Link("http://host", "ab12", "f0", "tournament")),
        ("http://host/v1/tournaments/ab12/standings", Link("http://host", "ab12", None, "tournament")),
        ("<http://host/#/club/ab12?invite=f0>", Link("http://host", "ab12", "f0", "club")),
        ("http://host/v1/clubs/ab12/members", Link("http://host", "ab12", None, "club")),
    ],
)
def test_a_game_is_named_by_its_id_or_any_link_to_it(text, link):
    assert read_link(text, "http://here") == read_link(str(link), "http://elsewhere") == link


def two_rounds():
    game = Game("tienlen", 2, deal={"hands": ((0, 8), (4, 51))}, rounds=2, rules={"hand_size": 13})
    return game.finish_round().all_ready().finish_round()


def after_keys(*keys):
    study = Study(bytes_of(two_rounds()))
    for key in keys:
        study.press(key)
    return drawn(study.page())


def test_a_replay_steps_forth_and_back_and_stops_at_its_ends():
    assert "North played 3♠" in after_keys("\x1b[C")
    assert (
        after_keys(" ", " ", "\x1b[D", "\x1b[D")
        == after_keys("\x1b[D")
        == after_keys("G", "g")
        == after_keys()
    )
    assert after_keys("G", " ") == after_keys("G")
    assert "round 2 of 2" in after_keys("\x1b[B")
    assert after_keys("\x1b[B", "\x1b[A") == after_keys()


@pytest.mark.parametrize(
    ("key", "hands"), [("a", ["3♠ 5♠", "4♠ 2♥"]), ("0", ["3♠ 5♠"]), ("1", ["4♠ 2♥"]), ("n", []), ("2", [])]
)
def test_a_replay_shows_the_chosen_seats_cards(key, hands):
    assert [hand for hand in ("3♠ 5♠", "4♠ 2♥") if hand in after_keys("n", key)] == hands


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(bytes_of(two_rounds()))
    return path


def test_a_file_is_replayed_into_a_pipe_without_a_server(offline, file):
    output = offline("replay", file, "--seat", 1).output
    assert ("4♠ 2♥" in output, "3♠ 5♠" in output, output.count("wins the round")) == (True, False, 2)
    assert "Round 1" not in offline("replay", file, "--at", 30).output


def test_a_missing_file_or_seat_is_named(offline, file):
    assert "No such file" in offline("replay", file.with_name("other.json")).output
    assert "seats 0 to 1" in offline("replay", file, "--seat", 2).output


def test_verify_reports_a_preset_deal_as_taken_as_given(offline, file):
    result = offline("verify", file)
    assert (result.exit_code, "2 rounds" in result.output, "taken as given" in result.output) == (
        0,
        True,
        True,
    )
    file.write_bytes(bytes_of(Game("tienlen", 4).finish_round()))
    assert "taken as given" not in offline("verify", file).output


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_the_first_bad_event_is_named_with_exit_status_1(offline, file, command):
    altered = file_of(two_rounds())
    played = of_type(altered, "played")[0]
    played["cards"] = ["KS"]
    file.write_text(json.dumps(altered))
    result = offline(command, file)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert re.match(rf"Error: {file}: .*\b{played['version']}\b.*You do not have the K♠", result.output)


@pytest.mark.parametrize(
    ("hand", "advice"),
    [("7S 7C 8S 8C 9S 9C 10S 10C", "may chop"), ("7S 7C 7D 7H 9S 9C 10S 2H", "Press Enter to pass again")],
)
def test_a_locked_out_seat_is_told_why_it_is_asked(hand, advice):
    game = tienlen(["3H 4H", hand, "2S 5H"], 0, pass_locks_out=True, four_pairs_after_pass=True)
    assert advice in face_of("tienlen").advice(game.play("3H", "pass", "2S", "pass").view("east"))


@pytest.mark.parametrize(
    ("hand", "told"),
    [
        ("3D 4D 5D 7D 8D 9D JD QD KD 2D 4H 8H QH", "thirteen cards of one colour"),
        ("3S 3C 3D 3H 5C 6C 7C 9C 10C JC KC AC 2H", "all four 3s"),
    ],
)
def test_an_instant_win_is_told_by_its_kind(hand, told):
    game = tienlen([hand, "AH"], instant_wins=True, more_instant_wins=True)
    (won,) = (event for event in game.last_events() if event["type"] == "won_at_once")
    assert told in drawn(*tell([won], game.view()))

"""`cardshed play`, `watch` and `replay` against a real server."""

import re
import socket

import pytest

from cardshed.terminal.faces import face_of
from cardshed.terminal.session import Session
from cardshed.terminal.text import new_console
from tests.support.deals import whole_deal


def against_greedy(client, **settings):
    deal = {"hands": [["3S", "3C", "9D", "KH"], ["7S", "7H", "4D"]]}
    return client.create_game("tienlen", ["me", "bot:greedy"], deal=deal, **settings)["id"]


def test_a_round_is_typed_with_refusals_explained(cardshed, player):
    id = against_greedy(player("North"))
    typed = ["9d", "what", "", "help", "moves", "3S 3c", "kh", ""]
    result = cardshed("play", id, "--name", "North", typed=typed)
    expected = [
        "You open, with a play that includes 3♠",
        "The first play must include the 3♠",
        "“what” is not a move",
        "You have a choice",
        "give up your seat",
        "3s, 3s 3c",
        "Greedy bot played 7♠ 7♥",
        "you need a higher pair",
        "You passed",
        "Greedy bot went out first",
        "cardshed replay",
    ]
    assert re.search(".*".join(map(re.escape, expected)), result.output, re.DOTALL), result.output
    assert result.exit_code == 0


def test_a_hint_is_given_as_a_move_to_type(cardshed, player):
    id = against_greedy(player("North"), hints=True)
    assert re.search(
        r"3s 3c +expects \d\.\d\d", cardshed("play", id, "--name", "North", typed=["hint"]).output
    )


@pytest.mark.parametrize("game", ["tienlen", "vandtia"])
def test_a_match_is_played_to_its_end(game, player, monkeypatch, capsys):
    north = player("North")
    view = north.create_game(game, ["me", "bot:greedy"], rounds=2, deal=whole_deal(game, 2, seed=1))
    session = Session(north, north.me()["id"], view, new_console())

    def type_a_move(prompt):
        moves = session.view["moves"]
        return (
            "quit"
            if not moves
            else "ready"
            if {"type": "ready"} in moves
            else face_of(game).write(moves[0], session.view)
        )

    monkeypatch.setattr("builtins.input", type_a_move)
    session.run()
    assert (session.view["status"], "Round 2 is dealt" in capsys.readouterr().out) == ("finished", True)
    assert "salted" in {event["type"] for event in north.events(view["id"])}


def test_flags_shape_the_new_game_and_it_can_be_resumed_from_the_menu(cardshed, player):
    flags = [
        "--friends",
        1,
        "--bots",
        "greedy,random",
        "--rounds",
        0,
        "--rule",
        "deal-size=4",
        "--rule",
        "invisible_seven",
    ]
    assert "To come back" in cardshed("play", "Vändtia", *flags, "--name", "North", typed=["quit"]).output
    (view,) = player("North").my_games()
    assert [seat["bot"] for seat in view["seats"]] == [None, None, "greedy", "random"]
    assert (view["rounds"], view["hints"]) == (None, False)
    assert view["rules"].items() >= {"deal_size": 4, "invisible_seven": True}.items()
    assert "The host closed the game" in cardshed("play", "--name", "North", typed=["3", "close"]).output


def test_a_friend_joins_by_the_link_and_the_host_removes_them_and_starts(cardshed, player):
    link = re.search(
        r"http\S+invite=\w+", cardshed("play", "tienlen", "--friends", 2, "--name", "North").output
    )[0]
    assert "private" in cardshed("play", link.partition("?")[0], "--name", "East").output
    assert "Only the host" in cardshed("play", link, "--name", "East", typed=["start"]).output
    cardshed("play", link, "--name", "North", typed=["remove 1", "start"])
    (view,) = player("North").my_games()
    assert [seat["bot"] for seat in view["seats"]] == [None, "normal", "normal"]


def test_leaving_gives_up_the_seat(cardshed, player):
    id = against_greedy(player("North"))
    assert "Your seat is kept" not in cardshed("play", id, "--name", "North", typed=["leave"]).output
    assert player("North").view(id)["you"] is None


def test_the_token_is_kept_privately_and_never_printed(cardshed, player, config):
    output = cardshed("play", "tienlen", "--friends", 1, "--name", "North").output
    (file,) = config.glob("cardshed/tokens/*")
    assert file.stat().st_mode & 0o777 == 0o600
    assert player("North").token == file.read_text() not in output


def test_a_token_that_the_server_has_forgotten_is_replaced(player):
    first = player("North")
    first.replace_token()
    assert player("North").me()["id"] != first.me()["id"]


def test_a_game_is_watched_to_its_end_then_replayed_and_saved(cardshed, player, offline, tmp_path):
    id = player("North").create_game("tienlen", ["bot:greedy"] * 4)["id"]
    assert re.search(r"1st +Greedy bot \d +3 points", cardshed("watch", id).output)
    assert "3♠" in cardshed("replay", id).output
    cardshed("replay", id, "--save", tmp_path / "game.json")
    assert offline("verify", tmp_path / "game.json").exit_code == 0


def test_mistakes_on_the_command_line_are_named(cardshed):
    assert "“poker” is not tienlen, vandtia" in cardshed("play", "poker").output
    assert "rules.jokers" in cardshed("play", "tienlen", "--rule", "jokers").output


@pytest.mark.parametrize("command", ["play", "watch", "replay"])
def test_an_unreachable_server_gets_one_line_with_the_remedy(offline, command):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = offline(command, "ab12", "--url", f"127.0.0.1:{deaf.getsockname()[1]}")
    assert (result.exit_code, result.output.count("\n"), "cardshed serve" in result.output) == (1, 1, True)


def test_a_style_and_rules_are_read_as_people_type_them(cardshed, player):
    flags = ["--style", "Southern", "--rule", " Instant-Wins = Off", "--rule", "ｓｃｏｒｉｎｇ=Cards-Left"]
    output = cardshed("play", "Tiến Lên", "--friends", 1, *flags, "--name", "North", typed=["rules"]).output
    (view,) = player("North").my_games()
    assert (
        view["rules"].items() >= {"penalties": True, "instant_wins": False, "scoring": "cards_left"}.items()
    )
    assert "you sit out the rest of the trick" in output


def test_the_menu_and_the_list_offer_a_table_whose_seat_will_open(cardshed, player):
    north, east = player("North"), player("East")
    deal = {"hands": [["3S"], ["4S"]]}
    id = north.create_game("tienlen", ["me", "open"], deal=deal, rounds=2, public=True)["id"]
    east.leave(id, east.join(id)["you"])
    assert f"{id}  Tiến Lên, round 1: North, Bot for East." in cardshed("tables").output
    assert "You join in when" in cardshed("play", "--name", "South", typed=["3"]).output
    north.close_game(id)


def test_quitting_stops_the_search_for_a_match(cardshed, player):
    output = cardshed("play", "vandtia", "--match", "--seats", 7, "--name", "North", typed=["quit"]).output
    assert ("Looking for opponents" in output, "cardshed play" in output) == (True, False)
    assert list(player("North").my_games(unfinished=True)) == []

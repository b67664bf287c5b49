"""A player's account and record from the command line, against a real server."""

import json
import re
import shutil
import unicodedata

import pytest

from cardshed import ApiError, Client
from tests.support.processes import Server


def one_win(north, east):
    game = north.create_game("tienlen", ["me", "open"], deal={"hands": [["3S"], ["4S"]]})
    east.join(game["id"], invite=game["invite"])
    north.move(game["id"], {"type": "play", "cards": ["3S"]})
    return north.result(game["id"], wait=30)


def test_a_code_moves_a_player_to_another_device_where_the_first_can_be_signed_out(cardshed, player, config):
    first = player("North")
    code = re.search(r"code is (\S+)\.", cardshed("account", "code", "--name", "North").output)[1]
    assert "has not been used" in cardshed("account", "sign-in", code, "--name", "North").output
    shutil.rmtree(config)
    assert (
        "signed in as North" in cardshed("account", "sign-in", *code.lower().split("-"), "--name", "N").output
    )
    assert cardshed("account", "sign-in", code, "--name", "Again").exit_code == 1
    old, new = cardshed("account", "devices", "--name", "N").output.splitlines()
    assert ("this one" in old, "this one" in new) == (False, True)
    assert cardshed("account", "sign-out", old.split()[0].upper(), "--name", "N").exit_code == 0
    with pytest.raises(ApiError, match="token"):
        first.me()
    assert "only device" in cardshed("account", "sign-out", new.split()[0], "--name", "N", typed=["n"]).output


def test_a_renamed_player_answers_to_both_names_until_they_are_deleted(cardshed, player, config):
    id = player("North").me()["id"]
    assert "You are Đông" in cardshed("account", "rename", "Đông", "--name", "North").output
    assert cardshed("account", "sign-out-others", "--name", "North").exit_code == 0
    for name in ("North", unicodedata.normalize("NFD", " Đông")):
        assert f"Đông  {id}" in cardshed("profile", "--name", name).output
    assert cardshed("account", "delete", "--name", "North", typed=["n"]).exit_code == 1
    assert "is deleted" in cardshed("account", "delete", "--name", "North", typed=["y"]).output
    assert (cardshed("profile", id).exit_code, list(config.glob("cardshed/tokens/*"))) == (1, [])


def test_results_the_feed_and_the_leaderboard_are_shown(cardshed, player):
    north = player("North")
    id = one_win(north, player("[red]East"))["game_id"]
    output = cardshed("results", "Tiến Lên", "--name", "North").output
    assert re.search(rf"Tiến Lên +1st +1 +\[red\]East\s+{id}", output)
    assert next(item for item in north.feed(follow=True) if item["type"] == "game_ended")["game_id"] == id
    told = [json.loads(line)["type"] for line in cardshed("feed", "--name", "North").output.splitlines()]
    assert told == ["game_started", "round_ended", "game_ended"]
    assert "Expert bot" in cardshed("leaderboard", "Vändtia", "--kind", "Bot").output
    assert "no player called Nobody" in cardshed("results", "--name", "Nobody").output


def test_a_sign_in_and_a_hurry_whose_answers_are_lost_still_work(server, player, losing_line):
    north, east = player("North"), player("East")
    game = north.create_game("tienlen", ["me", "open", "open"])
    with Client(server.url, transport=losing_line) as phone:
        phone.sign_in(east.create_code()["code"])
        phone.join(game["id"], invite=game["invite"])
        assert phone.hurry(game["id"])["hurried"] == [north.me()["id"]]


def test_notices_tell_of_a_rematch_and_of_its_end(player):
    north, east = player("North"), player("East")
    id = north.rematch(one_win(north, east)["game_id"])["id"]
    notices = (type for type, view in east.notices() if view["id"] == id and type != "turn")
    assert next(notices) == "rematch"
    east.join(id)
    north.close_game(id)
    assert next(notices) == "game_ended"


def test_a_pasted_token_works_and_a_mistyped_one_is_refused(server, player):
    north = player("North")
    with Client(server.url, f"\u200b{north.token}\r\n") as pasted, Client(server.url, "sésame") as mistyped:
        assert pasted.me() == north.me()
        with pytest.raises(ApiError, match="token"):
            mistyped.me()


@pytest.mark.long
def test_a_server_with_a_sign_up_key_asks_for_it_once(offline, tmp_path):
    with Server(tmp_path / "server", "--sign-up-key", "sesame") as server:
        play = ["play", "tienlen", "--friends", 1, "--url", server.url]
        assert "give it with --sign-up-key" in offline(*play).output
        assert (offline(*play, "--sign-up-key", "sesame\u200b ").exit_code, offline(*play).exit_code) == (
            0,
            0,
        )

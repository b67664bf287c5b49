"""`cardshed replay --html`, and the same page through `Client`."""

import json

import pytest

from tests.domain.dsl import Game
from tests.replays.files import bytes_of, unpacked
from tests.support.api import hands


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "game.json").write_bytes(bytes_of(Game("tienlen", 4).finish_round()))
    return path


def test_the_page_is_small_and_holds_the_replay_and_the_position(offline, file, tmp_path):
    page, copy = tmp_path / "game.html", tmp_path / "copy.json"
    replay = json.loads(file.read_bytes())
    file.write_text(json.dumps(replay), "utf-16")
    result = offline(
        "replay", file, "--html", page, "--at", 20, "--seat", 3, "--save", copy, "--language", "sv"
    )
    assert (result.exit_code, result.output) == (0, "")
    parts = unpacked(page.read_bytes())
    assert (parts["replay"], parts["start"]["query"]) == (replay, {"at": "20", "seat": "3", "cards": "own"})
    assert b'<html lang="sv">' in page.read_bytes()
    assert page.stat().st_size < 300_000
    assert copy.read_bytes() == file.read_bytes()


def test_a_dash_writes_the_page_to_the_output(offline, file):
    assert unpacked(offline("replay", file, "--html", "-").stdout_bytes)["start"]["query"] == {}


def test_a_refusal_leaves_every_file_as_it_was(offline, file, tmp_path):
    (page := tmp_path / "game.html").write_text("earlier")
    (bad := tmp_path / "bad.json").write_bytes((replay := file.read_bytes())[:-200])
    # No name can hold a line separator.
    (tmp_path / "name.json").write_bytes(replay.replace(b'"North"', '"No\u2028rth"'.encode()))
    for arguments, complaint in [
        ((bad, "--html", page), "bad.json: this is not valid JSON"),
        ((tmp_path / "name.json", "--html", page), "control characters"),
        ((tmp_path / "none.json", "--html", page), "No such file"),
        ((file, "--html", page, "--seat", 4), "--seat"),
        ((file, "--html", file), "would replace the replay file"),
        ((file, "--html", page, "--save", page), "would replace the replay file"),
        ((file, "--html", tmp_path / "no" / "folder.html"), "No such file"),
        ((file, "--save", f"{tmp_path}/folder/"), "Is a directory"),
        ((file, "--save", ""), "No such file"),
        ((file, "--html", "/dev/full"), "No space left"),
        ((file, "--save", "/dev/full"), "No space left"),
    ]:
        result = offline("replay", *arguments)
        assert result.exit_code
        assert complaint in result.output
    assert (page.read_text(), file.read_bytes()) == ("earlier", replay)


def test_the_client_and_the_command_fetch_the_same_page(cardshed, player, server, tmp_path):
    client = player("North")
    id = client.create_game("tienlen", ["me", "bot:greedy"], deal=hands("3S", "4S"))["id"]
    client.move(id, {"type": "play", "cards": ["3S"]})
    link = f"{server.url}/g/{id}?at=7"
    assert cardshed("replay", link, "--html", tmp_path / "game.html", "--seat", 1).exit_code == 0
    assert client.replay_page(id, at=7, seat=1, cards="own") == (tmp_path / "game.html").read_bytes()

"""The client against a real server."""

import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from cardshed import ApiError, Client, Game
from tests.support.deals import whole_deal

DEAL = {"hands": [["3S", "9S"], ["4S", "5S"]]}


def play(*cards):
    return {"type": "play", "cards": list(cards)}


def short_game(north, east, **settings):
    view = north.create_game("tienlen", ["me", "open"], deal=DEAL, **settings)
    return east.join(view["id"], invite=view["invite"])["id"]


def finish(north, east, id):
    north.move(id, play("3S"))
    east.move(id, play("4S"))
    return north.move(id, play("9S"))


def example(containing):
    page = (Path(__file__).parents[2] / "docs" / "reference/python.md").read_text(encoding="utf-8")
    (source,) = (
        block for block in re.findall(r"```python\n(.*?)```", page, re.DOTALL) if containing in block
    )
    return source


def test_the_manuals_client_plays_a_round_beside_a_users_own_service_and_domain(server, tmp_path):
    for name in ("domain", "service", "workers"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    (tmp_path / "game.py").write_text(example("Client").replace("http://127.0.0.1:8000", server.url))
    assert re.fullmatch(
        r"Place: [1-4]\n", subprocess.check_output([sys.executable, tmp_path / "game.py"], text=True)
    )


def test_the_manuals_offline_game_is_played_to_its_end():
    names = {}
    exec(example("Game("), names)
    assert (sorted(names["game"].places), sorted(names["game"].points)) == ([1, 2, 3, 4], [0, 1, 2, 3])


def test_strict_mypy_accepts_the_manuals_examples_and_rejects_a_misspelt_field(tmp_path):
    bot = example("def play")
    files = {
        "bot.py": bot,
        "online.py": example("Client"),
        "offline.py": example("Game(")
        + "from bot import play\ngame.push(0, play(game.view(0), game.events(0)))",
        "misspelt.py": bot.replace('"to_beat"', '"to_baet"'),
    }
    for name, source in files.items():
        (tmp_path / name).write_text(source, encoding="utf-8")
    # From the checkout, whose cache `make test` has just filled.
    check = [sys.executable, "-m", "mypy", "--strict", *(tmp_path / name for name in files)]
    report = subprocess.run(check, cwd=Path(__file__).parents[2], capture_output=True, text=True).stdout
    (error,) = (line for line in report.splitlines() if ": error: " in line)
    assert re.search(r'misspelt.py:\d+: error: TypedDict "TienlenTable" has no key "to_baet"', error)
    exec(bot, names := {})
    game = Game("tienlen", 2, deal={"hands": [["3S", "9S"], ["2S", "2H"]]})
    game.push(0, play("3S"))
    assert names["play"](game.view(1), game.events(1)) == {"type": "pass"}


def test_the_client_commands_need_nothing_that_only_unix_has():
    code = """
import sys
sys.modules.update(dict.fromkeys(["fcntl", "pwd", "grp", "resource", "readline", "gevent", "redis", "rq"]))
import pkgutil, cardshed.terminal, cardshed.cli as cli
cli.main(["--help"], standalone_mode=False)
for module in pkgutil.walk_packages(cardshed.terminal.__path__, "cardshed.terminal."):
    __import__(module.name)
cli.main(["arena", "--game", "tienlen", "--bots", "greedy,normal", "--rounds", "1"])
"""
    assert "Mean points" in subprocess.check_output([sys.executable, "-c", code], text=True)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_token_for_this_machine_never_goes_through_a_proxy(server, monkeypatch, host):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        with Client(server.url.replace("127.0.0.1", host)) as client:
            assert client.create_player("North")["id"] == client.me()["id"]


def test_help_loads_nothing_heavy():
    code = "import sys, cardshed.cli as c; c.main(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()[-1].split()
    assert "cardshed.cli.play" in loaded
    assert not {"httpx", "rich", "flask", "redis", "numba", "marshmallow"} & set(loaded)


def test_a_move_whose_answer_is_lost_lands_once(player, losing_line):
    north = player("North", transport=losing_line)
    id = short_game(north, player("East"))
    assert north.move(id, play("3S"))["seats"][0]["hand"] == ["9S"]
    assert [view["id"] for view in north.my_games()] == [id]


def test_a_refusal_carries_its_code_its_reason_and_its_sentence(player):
    north = player("North")
    with pytest.raises(ApiError, match="must include the 3♠") as refusal:
        north.move(short_game(north, player("East")), play("9S"))
    assert (refusal.value.code, refusal.value.reason) == ("illegal_move", "must_open_with_lowest")


def test_a_stream_gives_the_stored_events_and_ends_with_the_game(player):
    north, east = player("North"), player("East")
    id = short_game(north, east)
    stream = east.stream(id, after=0)
    first = next(stream)
    assert next(north.turns())["id"] == id
    finish(north, east, id)
    assert [event for update in (first, *stream) for event in update.events] == list(east.events(id))
    assert list(east.stream(id, after=east.view(id)["version"])) == []
    assert [update.view["status"] for update in east.stream(id)] == ["finished"]


def test_a_lean_stream_and_sent_moves_are_enough_to_play(player):
    north = player("North")
    id = north.create_game("tienlen", ["me", "bot:greedy", "bot:greedy"], deal=whole_deal("tienlen", 3))["id"]
    updates, sent = [], []
    for update in north.lean_stream(id, after=0):
        updates.append(update)
        if update.view and update.view["moves"]:
            sent.append(north.send_move(id, {**update.view["moves"][0], "version": update.brief["version"]}))
    assert [event for update in updates for event in update.events] == list(north.events(id))
    assert updates[-1].view == north.view(id)
    assert any(update.view is None for update in updates)
    assert sent == sorted(set(sent)) != []


def test_a_finished_game_can_be_studied_imported_forked_and_reviewed(player):
    north, east = player("North"), player("East")
    id = short_game(north, east)
    dealt = north.view(id)["version"]
    finish(north, east, id)
    assert [seat["hand"] for seat in north.view(id, at=dealt, as_seat="all")["seats"]] == DEAL["hands"]
    assert east.view(id, at=dealt, as_seat=0)["seats"][0]["hand"] == DEAL["hands"][0]
    imported = north.import_replay(north.replay(id))
    assert (imported["imported"], north.check(id)["valid"]) == (True, True)
    north.delete_import(imported["id"])
    assert imported["id"] not in [view["id"] for view in north.my_games()]
    fork = east.fork(id, dealt, ["me", "bot:greedy"], hints=True)
    assert [ranked["move"] for ranked in east.hint(fork["id"])["moves"]] == [play("3S")]
    assert north.review(id)["status"] == "done"


def test_a_host_seats_removes_starts_and_closes(player):
    north = player("North")
    id = north.create_game("vandtia", ["me", "open", "open"], public=True)["id"]
    assert id in (view["id"] for view in north.public_games(game="vandtia", status="waiting"))
    assert north.seat_bot(id, "greedy", seat=2)["seats"][2]["bot"] == "greedy"
    assert north.leave(id, 2)["seats"][2]["bot"] is None
    assert north.start(id)["status"] == "playing"
    assert north.close_game(id)["status"] == "finished"
    assert list(north.my_games(unfinished=True)) == []


def test_lists_are_read_to_their_last_page(player):
    north = player("North")
    ids = {north.create_game("tienlen", ["me", "open"])["id"] for _ in range(21)}
    assert {view["id"] for view in north.my_games()} == ids
    assert {ruleset["name"] for ruleset in north.rulesets()} == {"tienlen", "vandtia"}
    assert "expert" in {bot["name"] for bot in north.bots()}


def test_a_replaced_token_is_the_same_player(server, player):
    north = player("North")
    before, old = north.me(), north.token
    north.replace_token()
    assert north.me() == before
    with Client(server.url, old) as stale, pytest.raises(ApiError) as refusal:
        stale.me()
    assert refusal.value.code == "unauthorized"

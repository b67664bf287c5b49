"""`cardshed bot` against a real server."""

import json
import sys
from threading import Timer
from types import SimpleNamespace

import pytest

from cardshed.terminal.links import Link
from tests.support.processes import Server


@pytest.fixture
def first_move():
    def play(view, events):
        ready = {"type": "ready"}
        return ready if ready in view["moves"] else view["moves"][0]

    return play


@pytest.fixture
def run(cardshed, monkeypatch):
    monkeypatch.setattr("cardshed.terminal.runner._FIRST_LOOK", 0.1)

    def run(function, *flags):
        monkeypatch.setitem(sys.modules, "mybot", SimpleNamespace(play=function))
        monkeypatch.setattr(sys, "path", list(sys.path))
        return cardshed("bot", "mybot:play", *flags)

    return run


@pytest.mark.parametrize(
    ("game", "rule", "games", "rounds"), [("tienlen", "hand_size=13", 3, 2), ("vandtia", "stacking", 2, 1)]
)
def test_a_bot_plays_several_games_at_once_and_gets_just_its_seats_events_of_the_round(
    game, rule, games, rounds, run, first_move, player
):
    asked = []

    def recording(view, events):
        asked.append((view, events))
        return first_move(view, events)

    flags = ["--game", game, "--rule", rule, "--games", games, "--rounds", rounds]
    result = run(recording, *flags, "--against", "greedy", "--at-once", 2)
    assert (result.exit_code, result.output.count("finished")) == (0, games)
    assert f"{games} games" in result.output
    client = player("mybot:play")
    stored = {view["id"]: list(client.events(view["id"])) for view in client.my_games()}
    for view, events in asked:
        assert (events[0]["type"], events[0]["round"]) == ("round_began", view["round"])
        assert events == stored[view["id"]][events[0]["version"] - 1 : view["version"]]
    assert len({(view["id"], view["round"]) for view, _ in asked}) == games * rounds
    first, second, *_ = sorted(stored.values(), key=lambda events: events[0]["at"])
    assert second[0]["at"] <= first[-1]["at"]


def waiting_game(host):
    deal = {"hands": [["3S", "9S"], ["4S", "KS"]]}
    view = host.create_game("tienlen", ["open", "bot:greedy"], deal=deal)
    return Link(host.url, view["id"], view["invite"])


def test_a_bot_joins_games_and_notices_when_another_seat_ends_them(run, player):
    links = [waiting_game(player("North")) for _ in range(2)]

    def timid(view, events):
        return view["moves"][-1]

    output = run(timid, "--join", links[0], "--join", links[1]).output
    assert [f"{link.id}  finished: Greedy bot 1, mybot:play 0" in output for link in links] == [True, True]


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda view, events: {"type": "play", "cards": ["9S"]}, "must include the 3♠"),
        (lambda view, events: {"type": "fold"}, "fold"),
        (lambda view, events: None, "returned None"),
        (lambda view, events: {"type": "play", "cards": {"3S"}}, "not a move"),
        (lambda view, events: view.clear() or 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_failure_is_reported_with_the_position_and_the_mended_bot_plays_on(
    function, words, run, first_move, player
):
    link = waiting_game(player("North"))
    result = run(function, "--join", link)
    assert (result.exit_code, words in result.output) == (1, True)
    assert json.loads(result.output.splitlines()[-1])["seats"][0]["hand"] == ["3S", "9S"]
    assert "finished" in run(first_move, "--join", link).output


def test_a_move_that_the_game_has_overtaken_is_no_failure(run, first_move, player):
    host = player("North")
    link = waiting_game(host)

    def slow(view, events):
        host.close_game(link.id)
        return first_move(view, events)

    assert run(slow, "--join", link).exit_code == 0


def test_a_bot_that_cannot_be_found_is_named(cardshed, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    assert "cannot import no_such_bot" in cardshed("bot", "no_such_bot:play").output


LADDER = ["--ladder", "tienlen", "--seats", 2, "--bots-after", 0, "--style", "southern"]


def test_a_bot_on_the_ladder_is_rated_as_a_bot(run, first_move, player):
    id = run(first_move, *LADDER, "--games", 1).output.split()[0]
    client = player("mybot:play")
    assert (client.me()["kind"], client.result(id, wait=30)["rated"]) == ("bot", True)


@pytest.mark.long
def test_a_bot_stays_on_the_ladder_while_the_server_is_killed_and_started(
    offline, monkeypatch, first_move, tmp_path
):
    with Server(tmp_path / "server") as server:
        restart = Timer(1, server.start)

        def play(view, events):
            if not restart.ident:
                server.kill()
                restart.start()
            return first_move(view, events)

        monkeypatch.setitem(sys.modules, "mybot", SimpleNamespace(play=play))
        monkeypatch.setattr(sys, "path", list(sys.path))
        result = offline("bot", "mybot:play", *LADDER, "--games", 2, "--url", server.url)
        restart.join()
    assert (result.exit_code, result.output.count("finished")) == (0, 2)

"""`cardshed tournament`, and an evening in several terminals, against a real server."""

import re
import sys
import threading
from types import SimpleNamespace

import pytest
from rich.console import Console

from cardshed.terminal.links import Link, read_link
from cardshed.terminal.tournament.evening import Evening
from tests.client.test_evening import Terminal
from tests.support.processes import eventually


class AtATournament(Terminal):
    def run(self):
        console = Console(file=self._screen, width=120, markup=False)
        Evening(self.client, self.client.me()["id"], self.view, console).run()


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr("builtins.input", lambda prompt: threading.current_thread().keys.get())
    opened = []

    def enter(client, view):
        opened.append(AtATournament(client, client.enter(view["id"], invite=view["invite"])))
        return opened[-1]

    yield enter
    for each in opened:
        each.type("quit").ends()


@pytest.fixture
def create(cardshed):
    def create(*flags):
        result = cardshed("tournament", "create", "[red]Cup", "Tiến Lên", "--name", "North", *flags)
        assert result.exit_code == 0, result.output
        return read_link(re.search(r"http\S+", result.output)[0], "")

    return create


def play_out(id, *clients):
    by_player = {client.me()["id"]: client for client in clients}
    view = clients[0].view(id)
    while view["status"] != "finished":
        mover = by_player[view["seats"][view["turn"][0]]["player"]]
        view = mover.move(id, max(mover.view(id)["moves"], key=lambda move: len(move.get("cards", ()))))


def test_one_command_creates_a_tournament_with_all_its_settings(create, cardshed, player):
    north = player("North")
    club = north.create_club("Whist")
    link = create(
        *(
            "--format",
            "rotation",
            "--seats",
            3,
            "--stages",
            4,
            "--bots",
            "greedy,random",
            "--pause",
            "manual",
        ),
        *("--turn-time", "3d", "--starts-at", "in 2d", "--club", club["id"]),
    )
    view = north.tournament(link.id)
    assert link == Link(north.url, view["id"], view["invite"], "tournament")
    fields = ("format", "seats", "stages", "entrants", "pause_seconds", "turn_seconds", "club", "waits_for")
    assert [view[field] for field in fields] == ["rotation", 3, 4, 2, None, 259_200, club["id"], "time"]
    listed = cardshed("tournament", "list", "--club", club["id"], "--name", "North").output
    assert f"{link.id}  [red]Cup (Tiến Lên). There are 2 entrants. It begins on" in listed


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        (["--bots", "hard,clever"], "A bot's level is"),
        (["--starts-at", "2020-01-01 19:00"], "has passed"),
        (["--starts-at", "soon"], "Give a time such as"),
    ],
)
def test_a_slip_creates_nothing(cardshed, player, flags, problem):
    result = cardshed("tournament", "create", "Cup", "tienlen", "--name", "North", *flags)
    assert (result.exit_code > 0, problem in result.output) == (True, True)
    assert list(player("North").my_tournaments()) == []


def test_quitting_pauses_and_the_same_command_comes_back(create, cardshed, player):
    link, east = create(), player("East")
    gone = cardshed("play", link, "--name", "East", typed=["quit"]).output
    assert f"To come back: cardshed tournament enter '{link._replace(invite=None)}' --name East" in gone
    assert east.tournament(link.id)["you"]["paused"]
    back = cardshed("tournament", "enter", link.id, "--name", "East", typed=["standings"]).output
    assert re.search(r"East \(you\) +0.00 +0 +0 *\n", back)


def test_quitting_a_slow_tournament_does_not_pause(create, cardshed, player):
    link = create("--turn-time", "1d")
    assert "still entered" in cardshed("tournament", "enter", link, "--name", "East").output
    assert not player("East").tournament(link.id)["you"]["paused"]


@pytest.mark.long
def test_an_organiser_gives_orders_as_commands(create, cardshed, player, tmp_path):
    link, east = create("--seats", 2, "--turn-time", "10m"), player("East")
    for name in ("East", "=South", "West End"):
        player(name).enter(link.id, invite=link.invite)

    def order(command, *rest, **more):
        return cardshed("tournament", command, link, *rest, "--name", "North", **more)

    removed = order("remove", "west", "end").output
    assert f"invite={east.tournament(link.id)['invite']}" in removed
    order("announce", "Tea", "at eight")
    assert [one["text"] for one in east.tournament(link.id)["announcements"]] == ["Tea at eight"]
    order("start")
    game = next(east.my_tables(link.id))
    assert str(Link(east.url, game)) in cardshed("tournament", "tables", link).output
    assert "There are 3 entrants" in order("bots", "random").output
    order("standings", "--csv", tmp_path / "all.csv")
    assert (tmp_path / "all.csv").read_bytes().startswith(b"\xef\xbb\xbfrank,name,")
    assert ",'=South," in (tmp_path / "all.csv").read_text("utf-8")
    assert order("standings", "--csv", "-").stdout_bytes == (tmp_path / "all.csv").read_bytes()
    assert (order("close", typed=["n"]).exit_code, east.tournament(link.id)["status"]) == (1, "playing")
    order("close", "--yes")
    for command in (["watch"], ["tournament", "enter"]):
        assert "The organiser has closed the tournament." in cardshed(*command, link).output


def test_a_link_of_another_kind_is_sent_to_its_own_command(offline):
    result = offline("tournament", "enter", "http://cards.example/#/game/abc")
    assert (result.exit_code, "Give it to cardshed play" in result.output) == (2, True)


def test_an_entrant_is_taken_from_table_to_table_without_a_key(player, terminal):
    clients = [player(name) for name in ("North", "East")]
    view = clients[0].create_tournament("Cup", "tienlen", stages=2, pause_seconds=None, turn_seconds=600)
    north = terminal(clients[0], view)
    east = terminal(clients[1], view).shows("Waiting for North to start the tournament")
    north.shows("Entered: East").type("start").shows("Your hand").type("announce Tea [red]now")
    east.shows("Stage 1 of 2", "You play at table 1", "Your hand", "The organiser: Tea [red]now")

    east.type("leave").shows("even if you have played your last card")
    game = clients[1].tournament(view["id"])["your_game"]
    assert clients[1].view(game)["you"] is not None
    north.type("cut short").shows("Type cut short again").type("cut short")
    east.shows("The table was closed", "Standings after stage 1", "Stage 2 of 2", "Your hand")

    east.type("rematch").shows("A tournament has no rematch")
    play_out(clients[1].tournament(view["id"])["your_game"], *clients)
    east.shows("The game is over", "The tournament is over", "You finish in place", "to finish").type(
        ""
    ).ends()
    assert "Type rematch" not in east._text()


@pytest.mark.long
def test_someone_who_leaves_a_table_is_paused_and_comes_back(player, terminal):
    clients = [player(name) for name in ("North", "East")]
    view = clients[0].create_tournament("Cup", "tienlen", stages=3, pause_seconds=None, turn_seconds=600)
    north, east = (terminal(client, view) for client in clients)
    north.shows("Entered: East").type("start")
    east.shows("Your hand").type("leave").type("leave").shows("You have no seat now")
    east.type("").shows("Your hand").type("leave").type("leave").shows("You have no seat now")
    north.type("cut short").type("cut short")
    east.shows("You are paused").type("back").shows("You are back", "Stage 2 of 3", "Your hand")
    north.type("remove east").shows("East is removed")
    east.shows("You have been removed", "to finish").type("").ends()


@pytest.mark.long
def test_a_bot_plays_a_whole_tournament_and_comes_back_from_a_pause(create, cardshed, player, monkeypatch):
    link = create("--stages", 3, "--bots", "greedy", "--pause", "manual", "--turn-time", "10m")
    north, own = player("North"), player("Mine")

    def organise():
        for stage in (1, 2, 3):
            eventually(lambda: north.tournament(link.id)["waits_for"] == "organiser")
            if stage == 2:
                own.withdraw(link.id)
                eventually(lambda: north.tournament(link.id)["waits_for"] == "organiser")
            north.start_stage(link.id)

    monkeypatch.setitem(sys.modules, "mybot", SimpleNamespace(play=lambda view, events: view["moves"][0]))
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr("cardshed.terminal.tournament.unattended._SECONDS_BETWEEN_LOOKS", 0.2)
    threading.Thread(target=organise, daemon=True).start()
    result = cardshed("bot", "mybot:play", "--tournament", link, "--name", "Mine")
    assert (result.exit_code, "The tournament is over." in result.output) == (0, True)
    assert own.tournament(link.id)["you"]["played"] == 3


@pytest.mark.long
def test_a_bot_that_fails_is_paused(create, cardshed, player, monkeypatch):
    link = create("--bots", "greedy", "--starts-at", "in 1s", "--turn-time", "10m")
    monkeypatch.setitem(sys.modules, "mybot", SimpleNamespace(play=lambda view, events: 1 / 0))
    monkeypatch.setattr(sys, "path", list(sys.path))
    result = cardshed("bot", "mybot:play", "--tournament", link, "--name", "Mine")
    assert (result.exit_code, "ZeroDivisionError" in result.output) == (1, True)
    assert player("Mine").tournament(link.id)["you"]["paused"]

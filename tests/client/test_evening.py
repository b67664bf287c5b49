"""Several people at one table, each in a terminal of their own."""

import io
import threading
from queue import SimpleQueue

import httpx
import pytest
from rich.console import Console

from cardshed.terminal.session import Session, take_seat
from tests.support.processes import eventually

DEAL = {"hands": [["3S"], ["4S", "9S"], ["5S", "KS"]]}


class Terminal(threading.Thread):
    """Lines are typed into it, and its screen is read from the top down."""

    def __init__(self, client, view):
        super().__init__(daemon=True)
        self.client, self.view, self.keys = client, view, SimpleQueue()
        self._screen, self._read = io.StringIO(), 0
        self.start()

    def run(self):
        console, me = Console(file=self._screen, width=120, markup=False), self.client.me()["id"]
        while rematch := Session(self.client, me, self.view, console).run():
            self.view = rematch

    def type(self, line):
        self.keys.put(line)
        return self

    def shows(self, *texts):
        for text in texts:
            try:
                self._read = eventually(lambda text=text: self._text().find(text, self._read) + 1)
            except AssertionError:
                pytest.fail(f"{text!r} never came after {self._text()[self._read :]!r}")
        return self

    def ends(self):
        self.join(60)
        assert not self.is_alive()

    def _text(self):
        return " ".join(self._screen.getvalue().split())


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr("builtins.input", lambda prompt: threading.current_thread().keys.get())
    monkeypatch.setattr("cardshed.terminal.session._SECONDS_BETWEEN_LOOKS", 0.1)
    opened = []
    yield lambda client, view: opened.append(Terminal(client, view)) or opened[-1]
    for each in opened:
        each.type("quit").ends()


def test_friends_chat_leave_come_back_and_meet_again_in_a_rematch(player, terminal):
    game = player("North").create_game("tienlen", ["me", "open", "open"], deal=DEAL, rounds=2)

    def sit(name):
        client = player(name)
        return terminal(client, take_seat(client, game["id"], game["invite"]))

    north = terminal(player("North"), game).shows(f"invite={game['invite']}")
    east = sit("East").type("say hej [bold]x")
    north.shows("│ East: hej [bold]x")
    south = sit("South").shows("│ East: hej")

    north.shows("You open").type("3s")
    east.shows("Beat it").type("9s")
    south.shows("Beat it").type("ks")
    east.shows("Press Enter to pass").type("")
    south.shows("You lead").type("5s")
    north.shows("Press Enter for the next one").type("leave").ends()
    east.shows("North left the table", "East is now the host")

    north = sit("North").shows("North (you) 2 points")
    east.shows("North sat down").type("close").shows("1st North 2 points 1 win", "Type rematch")
    south.shows("Type rematch").type("say one more?")
    north.shows("│ South: one more?").type("rematch").shows("Waiting for East and South", "Type start")
    east.shows("North wants a rematch").type("rematch").shows("Waiting for South")
    north.shows("East sat down").type("remove south").shows("no longer kept for South", "Friends can open")
    north.type("start without bots")
    east.shows("Round 1 is dealt")
    assert north.view["id"] == east.view["id"] == south.client.view(game["id"])["rematch"]


def test_a_hurried_host_is_told_what_to_type(player, terminal):
    game = player("North").create_game("tienlen", ["me", "open", "open"])
    north, east = terminal(player("North"), game), player("East")
    terminal(east, take_seat(east, game["id"], game["invite"])).shows("Type hurry").type("hurry")
    north.shows("East asked North to hurry", "seconds", "Type start")


def test_a_latecomer_reserves_a_seat_and_someone_who_lost_theirs_takes_it_back(player, terminal):
    north, east, south = map(player, ("North", "East", "South"))
    id = north.create_game(
        "tienlen", ["me", "open"], deal={"hands": DEAL["hands"][:2]}, rounds=2, public=True
    )["id"]
    away = terminal(east, take_seat(east, id)).shows("Waiting for North")
    east.leave(id, 1)
    late = terminal(south, take_seat(south, id)).shows("Bot for East", "You join in when this round ends")
    away.shows("Press Enter to take it back").type("").shows("East is back", "Your hand")
    late.shows("no longer kept for South")


def test_a_match_takes_phrases_and_tells_the_new_rating(player, terminal):
    north, east = player("North"), player("East")
    wish = {"game": "tienlen", "seats": 2, "style": "count_cards", "bots_after_seconds": None}
    first = terminal(north, north.find_match(**wish)).shows("House rules", "Looking for opponents")
    first.type("say you fool").shows("one of these: Hello!").type("say GOOD luck").shows(
        "│ North: Good luck!"
    )
    view = east.find_match(**wish)
    while view["status"] == "playing":
        mover = north if view["seats"][view["turn"][0]]["name"] == "North" else east
        view = mover.move(view["id"], mover.view(view["id"])["moves"][0])
    first.shows("Standings", "Your rating goes from 1500 to")


def test_a_match_ends_without_its_rating_if_the_database_is_down(player, terminal, monkeypatch):
    def handle(transport, request):
        if "/results/" not in request.url.path:
            return send(transport, request)
        refused.append(request)
        return httpx.Response(503, json={"code": "unavailable", "detail": "the database cannot be reached"})

    send, refused = httpx.HTTPTransport.handle_request, []
    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", handle)
    north, east = player("North"), player("East")
    wish = {"game": "tienlen", "seats": 2, "style": "count_cards", "bots_after_seconds": None}
    north.find_match(**wish)
    view = east.find_match(**wish)
    while view["status"] == "playing":
        mover = north if view["seats"][view["turn"][0]]["name"] == "North" else east
        view = mover.move(view["id"], mover.view(view["id"])["moves"][0])
    terminal(north, north.view(view["id"])).shows("Standings", "Type rematch")
    assert len(refused) == 1

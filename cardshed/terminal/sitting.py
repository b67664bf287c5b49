"""One player at one table. A thread tells what happens, while the main one reads what they type."""

import secrets
from collections.abc import Callable
from datetime import UTC, datetime
from threading import Condition, Thread

from rich.console import Console
from rich.text import Text

from cardshed.client import CardshedError, Client, Json, Unreachable
from cardshed.terminal.board import board
from cardshed.terminal.games import FACES
from cardshed.terminal.links import Link
from cardshed.terminal.prompt import Prompt
from cardshed.terminal.story import tell
from cardshed.terminal.text import counted, name_of, plain
from cardshed.terminal.typed import Unclear, write_move

_HELP = """\
  Enter      make your only move, or get ready for the next round
  moves      list your legal moves
  hint       ask the strongest bot
  table      show the table again
  quit       stop for now and keep your seat
  leave      give up your seat
  start      as host: deal now, with bots in the open seats
  remove 2   as host: take seat 2 from its player
  close      as host: end the game"""
_NEW_POSITION = {"turn_began", "phase_began", "round_ended"}
_NEW_COMPANY = {"seated", "seat_opened", "host_changed"}
_MOST_HINTS = 3


def is_over(view: Json) -> bool:
    return view["status"] in ("finished", "abandoned")


class Sitting:
    def __init__(self, client: Client, view: Json, console: Console) -> None:
        self.view: Json = plain(view)
        self._client, self._id, self._face = client, view["id"], FACES[view["game"]]
        self._prompt = Prompt(console)
        self._say = self._prompt.say
        self._news = Condition()
        self._failure: Exception | None = None
        self._wanted = 0
        """The version that the player's last command made. They are asked again once they have seen it."""

    def run(self) -> None:
        """Until the game is over or the player stops."""
        self._show(self.view)
        Thread(target=self._follow, daemon=True).start()
        try:
            while self._await_a_say() and (line := self._prompt.read()) not in (None, "quit", "exit"):
                if not self._is_done():
                    self._try(line or "")
        finally:
            self._prompt.close()
        if self._failure:
            raise self._failure

    def _follow(self) -> None:
        try:
            for update in self._client.stream(self._id, after=self.view["version"]):
                events, view = plain(update.events), plain(update.view)
                with self._news:
                    self._say(*tell(events, view))
                    if _deserves_a_look(events, view):
                        self._show(view)
                    self.view = view
                    self._news.notify()
                if self._is_done():
                    break
        except Exception as error:
            with self._news:
                self._failure = error
                self._news.notify()
        self._prompt.nudge()

    def _is_done(self) -> bool:
        return bool(self._failure) or is_over(self.view) or self.view["you"] is None

    def _await_a_say(self) -> bool:
        """No prompt while only bots are in turn: it would be gone before it was read."""

        def has_a_say() -> bool:
            view = self.view
            bots_only = view["turn"] and all(view["seats"][seat]["bot"] for seat in view["turn"])
            return view["version"] >= self._wanted and not bots_only

        with self._news:
            self._news.wait_for(lambda: self._is_done() or has_a_say())
            return not self._is_done()

    def _show(self, view: Json) -> None:
        self._say("", board(view))
        if view["status"] == "playing" and view["moves"]:
            self._say(Text.assemble(self._face.advice(view), (_time_left(view), "yellow")))
        elif view["moves"]:
            self._say(f"Press Enter for the next round, or type leave.{_time_left(view)}")
        if not is_over(view) and any(seat["name"] is None for seat in view["seats"]):
            link = Link(self._client.url, self._id, view["invite"])
            self._say(
                "Friends can open this link, or give it to cardshed play:", Text(f"  {link}", "underline")
            )
            if view["you"] is not None and view["seats"][view["you"]]["player"] == view["host"]:
                self._say("Type start to deal now, with bots in the open seats.")

    def _try(self, line: str) -> None:
        try:
            if after := self._obey(line.split(), self.view):
                self._wanted = after["version"]
        except Unreachable:
            raise
        except (CardshedError, Unclear) as refusal:
            text = plain(str(refusal))
            self._say(Text(f"{text[:1].upper()}{text[1:]}.", "red"))

    def _obey(self, words: list[str], view: Json) -> Json | None:
        """The view afterwards, if the command changed the game."""
        client, id = self._client, self._id
        at_the_table: dict[str, Callable[[], Json | None]] = {
            "help": lambda: self._say(self._face.HELP, _HELP),
            "table": lambda: self._show(view),
            "moves": lambda: self._say(
                ", ".join(write_move(each, view) for each in view["moves"]) or _waiting(view)
            ),
            "hint": lambda: self._hint(view),
            "leave": lambda: client.leave(id, view["you"]),
            "start": lambda: client.start(id),
            "close": lambda: client.close_game(id),
        }
        match words:
            case [word] if word in at_the_table:
                return at_the_table[word]()
            case ["remove", seat] if seat.isdecimal():
                return client.leave(id, int(seat))
        return client.move(id, self._read_move(words, view))

    def _read_move(self, words: list[str], view: Json) -> Json:
        if not view["moves"]:
            raise Unclear(_waiting(view))
        if view["status"] == "between_rounds":
            if words not in ([], ["r"], ["ready"]):
                raise Unclear("the round is over: press Enter for the next one")
            return {"type": "ready", "salt": secrets.token_hex(16)}
        if not words and len(view["moves"]) > 1:
            raise Unclear("you have a choice: type a move, or help")
        move: Json = self._face.read(words, view) if words else view["moves"][0]
        # Where all act at once, the others' moves do not make this one stale.
        return move | {"version": view["version"]} if len(view["turn"]) == 1 else move

    def _hint(self, view: Json) -> None:
        self._say(Text("Thinking…", "dim"))
        for ranked in plain(self._client.hint(self._id))["moves"][:_MOST_HINTS]:
            expected = (f"  expects {ranked['expected_points']:.2f} points", "dim")
            self._say(Text.assemble("  ", write_move(ranked["move"], view), expected))


def _deserves_a_look(events: list[Json], view: Json) -> bool:
    types = {event["type"] for event in events}
    if "round_ended" in types or (types & _NEW_COMPANY and view["status"] != "playing"):
        return view["you"] is not None
    mine = any(event.get("seat") == view["you"] for event in events)
    return bool(view["moves"] and (mine or types & _NEW_POSITION)) or "round_began" in types


def _waiting(view: Json) -> str:
    return "waiting for " + (", ".join(name_of(view, seat) for seat in view["turn"]) or "the seats to fill")


def _time_left(view: Json) -> str:
    if not view["deadline"]:
        return ""
    seconds = (datetime.fromisoformat(view["deadline"]) - datetime.now(UTC)).total_seconds()
    return f" You have {counted(max(0, round(seconds)), 'second')}."

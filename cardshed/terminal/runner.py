"""Running a user's bot as a player in many games at once."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from cardshed.client import ApiError, Client, Json
from cardshed.terminal.bot_failures import BotFailed, Failures
from cardshed.terminal.own_bot import OwnBot
from cardshed.terminal.screen import is_over, new_salt
from cardshed.workers.lab.arena.faults import Broken, Hung, Late

_OVERTAKEN = ("stale_version", "not_your_turn", "game_not_playing", "not_seated")
"""Refusals that are no fault of the bot's."""
_ILLEGAL = (400, 413, 422)
"""The statuses for a move that is malformed, too large or against the rules."""
_FIRST_LOOK, _LONGEST_LOOK = 1.0, 10.0


@dataclass
class _Game:
    version: int = 0
    """A view older than this is out of date."""
    events: list[Json] = field(default_factory=list)
    heard_at: float = field(default_factory=time.monotonic)
    patience: float = _FIRST_LOOK


class Runner:
    """Turns are taken one at a time as they come, so the bot's function need not be thread-safe."""

    def __init__(self, client: Client, bot: OwnBot, failures: Failures) -> None:
        self._client, self._bot, self._failures = client, bot, failures
        self._games: dict[str, _Game] = {}
        self._turns: SimpleQueue[Json | Exception] = SimpleQueue()

    def play(
        self, starts: Iterator[Callable[[], Mapping[str, Any]]], at_once: int, for_ever: bool = False
    ) -> Iterator[Json]:
        """Take every turn of this player's, and yield the last view of each game that one of `starts` opened."""
        Thread(target=self._listen, daemon=True).start()
        started: set[str] = set()
        while True:
            while len(started) < at_once and (start := next(starts, None)):
                id = start()["id"]
                started.add(id)
                self._games.setdefault(id, _Game())
            if not started and not for_ever:
                return
            view = self._next_view()
            game = self._games.setdefault(view["id"], _Game())
            if view["version"] >= game.version and view["moves"]:
                view = self._take_turn(game, view)
            if is_over(view) or view["you"] is None:
                del self._games[view["id"]]
                self._bot.leave(view["id"])
                if view["id"] in started or (for_ever and game.version):
                    started.discard(view["id"])
                    yield view

    def _listen(self) -> None:
        try:
            for view in self._client.turns():
                self._turns.put(dict(view))
        except Exception as error:
            self._turns.put(error)

    def _next_view(self) -> Json:
        """A notice is missed while the connection is down, so a quiet game is looked at, ever more rarely."""
        due = {id: game.heard_at + game.patience for id, game in self._games.items()}
        try:
            turn = self._turns.get(timeout=max(0, min(due.values()) - time.monotonic()) if due else None)
        except Empty:
            id = min(due, key=due.__getitem__)
            game = self._games[id]
            game.heard_at, game.patience = time.monotonic(), min(2 * game.patience, _LONGEST_LOOK)
            return dict(self._client.view(id))
        if isinstance(turn, Exception):
            raise turn
        return turn

    def _take_turn(self, game: _Game, view: Json) -> Json:
        try:
            if view["status"] == "between_rounds":
                view = dict(self._client.move(view["id"], {"type": "ready", "salt": new_salt()}))
            else:
                self._catch_up(game, view["id"], view["version"])
                view = self._move(game, view)
            game.version = view["version"]
        except ApiError as refusal:
            if refusal.code not in _OVERTAKEN:
                raise
            game.version = view["version"] + 1
        game.heard_at, game.patience = time.monotonic(), _FIRST_LOOK
        return view

    def _move(self, game: _Game, view: Json) -> Json:
        try:
            return self._own_move(game, view)
        except BotFailed as failure:
            return self._post(view, self._failures.move_in_place_of(failure, view))

    def _own_move(self, game: _Game, view: Json) -> Json:
        position = json.dumps(view)
        try:
            answer = self._bot.choose(view["id"], json.loads(position), list(game.events))
        except Broken as broken:
            raise BotFailed(f"the bot {broken}", position) from None
        except Late as late:
            how = "hung" if isinstance(late, Hung) else "was late"
            raise BotFailed(f"the bot {how}; --move-seconds sets its time for a move", position) from None
        problem = f"the bot returned {answer!r:.200}, not a move such as view['moves'][0]"
        if (move := _as_a_move(answer)) is not None:
            try:
                after = self._post(view, move)
                self._failures.note_a_legal_move()
                return after
            except ApiError as refusal:
                if refusal.status not in _ILLEGAL:
                    raise
                problem = f"the move {json.dumps(move):.200} was refused: {refusal}"
        self._bot.was_refused(view["id"])
        raise BotFailed(problem, position)

    def _post(self, view: Json, move: Json) -> Json:
        return dict(self._client.move(view["id"], move | {"version": view["version"]}))

    def _catch_up(self, game: _Game, id: str, version: int) -> None:
        news = self._client.events(id, after=game.events[-1]["version"] if game.events else 0)
        for event in takewhile(lambda event: event["version"] <= version, news):
            if event["type"] == "round_began":
                game.events = []
            game.events.append(dict(event))


def _as_a_move(answer: Any) -> Json | None:
    try:
        return dict(json.loads(json.dumps({**answer}, allow_nan=False)))
    except (TypeError, ValueError):
        return None

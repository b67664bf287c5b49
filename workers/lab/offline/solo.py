"""A table of any number of rounds for one person and bots."""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cardshed.domain.moves import Json
from cardshed.domain.table.commands import Close, DealNext, Moment, Occupant, bot_occupant
from cardshed.domain.table.events import Created
from cardshed.domain.table.record import Record
from cardshed.domain.table.show import show_entry
from cardshed.service import clock
from cardshed.service.games.schemas.moves import load_act
from cardshed.service.levels import LEVELS
from cardshed.service.replays.file import write_replay
from cardshed.workers.bots import REMEMBERING, analysis, choose, search
from cardshed.workers.jobs import pace
from cardshed.workers.lab.offline.game import Game
from cardshed.workers.lab.offline.setup import one_of
from cardshed.workers.lab.offline.turns import NamedBot, play_bots

PLAYER = "you"
_SEAT = 0


class _LiveGame(Game):
    """Its moves have their real times, and each next deal a fresh seed."""

    def _moment(self) -> Moment:
        return _now()


class SoloTable:
    """The person has the first seat. What they cannot do raises Refused."""

    def __init__(self, setup: Created, name: str, levels: Sequence[str]) -> None:
        self._levels = [one_of("bots", level, LEVELS) for level in levels]
        occupants = [Occupant(name, player=PLAYER), *map(bot_occupant, self._levels)]
        self._record = Record(replace(setup, host=PLAYER), occupants, _now())
        self._game = _LiveGame.of(self._record)
        self._told = 0
        """How many entries the person has been shown."""

    def view(self) -> Json:
        return self._game.view(_SEAT)

    def play_on(self, before_a_wait: Callable[[], None]) -> Iterator[list[Json]]:
        """The events of each command that the person has not seen, while the bots play until they are awaited."""
        bots = {seat: _bot(level, before_a_wait) for seat, level in enumerate(self._levels, _SEAT + 1)}
        while True:
            yield from self._news()
            for _ in play_bots(self._game, bots):
                yield from self._news()
            if not self._record.table.can_deal:
                return
            self._record.run(DealNext(), _now())

    def move(self, move: Json) -> None:
        self._record.run(load_act(self._record.table.ruleset, _SEAT, move), _now())

    def close(self) -> None:
        self._record.run(Close(PLAYER), _now())

    def hint(self) -> list[Json]:
        return analysis.rank_moves(self.view(), self._game.events(_SEAT), seed=secrets.randbits(32))

    def replay(self) -> bytes | None:
        """None until a round has been finished."""
        table = self._record.table
        return b"".join(write_replay(table.ruleset, self._record.entries)) if table.rounds_finished else None

    def _news(self) -> list[list[Json]]:
        entries, self._told = self._record.entries[self._told :], len(self._record.entries)
        return [show_entry(self._record.table.ruleset, entry, _SEAT) for entry in entries]


def _bot(level: str, before_a_wait: Callable[[], None]) -> NamedBot:
    """Each move is held as on a server, or a pause before a pass would show that the bot could have played."""

    def play(view: Json, events: list[Json]) -> Json:
        if level in REMEMBERING and not search.is_ready():
            before_a_wait()
            search.prepare()
        began = time.monotonic()
        move = choose(level, view, events)
        if view["seats"][_SEAT]["place"] is None:  # once the person is out, it is of no use to them
            time.sleep(max(0, pace.hold(level, began)))
        return move

    return NamedBot(level, play)


def _now() -> Moment:
    return Moment(clock.now(), secrets.token_hex(32))

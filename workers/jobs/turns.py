"""What a worker does about a table's agenda right now: a bot's move, a timeout, the next deal or its end."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

import orjson

from cardshed.domain.events import Entry
from cardshed.domain.moves import Json, Move
from cardshed.domain.table.agenda import Item, Need, agenda
from cardshed.domain.table.clock import command_due, with_grace
from cardshed.domain.table.commands import STAND_IN, Abandon, Act, Command, DealLate, DealNext
from cardshed.domain.table.decide import decide
from cardshed.domain.table.state import Table
from cardshed.domain.table.view import seat_view
from cardshed.service.games import work
from cardshed.service.games.commands import Games
from cardshed.service.games.expiry import Expiry
from cardshed.service.games.schemas.moves import read_act
from cardshed.service.games.store.codec import Stored
from cardshed.service.games.store.whole_games import WholeGames
from cardshed.service.ladder.matches import Matchmaker
from cardshed.service.levels import level_for
from cardshed.service.logs import log
from cardshed.service.redis.heartbeat import Heartbeat
from cardshed.workers import bots
from cardshed.workers.jobs.memory import seen_from

OUTAGE_PAUSE = 1_000
_YET_TO_BE_CHOSEN = Move("")


class Parts(NamedTuple):
    """What attending a table uses."""

    games: Games
    whole_games: WholeGames
    expiry: Expiry
    heartbeat: Heartbeat
    matchmaker: Matchmaker


class BotTurn(NamedTuple):
    seat: int
    level: str
    due: int
    """The move is not stored before this time."""
    timed_out: bool = False


def agenda_of(parts: Parts, table: Table) -> list[Item]:
    heard = (
        parts.matchmaker.presence.last_heard(table.people) if table.setup.match and not table.number else {}
    )
    return agenda(table, parts.games.retention.current(), heard)


def next_due(parts: Parts, table: Table, items: list[Item], now: int) -> int | None:
    """When a table at which none of these can be done yet is to be looked at again."""
    if table.is_slow and (outage := parts.heartbeat.last_outage(now)):
        items = [with_grace(table, item, outage) for item in items]
    due = work.first_due(items)
    return due and (due if due > now else now + OUTAGE_PAUSE)


def next_step(parts: Parts, table: Table, now: int) -> Command | BotTurn | None:
    """The first thing on the agenda that can be done. A bot's move is chosen before it is due, and then held."""
    for item in agenda_of(parts, table):
        if item.need is Need.BOT_MOVE:
            return BotTurn(item.seat, level_for(table.seats[item.seat].bot or STAND_IN), item.at)
        if item.need is Need.DEAL:
            return DealNext()
        if item.need is Need.EXPIRY:
            return Abandon() if item.at <= now and not table.is_over else None
        if item.need is not Need.REMINDER and (step := _by_the_clock(parts, table, item, now)):
            return step
    return None


def bot_move(
    parts: Parts, table: Table, turn: BotTurn, effort: float, latest: Sequence[Stored] = ()
) -> tuple[Act, Entry]:
    """A legal move, and the events that it would cause if it were made now."""
    seat, level = turn.seat, turn.level
    view = seat_view(table, seat)
    safe_move = view["moves"][-1]  # a pass, a pick-up or ready, where there is one
    remembers = level in bots.REMEMBERING and len(view["moves"]) > 1
    events = seen_from(parts.games.streams, table, seat, latest) if remembers else []

    def tried(move: Json) -> tuple[Act, Entry]:
        act = read_act(table.ruleset.name, seat, orjson.dumps(move).decode())
        act = act._replace(timed_out=True) if turn.timed_out else act
        return act, decide(table, act, parts.games.moment_at(table))

    try:
        return tried(bots.choose(level, view, events, effort=effort))
    except Exception as error:
        log(logging.ERROR, "a bot failed", error, bot=level, game=table.id, version=table.version)
        parts.games.metrics.count(f"bot_failures {level}")
        return tried(safe_move)


def _by_the_clock(parts: Parts, table: Table, deadline: Item, now: int) -> Command | BotTurn | None:
    outage = parts.heartbeat.last_outage(now)
    if outage is None or outage.ended > now:
        return None  # no one loses a turn that they could not play
    command = command_due(table, deadline, now, outage, lambda seat: Act(seat, _YET_TO_BE_CHOSEN))
    if isinstance(command, Act) and command.move is _YET_TO_BE_CHOSEN:
        return BotTurn(command.seat, STAND_IN, deadline.at, timed_out=True)
    if isinstance(command, DealLate) and table.setup.match:
        return parts.matchmaker.fill_with_bots(table)
    return command

"""What a table needs from a worker right now: a bot's move, a timeout, the next deal or its end."""

import logging
from typing import NamedTuple

import orjson

from domain.events import Entry
from domain.moves import Json, Move
from domain.table.clock import command_due, next_due
from domain.table.commands import STAND_IN, Abandon, Act, Command, DealLate, DealNext
from domain.table.decide import decide
from domain.table.state import Table
from domain.table.view import seat_view
from service import schedule
from service.games import moment
from service.ladder.matches import fill_with_bots
from service.levels import level_for
from service.logs import log
from service.schemas.moves import read_act
from service.services import Services
from workers import bots
from workers.memory import seen_from

_YET_TO_BE_CHOSEN = Move("")


class BotTurn(NamedTuple):
    seat: int
    level: str
    since: int
    """When the move became due."""
    timed_out: bool = False


def next_step(services: Services, table: Table, now: int) -> Command | BotTurn | None:
    if table.is_over:
        return None
    if (seat := schedule.bot_in_turn(table)) is not None:
        return BotTurn(seat, level_for(table.seats[seat].bot or STAND_IN), table.at)
    if table.can_deal:
        return DealNext()
    if next_due(table):
        return _by_the_clock(services, table, now)
    return Abandon() if schedule.has_expired(table, services.retention.current(), now) else None


def bot_move(services: Services, table: Table, turn: BotTurn, effort: float) -> tuple[Act, Entry]:
    """A legal move, and the events that it would cause if it were made now."""
    seat, level = turn.seat, turn.level
    view = seat_view(table, seat)
    safe_move = view["moves"][-1]  # a pass, a pick-up or ready, where there is one
    remembers = level in bots.REMEMBERING and len(view["moves"]) > 1
    events = seen_from(services.streams, table, seat) if remembers else []

    def tried(move: Json) -> tuple[Act, Entry]:
        act = read_act(table.ruleset.name, seat, orjson.dumps(move).decode())
        act = act._replace(timed_out=True) if turn.timed_out else act
        return act, decide(table, act, moment(table.at))

    try:
        return tried(bots.choose(level, view, events, effort=effort))
    except Exception as error:
        log(logging.ERROR, "a bot failed", error, bot=level, game=table.id, version=table.version)
        services.metrics.count(f"bot_failures {level}")
        return tried(safe_move)


def _by_the_clock(services: Services, table: Table, now: int) -> Command | BotTurn | None:
    up_since = services.heartbeat.up_since(now)
    if up_since is None or up_since > now:
        return None  # no one loses a turn that they could not play
    command = command_due(table, now, up_since, lambda seat: Act(seat, _YET_TO_BE_CHOSEN))
    if isinstance(command, Act) and command.move is _YET_TO_BE_CHOSEN:
        return BotTurn(command.seat, STAND_IN, table.deadline or now, timed_out=True)
    if isinstance(command, DealLate) and table.setup.match:
        return fill_with_bots(services, table)
    return command

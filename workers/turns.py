"""What a table needs from a worker right now: a bot's move, a timeout, the next deal or its end."""

import logging

from domain.moves import Json
from domain.table.commands import Abandon, Act, Command, DealNext, RestartClock
from domain.table.decide import decide
from domain.table.seats import STAND_IN
from domain.table.show import show_round
from domain.table.state import PLAYING, Table
from domain.table.view import seat_view
from service import schedule
from service.games import moment
from service.logs import log
from service.schemas.moves import load_act
from service.services import Services
from workers import bots


def next_command(services: Services, table: Table, now: int, effort: float) -> Command | None:
    if table.is_over:
        return None
    if (seat := schedule.bot_in_turn(table)) is not None:
        return _bot_act(services, table, seat, table.seats[seat].bot or STAND_IN, effort)
    if table.can_deal:
        return DealNext()
    if table.deadline:
        return _by_the_clock(services, table, now)
    return Abandon() if schedule.has_expired(table, services.settings, now) else None


def seat_events(services: Services, table: Table, seat: int) -> list[Json]:
    return show_round(table.ruleset, services.streams.round_until(table.id, table.version)[1], seat)


def _by_the_clock(services: Services, table: Table, now: int) -> Command | None:
    up_since = services.heartbeat.up_since(now)
    if up_since is None or up_since > now:
        return None  # no one loses a turn that they could not play
    if table.clock_started < up_since:
        return RestartClock()
    if now < (table.deadline or 0):
        return None
    seat = table.turn[0]
    if table.status != PLAYING or {"type": "ready"} in seat_view(table, seat)["moves"]:
        act = load_act(table.ruleset, seat, {"type": "ready"})
    else:
        act = _bot_act(services, table, seat, STAND_IN, 1)
    return act._replace(timed_out=True)


def _bot_act(services: Services, table: Table, seat: int, level: str, effort: float) -> Act:
    view = seat_view(table, seat)
    safe_move = view["moves"][-1]  # a pass, a pick-up or ready, where there is one
    remembers = level in bots.REMEMBERING and len(view["moves"]) > 1
    events = seat_events(services, table, seat) if remembers else []
    try:
        act = load_act(table.ruleset, seat, bots.choose(level, view, events, effort=effort))
        decide(table, act, moment())
    except Exception as error:
        log(logging.ERROR, "a bot failed", error, bot=level, game=table.id, version=table.version)
        services.metrics.count(f"bot_failures {level}")
        return load_act(table.ruleset, seat, safe_move)
    return act

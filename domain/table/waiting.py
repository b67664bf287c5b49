"""Nobody can hold a table up: starting without them, hurrying them, and counting them absent."""

from domain.refusals import Refused
from domain.table.commands import DealLate, MarkAbsent, Start
from domain.table.events import ABSENT, Hurried, Seated, SeatsRearranged, Started, TimedOut
from domain.table.leaving import pass_host_on, vacate
from domain.table.rounds import Draft, begin_round
from domain.table.seats import require_host, require_seat
from domain.table.state import BETWEEN_ROUNDS, PLAYING, Table

TIMEOUTS_TO_ABSENCE = 3
HURRY_NOTICE = 60_000
HURRY_PATIENCE = 120_000
"""A hurry's deadline is at least this many milliseconds after the wait began."""


def start(draft: Draft, command: Start) -> None:
    table = draft.table
    require_host(table, command.by, "table-host-starts")
    if table.status == PLAYING:
        raise Refused("game_not_playing", "table-already-started")
    draft.add(Started())
    if command.filler:
        # Someone who is late for a rematch can still take their seat from its bot.
        for seat in table.open_seats:
            draft.add(Seated(seat, *command.filler, stand_in=table.seats[seat].reserved is not None))
    elif table.open_seats:
        _drop_open_seats(draft)
    begin_round(draft)


def deal_late(draft: Draft, command: DealLate) -> None:
    table = draft.table
    between = table.status == BETWEEN_ROUNDS
    due = table.deadline if between and table.has_clock and not table.awaited else table.bots_at
    if due is None or draft.moment.at < due:
        raise Refused("forbidden", "table-time-left")
    draft.add(*(Seated(seat, *command.filler, stand_in=between) for seat in table.open_seats))
    begin_round(draft)


def hurry(draft: Draft, by: str) -> None:
    table = draft.table
    seat, late = require_seat(table.find_seat(by)), table.could_hurry(by)
    if table.has_clock:
        raise Refused("game_not_playing", "table-has-clock")
    if table.hurried:
        raise Refused("game_not_playing", "table-already-hurried")
    if not late:
        raise Refused("game_not_playing", "table-nobody-to-hurry")
    seats = tuple(number for number, each in enumerate(table.seats) if each.player in late)
    draft.add(Hurried(seat, seats, max(draft.moment.at + HURRY_NOTICE, table.wait_began + HURRY_PATIENCE)))


def mark_absent(draft: Draft, command: MarkAbsent) -> None:
    table = draft.table
    seat = table.find_seat(command.player)
    if command.player not in about_to_be_absent(table) or draft.moment.at < (table.deadline or 0):
        raise Refused("forbidden", "table-time-left")
    if seat is None:
        pass_host_on(draft)
        return
    if table.has_clock:
        draft.add(TimedOut(seat))
    vacate(draft, seat, ABSENT, command.stand_in)


def about_to_be_absent(table: Table) -> list[str]:
    """Those who count as gone if they let the deadline pass."""
    if not table.has_clock:
        return table.hurried
    seats = (table.seats[seat] for seat in table.turn)
    return [seat.player for seat in seats if seat.player and seat.timeouts >= TIMEOUTS_TO_ABSENCE - 1]


def _drop_open_seats(draft: Draft) -> None:
    table = draft.table
    taken = tuple(number for number, seat in enumerate(table.seats) if not seat.is_open)
    if len(taken) not in table.ruleset.players:
        raise Refused(
            "game_not_playing", "table-too-few", game=table.ruleset.title, least=table.ruleset.players[0]
        )
    if table.setup.deal and not table.number:
        raise Refused("game_not_playing", "table-preset-needs-all")
    draft.add(SeatsRearranged(taken, "dropped"))

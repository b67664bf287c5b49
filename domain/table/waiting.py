"""Nobody can hold a table up: starting without them, hurrying them, and counting them absent."""

from cardshed.domain.refusals import Refused
from cardshed.domain.table.agenda import Need, agenda
from cardshed.domain.table.commands import DealLate, MarkAbsent, Start
from cardshed.domain.table.events import ABSENT, Hurried, Seated, SeatsRearranged, Started, TimedOut
from cardshed.domain.table.leaving import pass_host_on, vacate
from cardshed.domain.table.rounds import Draft, begin_round
from cardshed.domain.table.seats import require_host, require_seat
from cardshed.domain.table.state import BETWEEN_ROUNDS, PLAYING, Table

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
        draft.add(*(Seated(seat, *command.filler, _is_kept(table, seat)) for seat in table.open_seats))
    elif table.open_seats:
        _drop_open_seats(draft)
    begin_round(draft)


def deal_late(draft: Draft, command: DealLate) -> None:
    table = draft.table
    _require_due(draft, Need.LATE_DEAL)
    between = table.status == BETWEEN_ROUNDS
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
    draft.add(Hurried(seat, seats, max(draft.moment.at + HURRY_NOTICE, table.wait_began + _patience(table))))


def mark_absent(draft: Draft, command: MarkAbsent) -> None:
    table = draft.table
    seat = table.find_seat(command.player)
    _require_due(draft, Need.ABSENCE, command.player)
    if seat is None:
        pass_host_on(draft)
        return
    if table.has_clock:
        draft.add(TimedOut(seat))
    vacate(draft, seat, ABSENT, command.stand_in)


def _patience(table: Table) -> int:
    """Where a move may take hours, so may a host who has yet to deal."""
    is_slow = table.is_slow and table.setup.edition >= 2
    return 1_000 * (table.setup.turn_seconds or 0) if is_slow else HURRY_PATIENCE


def _require_due(draft: Draft, need: Need, player: str = "") -> None:
    due = ((item.need, item.player) for item in agenda(draft.table) if item.at <= draft.moment.at)
    if (need, player) not in due:
        raise Refused("forbidden", "table-time-left")


def _is_kept(table: Table, number: int) -> bool:
    """Someone who has stepped out, or is late for a rematch, can still take their seat from its bot."""
    seat = table.seats[number]
    return bool(seat.reserved or (seat.held_for and table.setup.edition >= 2))


def _drop_open_seats(draft: Draft) -> None:
    table = draft.table
    taken = tuple(number for number, seat in enumerate(table.seats) if not seat.is_open)
    if not table.has_enough_players:
        raise Refused(
            "game_not_playing", "table-too-few", game=table.ruleset.title, least=table.ruleset.players[0]
        )
    if table.needs_every_seat:
        raise Refused("game_not_playing", "table-preset-needs-all")
    draft.add(SeatsRearranged(taken, "dropped"))

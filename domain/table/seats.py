"""People and bots coming and going."""

from hmac import compare_digest

from domain.refusals import Invalid, Refused
from domain.table.commands import Join, Leave, bot_occupant
from domain.table.events import Finished, HostChanged, Left, Salted, Seated, SeatOpened, Started
from domain.table.rounds import MOST_EVENTS, Draft, begin_round, begin_round_if_ready
from domain.table.state import BETWEEN_ROUNDS, PLAYING, Table

STAND_IN = "normal"
"""The bot that fills in for people."""


def join(draft: Draft, command: Join) -> None:
    table = draft.table
    if command.occupant.bot:
        require_host(table, command.by, "seat a bot")
    elif command.by in table.people:
        raise Refused("forbidden", "you already have a seat at this table")
    elif not _is_invited(table, command):
        raise Refused("forbidden", "this table is private: ask one of its players for the invite")
    if table.version >= MOST_EVENTS:
        raise Refused("too_large", f"this game has reached its limit of {MOST_EVENTS:,} events")
    seat = _open_seat(table, command.seat)
    draft.add(Seated(seat, *command.occupant))
    if command.salt:
        draft.add(Salted(seat, command.salt))
    begin_round_if_ready(draft)


def leave(draft: Draft, command: Leave) -> None:
    table, seat = draft.table, command.seat
    if seat != table.seat_of(command.by):
        require_host(table, command.by, "remove someone else")
    if seat >= len(table.seats):
        raise Refused("not_found", f"this table has no seat {seat}")
    leaver = table.seats[seat]
    if leaver.is_open or leaver.stand_in:
        raise Invalid("seat", f"seat {seat} has already been given up")
    if table.status == PLAYING:
        draft.add(Left(seat, bot_occupant(STAND_IN).name, STAND_IN))
    else:
        draft.add(SeatOpened(seat))
    people, was_host = draft.table.people, leaver.player == table.host
    if people and was_host:
        draft.add(HostChanged(people[0]))
    elif (
        leaver.player
        and not people
        and table.status != PLAYING
        and (was_host or table.status == BETWEEN_ROUNDS)
    ):
        draft.add(Finished("deserted"))


def start(draft: Draft, by: str) -> None:
    require_host(draft.table, by, "start the game")
    if draft.table.status == PLAYING:
        raise Refused("game_not_playing", "the round has already started")
    draft.add(Started(), *(Seated(seat, *bot_occupant(STAND_IN)) for seat in draft.table.open_seats))
    begin_round(draft)


def require_host(table: Table, player: str, deed: str) -> None:
    if player != table.host:
        raise Refused("forbidden", f"only the host can {deed}")


def _is_invited(table: Table, command: Join) -> bool:
    if table.setup.public or command.by == table.host:
        return True
    return compare_digest((command.invite or "").encode(), table.setup.invite.encode())


def _open_seat(table: Table, wanted: int | None) -> int:
    if wanted is not None and wanted >= len(table.seats):
        raise Invalid("seat", f"this table has seats 0 to {len(table.seats) - 1}")
    if not table.open_seats:
        raise Refused("game_full", "every seat is taken; seats open only between rounds")
    if wanted is not None and wanted not in table.open_seats:
        raise Refused("game_full", f"seat {wanted} is taken")
    return table.open_seats[0] if wanted is None else wanted

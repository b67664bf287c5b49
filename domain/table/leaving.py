"""Giving up a seat: by choice, at the host's word, or by being away."""

from cardshed.domain.refusals import Invalid, Refused
from cardshed.domain.table.commands import Leave, Occupant
from cardshed.domain.table.events import (
    LEFT,
    REMOVED,
    Finished,
    HostChanged,
    InviteReplaced,
    Left,
    ReservationEnded,
    SeatOpened,
)
from cardshed.domain.table.rounds import Draft, secret_from
from cardshed.domain.table.seats import require_host, reservation_of
from cardshed.domain.table.state import PLAYING


def leave(draft: Draft, command: Leave) -> None:
    table, number = draft.table, command.seat
    own = number in (table.find_seat(command.by), reservation_of(table, command.by))
    if not own:
        require_host(table, command.by, "table-host-removes")
    if number >= len(table.seats):
        raise Refused("not_found", "table-no-such-seat", last=len(table.seats) - 1)
    seat, reason = table.seats[number], LEFT if own else REMOVED
    if seat.reserved and seat.reserved.player:
        draft.add(ReservationEnded(number, seat.reserved.name, seat.reserved.player, reason))
    elif seat.is_open or seat.stand_in:
        raise Invalid("seat", "table-seat-given-up", seat=number)
    else:
        vacate(draft, number, reason, command.stand_in)
    if not own and (seat.player or seat.reserved) and not (draft.table.is_over or table.setup.tournament):
        draft.add(InviteReplaced(secret_from(draft.moment.seed, "invite")[:16]))


def vacate(draft: Draft, number: int, reason: str, stand_in: Occupant) -> None:
    table = draft.table
    leaver = table.seats[number]
    if table.status == PLAYING:
        assert stand_in.bot
        draft.add(Left(number, stand_in.name, stand_in.bot, reason, leaver.player, leaver.name))
    else:
        draft.add(SeatOpened(number, reason, leaver.player, leaver.name))
    if not leaver.player:
        return
    if draft.table.people:
        if leaver.player == table.host:
            pass_host_on(draft)
    elif table.ends_without and table.status != PLAYING:  # a round is played out first
        draft.add(Finished("deserted"))


def pass_host_on(draft: Draft) -> None:
    heir = next(seat for seat in draft.table.seats if seat.player)
    assert heir.player
    draft.add(HostChanged(heir.player, heir.name))

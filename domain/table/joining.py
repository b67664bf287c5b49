"""Sitting down, coming back, and reserving a seat."""

from hmac import compare_digest

from cardshed.domain.refusals import Invalid, Refused
from cardshed.domain.table.commands import Join
from cardshed.domain.table.events import (
    RETURNED,
    HostChanged,
    ReservationEnded,
    Reserved,
    Returned,
    Salted,
    Seated,
)
from cardshed.domain.table.rounds import Draft, begin_round_if_ready
from cardshed.domain.table.seats import require_host, reservation_of
from cardshed.domain.table.state import PLAYING, WAITING, Table

MAX_MEMBERS = 250


def join(draft: Draft, command: Join) -> None:
    table = draft.table
    if command.occupant.bot:
        require_host(table, command.by, "table-host-seats-bots")
    else:
        _admit(table, command)
    if draft.is_too_long:
        raise Refused("too_large", "table-too-long")
    if command.seat is not None and command.seat >= len(table.seats):
        raise Invalid("seat", "table-no-such-seat", last=len(table.seats) - 1)
    own = None if command.occupant.bot else own_seat(table, command.by)
    if table.status != PLAYING:
        _sit_down(draft, command, own)
    elif command.next_round and not command.occupant.bot:
        _reserve(draft, command, own)
    elif own is not None and command.seat in (None, own):
        _come_back(draft, command, own)
    elif table.is_joinable:
        raise Refused("game_full", "table-full-for-now")
    else:
        raise Refused("game_full", "table-full")


def own_seat(table: Table, player: str) -> int | None:
    """The seat that a player had, if it is open or a stand-in sits in it."""
    own = (n for n, seat in enumerate(table.seats) if player in (seat.held_for, table.stand_in_for(n)))
    return next(own, None)


def _admit(table: Table, command: Join) -> None:
    if command.by in table.people:
        raise Refused("forbidden", "table-already-seated")
    if not table.takes_people_back:
        raise Refused("game_not_playing", "table-match-decided")
    member = table.member(command.by)
    invited = command.by == table.host or compare_digest(
        (command.invite or "").encode(), table.invite.encode()
    )
    if member and member.removed and not invited:
        raise Refused("forbidden", "table-removed")
    # Someone who left a waiting match asks for a match again, so that they wait at one table only.
    if table.setup.match and table.status == WAITING and not invited:
        raise Refused("forbidden", "table-match-only")
    own = own_seat(table, command.by)
    if table.setup.tournament and (own is None or command.seat not in (None, own)):
        raise Refused("forbidden", "table-tournament-only")
    belongs = (member and member.dealt_in) or own is not None
    if not (invited or belongs or table.setup.public):
        raise Refused(
            "forbidden", "table-old-invite" if _may_be_replaced(table, command) else "table-private"
        )
    if not member and len(table.roster) >= MAX_MEMBERS:
        raise Refused("too_large", "table-too-many-people", most=MAX_MEMBERS)


def _may_be_replaced(table: Table, command: Join) -> bool:
    """Earlier invites are not kept."""
    return bool(command.invite) and table.invite != table.setup.invite


def _sit_down(draft: Draft, command: Join, own: int | None) -> None:
    table = draft.table
    seats = table.open_seats if command.occupant.bot else table.free_seats
    if own is not None and table.seats[own].reserved:
        seats = [own]
    seat = _choose(table, seats, command.seat, own)
    draft.add(Seated(seat, *command.occupant))
    if command.salt:
        draft.add(Salted(seat, command.salt))
    begin_round_if_ready(draft)


def _reserve(draft: Draft, command: Join, own: int | None) -> None:
    if reservation_of(draft.table, command.by) is not None:
        raise Refused("forbidden", "table-already-reserved")
    seat = _choose(draft.table, draft.table.free_seats, command.seat, own)
    draft.add(Reserved(seat, command.occupant.name, command.by))


def _come_back(draft: Draft, command: Join, seat: int) -> None:
    before, player, name = draft.table, command.by, command.occupant.name
    draft.add(Returned(seat, name, player, _can_take_over(before, seat)))
    if (kept := reservation_of(before, player)) is not None:
        draft.add(ReservationEnded(kept, name, player, RETURNED))
    if (guest := draft.table.seats[seat].reserved) and guest.player:
        draft.add(ReservationEnded(seat, guest.name, guest.player, RETURNED))
        if draft.table.free_seats:
            draft.add(Reserved(draft.table.free_seats[0], guest.name, guest.player))
    # A host who was the last to leave had nobody to pass the role to.
    if before.deserted and before.host not in (None, player) and before.member(before.host or ""):
        draft.add(HostChanged(player, name))


def _can_take_over(table: Table, seat: int) -> bool:
    is_untouched = not table.seats[seat].stand_in_played and table.holds_cards(seat)
    return table.setup.edition >= 2 and table.dealt_to(seat).bot is not None and is_untouched


def _choose(table: Table, seats: list[int], wanted: int | None, own: int | None) -> int:
    """Unless they say otherwise, people get their old seat, or else one that nobody may come back to."""
    if not seats:
        raise Refused("game_full", "table-full")
    if wanted is None:
        return min(seats, key=lambda seat: (seat != own, table.seats[seat].held_for is not None))
    if wanted not in seats:
        raise Refused("game_full", "table-seat-taken", seat=wanted)
    return wanted

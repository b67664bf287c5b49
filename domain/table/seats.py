"""What the commands about seats share."""

from cardshed.domain.refusals import Refused
from cardshed.domain.table.commands import STAND_IN as STAND_IN
from cardshed.domain.table.state import Table


def require_host(table: Table, player: str | None, refusal: str) -> None:
    if player != table.host:
        raise Refused("forbidden", refusal)


def require_seat(seat: int | None) -> int:
    if seat is None:
        raise Refused("not_seated", "table-not-seated")
    return seat


def reservation_of(table: Table, player: str | None) -> int | None:
    kept = (n for n, seat in enumerate(table.seats) if seat.reserved and seat.reserved.player == player)
    return next(kept, None)

"""Talk at a table. It is no event of the game, so it has no version and is in no replay."""

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.seats import require_seat
from cardshed.domain.table.state import Table
from cardshed.domain.table.view import timestamp
from cardshed.service import clock
from cardshed.service.chat.store import KEPT, Line
from cardshed.service.games.store.appends import Retry
from cardshed.service.wiring import Services


def say(services: Services, table: Table, player: str, said: Json, retry: Retry | None) -> Json:
    seat = require_seat(table.seat_of(player))
    if said.get("text") and table.setup.is_among_strangers:
        raise Refused("forbidden", "chat-phrases-only")
    line = Line(clock.now(), player, table.seats[seat].name or "", seat, said.get("text"), said.get("phrase"))
    return _shown(*services.chat.add(table.id, line, retry))


def may_read(table: Table, player: str | None) -> bool:
    return player is not None and (player == table.host or table.seat_of(player) is not None)


def messages(
    services: Services, table: Table, player: str | None, after: int, count: int = KEPT
) -> list[Json]:
    if not may_read(table, player):
        raise Refused("not_seated", "chat-not-yours")
    lines = services.chat.after(table.id, after)
    speakers = services.players.many({line.player for _, line in lines})
    # A ban only hides lines, so that an unban can bring them back, under the name that the table then shows.
    return [
        _shown(id, line._replace(name=member.name) if (member := table.member(line.player)) else line)
        for id, line in lines
        if line.player in speakers and not speakers[line.player].banned
    ][:count]


def _shown(id: int, line: Line) -> Json:
    return {"id": str(id), **line._asdict(), "at": timestamp(line.at)}

"""Lists of games, newest first. They are derived from the streams and can be rebuilt.

Each shard has one sorted set whose members read `LIST/CURSOR`; a cursor is the creation time, then the id. When a game
is archived, its members become rows of `LISTINGS`.
"""

from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from itertools import chain, product

import sqlalchemy
from sqlalchemy import bindparam, select

from cardshed.domain.table.state import ABANDONED, FINISHED, WAITING, Table
from cardshed.service.database.connection import Database
from cardshed.service.database.tables import declare, key
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

LISTINGS = declare("listings", key("list"), key("cursor"), backed_up=False)
_WITH_GAMES_THAT_ARE_OVER = (
    *("player.", "visited.", "tournament.", "club."),
    *("public..", f"public.{FINISHED}.", f"public.{ABANDONED}."),
)
"""The other lists are read without the database, so that games go on while it is down."""
_TIME_DIGITS = 11


def public(status: str | None = None, game: str | None = None) -> str:
    return f"public.{status or ''}.{game or ''}"


def joinable(game: str | None = None) -> str:
    return f"joinable.{game or ''}"


def of_player(player: str, unfinished: bool = False) -> str:
    """All of a player's games, or those that are not over and that they still sit at, host or have reserved."""
    return f"{'unfinished' if unfinished else 'player'}.{player}"


def left_by(player: str) -> str:
    """The games that go on without a player who was dealt in."""
    return f"left.{player}"


def visited_by(player: str) -> str:
    """The games that hold a player's name although they are not among the player's own."""
    return f"visited.{player}"


def of_tournament(tournament: str, stage: int | None = None) -> str:
    return f"tournament.{tournament}.{stage or ''}"


def of_club(club: str, unfinished: bool = False) -> str:
    return f"{'in-club' if unfinished else 'club'}.{club}"


def waiting_matches(game: str, seats: int, style: str | None, rated: bool) -> str:
    return f"matches.{game}.{seats}.{style or ''}.{rated:d}"


def waiting_at(player: str) -> str:
    """The match that a player sits at and that has not been dealt."""
    return f"waiting.{player}"


def names(table: Table) -> set[str]:
    setup = table.setup
    if setup.importer:
        return {of_player(setup.importer)}
    found = _players_lists(table) | _public_lists(table)
    if setup.tournament:
        found |= {of_tournament(setup.tournament), of_tournament(setup.tournament, setup.stage)}
    if setup.club:
        found |= {of_club(setup.club), of_club(setup.club, unfinished=not table.is_over)}
    if setup.match and table.status == WAITING:
        found.add(waiting_matches(setup.game, setup.seats, setup.style, setup.rated))
        found.update(map(waiting_at, table.people))
    return found


def listed_at(table: Table) -> int:
    return table.setup.imported_at or table.created_at


def cursor(time: int, id: str) -> str:
    return f"{time:0{_TIME_DIGITS}x}{id}"


def members(table: Table | None) -> set[str]:
    return {f"{name}/{cursor(listed_at(table), table.id)}" for name in names(table)} if table else set()


def changes(before: Table | None, after: Table) -> list[str]:
    if before and before.seats is after.seats and (before.status, before.host) == (after.status, after.host):
        return []
    return difference(members(before), members(after))


def difference(old: set[str], new: set[str]) -> list[str]:
    """`+member` to add and `-member` to remove."""
    return [f"+{member}" for member in new - old] + [f"-{member}" for member in old - new]


def id_of(member: str) -> str:
    return member.rpartition("/")[2][_TIME_DIGITS:]


def _players_lists(table: Table) -> set[str]:
    guests = (seat.reserved.player for seat in table.seats if seat.reserved)
    present = {player for player in (table.host, *table.people, *guests) if player}
    dealt_in = {member.player for member in table.roster if member.player and member.dealt_in}
    named = {player for player in (table.setup.host, *(member.player for member in table.roster)) if player}
    names = {*map(of_player, present | dealt_in), *map(visited_by, named - present - dealt_in)}
    if not table.is_over:
        names |= {of_player(player, unfinished=True) for player in present} | {
            *map(left_by, dealt_in - present)
        }
    return names


def _public_lists(table: Table) -> set[str]:
    games = (None, table.setup.game) if table.setup.public else ()
    names = {public(status, game) for status in (None, table.status) for game in games}
    return names | {joinable(game) for game in games if table.is_joinable}


class Lists:
    """Tournaments are listed in the same way, with an index and a table of their own."""

    def __init__(
        self,
        redis: Client,
        database: Database,
        index: Callable[[str], str] = keys.index,
        listings: sqlalchemy.Table = LISTINGS,
    ) -> None:
        self._redis, self._database, self._index = redis, database, index
        self._page = (
            select(listings.c.cursor)
            .where(listings.c.list == bindparam("list"), listings.c.cursor < bindparam("below"))
            .order_by(listings.c.cursor.desc())
            .limit(bindparam("count"))
        )

    def page(
        self, names: str | Sequence[str], limit: int, cursor: str | None = None
    ) -> tuple[list[str], str | None]:
        """The ids of some games of one list or several, and the cursor of the next page."""
        names, below = [names] if isinstance(names, str) else names, cursor or "~"
        pipeline = self._redis.pipeline(transaction=False)
        for name, shard in product(names, keys.SHARDS):
            pipeline.zrevrangebylex(self._index(shard), f"({name}/{below}", f"[{name}/", 0, limit + 1)
        cursors = {member.decode().rpartition("/")[2] for member in chain(*pipeline.execute())}
        # After Redis, so that a game which is being archived is found in at least one of them.
        for name in names:
            if name.startswith(_WITH_GAMES_THAT_ARE_OVER):
                cursors.update(
                    row[0] for row in self._database.read(self._page, list=name, below=below, count=limit + 1)
                )
        found = nlargest(limit + 1, cursors)
        return [id_of(member) for member in found[:limit]], found[limit - 1] if len(found) > limit else None

    def every(self, names: str | Sequence[str]) -> Iterator[str]:
        ids, cursor = self.page(names, 100)
        yield from ids
        while cursor:
            ids, cursor = self.page(names, 100, cursor)
            yield from ids

    def count(self, name: str) -> int:
        """Of a list of games that are not over."""
        pipeline = self._redis.pipeline(transaction=False)
        for shard in keys.SHARDS:
            pipeline.zlexcount(self._index(shard), f"[{name}/", f"({name}/~")
        return sum(pipeline.execute())

"""Lists of games, newest first. They are derived from the streams and can be rebuilt.

Each shard has one sorted set whose members read `LIST/CURSOR`; a cursor is the creation time, then the id.
"""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import chain, product

from cardshed.domain.table.state import WAITING, Table
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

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


def waiting_matches(game: str, seats: int, style: str | None, rated: bool) -> str:
    return f"matches.{game}.{seats}.{style or ''}.{rated:d}"


def waiting_at(player: str) -> str:
    """The match that a player sits at and that has not been dealt."""
    return f"waiting.{player}"


def members(table: Table | None) -> set[str]:
    if table is None:
        return set()
    setup = table.setup
    names = {of_player(setup.importer)} if setup.importer else _players_lists(table) | _public_lists(table)
    if setup.match and table.status == WAITING:
        names.add(waiting_matches(setup.game, setup.seats, setup.style, setup.rated))
        names.update(map(waiting_at, table.people))
    return {f"{name}/{setup.imported_at or table.created_at:0{_TIME_DIGITS}x}{table.id}" for name in names}


def changes(before: Table | None, after: Table) -> list[str]:
    """`+member` to add and `-member` to remove."""
    if before and before.seats is after.seats and (before.status, before.host) == (after.status, after.host):
        return []
    old, new = members(before), members(after)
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
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    def page(
        self, names: str | Sequence[str], limit: int, cursor: str | None = None
    ) -> tuple[list[str], str | None]:
        """The ids of some games of one list or several, and the cursor of the next page."""
        pipeline = self._redis.pipeline(transaction=False)
        for name, shard in product([names] if isinstance(names, str) else names, keys.SHARDS):
            pipeline.zrevrangebylex(keys.index(shard), f"({name}/{cursor or '~'}", f"[{name}/", 0, limit + 1)
        found = nlargest(
            limit + 1, {member.decode().rpartition("/")[2] for member in chain(*pipeline.execute())}
        )
        return [id_of(member) for member in found[:limit]], found[limit - 1] if len(found) > limit else None

    def every(self, names: str | Sequence[str]) -> Iterator[str]:
        ids, cursor = self.page(names, 100)
        yield from ids
        while cursor:
            ids, cursor = self.page(names, 100, cursor)
            yield from ids

    def count(self, name: str) -> int:
        pipeline = self._redis.pipeline(transaction=False)
        for shard in keys.SHARDS:
            pipeline.zlexcount(keys.index(shard), f"[{name}/", f"({name}/~")
        return sum(pipeline.execute())

"""The ladder as format 2 kept it, in Redis. It is only read: for answers until it has been moved, and to move it."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

import msgpack
from more_itertools import chunked

from cardshed.domain.rulesets import RULESETS
from cardshed.service.database.connection import Database
from cardshed.service.ladder import results
from cardshed.service.ladder.projections.ratings import Change
from cardshed.service.ladder.rating import Rating
from cardshed.service.ladder.records import Records
from cardshed.service.ladder.results import Result
from cardshed.service.outages import DatabaseDown
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_DIGITS = 15
"""A stored result starts with its number."""
_PAGE = 500


class OldLadder:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self.records = Records(
            self._results, self._history, self._stats, self._ratings, self._changes, self._board, self._levels
        )

    def is_complete(self) -> bool:
        """False for a store of format 1, whose games have no results."""
        return bool(self._redis.exists(keys.of_format_2("complete")))

    def copy_to(self, database: Database) -> Iterator[None]:
        names = self._redis.scan_iter(keys.of_format_2("result:*"), count=1_000)
        for page in chunked(names, _PAGE):
            found = [
                (keys.last_part(name), one)
                for name, one in zip(page, self._redis.mget(page), strict=True)
                if one
            ]
            with database.writing() as transaction:
                results.write(transaction, [((int(one[:_DIGITS]), id), one[_DIGITS:]) for id, one in found])
            yield

    def _results(self, ids: Sequence[str]) -> list[Result]:
        stored = self._get("MGET", *(keys.of_format_2(f"result:{id}") for id in ids)) if ids else []
        return [Result.unpack(packed[_DIGITS:]) for packed in stored if packed]

    def _history(self, player: str, game: str, count: int, below: str) -> list[str]:
        """It lies in sorted chunks. Each but the newest is named after its last entry, which is listed as a bound."""
        name, found = f"{player}.{game}", list[str]()
        bounds = [bound.hex() for bound in self._value("history", f"{name} bounds") or []]
        chunks = [*(f"{name} {bound}" for bound in bounds), name][: bisect_left(bounds, below) + 1]
        while chunks and len(found) < count:
            entries = reversed(self._value("history", chunks.pop()) or [])
            found += (entry for entry in map(bytes.hex, entries) if entry < below)
        return found[:count]

    def _stats(self, player: str) -> Mapping[str, Sequence[int]]:
        return self._value("stats", player) or {}

    def _ratings(self, players: Sequence[str]) -> dict[tuple[str, str], Rating]:
        wanted = list(product(players, RULESETS))
        stored = self._values("ratings", [f"rating {game} {player}" for player, game in wanted])
        return {whose: Rating(*one) for whose, one in zip(wanted, stored, strict=True) if one}

    def _changes(self, player: str, ids: Sequence[str]) -> dict[str, Change]:
        stored = self._values("ratings", [f"change {id} {player}" for id in ids])
        return {id: Change(*one) for id, one in zip(ids, stored, strict=True) if one}

    def _board(self, game: str, kind: str, count: int, below: str) -> list[str]:
        key, name = keys.of_format_2("shelf:ratings:lists"), f"{game}.{kind}/"
        members = self._get("ZREVRANGEBYLEX", key, f"({name}{below}", f"[{name}", "LIMIT", 0, count)
        return [member.decode().removeprefix(name) for member in members]

    def _levels(self, game: str) -> Mapping[str, int]:
        return self._value("ratings", f"levels {game}") or {}

    def _value(self, projection: str, name: str) -> Any:
        return self._values(projection, [name])[0]

    def _values(self, projection: str, names: Sequence[str]) -> list[Any]:
        stored = self._get("HMGET", keys.of_format_2(f"shelf:{projection}:values"), *names) if names else []
        return [packed and msgpack.unpackb(packed) for packed in stored]

    def _get(self, *command: str | int) -> Any:
        if not self.is_complete():  # no answer is better than "you have never played"
            raise DatabaseDown("database-filling")
        return self._redis.execute_command(*command)

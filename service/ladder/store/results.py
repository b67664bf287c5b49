"""The result of each game. Results outlive their games, so they are primary data: written once, and never dropped.

Each starts with a number, given when it was written. The numbers fix the order in which results are folded.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

import msgpack

from cardshed.service.games.summary import Summary
from cardshed.service.ladder.store import key
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_ORDER, _COMPLETE = key("order"), key("complete")
keys.leave_out_of_backups(_ORDER, _COMPLETE)
_DIGITS = 15
_PAGE = 256
# A number is at least the time, so that results from two stores can be merged.
_ADD = """
local last = redis.call('ZREVRANGE', KEYS[1], 0, 0)[1]
local number = math.max(tonumber(ARGV[1]), last and tonumber(string.sub(last, 1, 15)) or 0)
for i = 2, #KEYS do
  number = number + 1
  local digits = string.format('%015.0f', number)
  if redis.call('SET', KEYS[i], digits .. ARGV[2 * i - 1], 'NX') then
    redis.call('ZADD', KEYS[1], 0, digits .. ARGV[2 * i - 2])
  end
end
"""


class Result(NamedTuple):
    summary: Summary
    anchors: Mapping[str, int]
    """In a rated game, what each level was rated then. A later fit must not change what this game was worth."""
    kinds: Mapping[str, str]
    """In a rated game, each player's kind."""


class Results:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._add = redis.register_script(_ADD)

    def add(self, results: Sequence[Result], now: int) -> None:
        """A game that has a result keeps it."""
        if results:
            ids = [result.summary.game_id for result in results]
            pairs = zip(ids, map(msgpack.packb, results), strict=True)
            self._add([_ORDER, *map(_key, ids)], [now, *chain(*pairs)])

    def get(self, ids: Sequence[str]) -> list[Result]:
        stored = self._redis.mget(list(map(_key, ids))) if ids else []
        return [_unpack(packed) for packed in stored if packed]

    def after(self, position: bytes) -> tuple[list[Result], bytes, bool]:
        """A page of results in their fixed order, the position after it, and whether more may follow."""
        members = self._redis.zrangebylex(_ORDER, b"(" + position, "+", 0, _PAGE)
        results = self.get([member[_DIGITS:].decode() for member in members])
        return results, members[-1] if members else position, len(members) == _PAGE

    def reorder(self) -> Iterator[None]:
        """Build their order anew from their numbers, yielding between the steps."""
        found = self._redis.scan_iter(_key("*"), count=1_000)
        while page := list(islice(found, _PAGE)):
            pairs = zip(page, self._redis.mget(page), strict=True)
            self._redis.zadd(
                _ORDER, {packed[:_DIGITS].decode() + keys.last_part(name): 0 for name, packed in pairs}
            )
            yield

    def are_complete(self) -> bool:
        """False for a store that an older release wrote, until its games have been gone through."""
        return bool(self._redis.exists(_COMPLETE))

    def mark_complete(self) -> None:
        self._redis.set(_COMPLETE, 1)


def _key(id: str) -> str:
    return key(f"result:{id}")


def _unpack(packed: bytes) -> Result:
    summary, *rest = msgpack.unpackb(packed[_DIGITS:], use_list=False)
    return Result(Summary.read(summary), *rest)

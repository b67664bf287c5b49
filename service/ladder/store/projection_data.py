"""Where a projection keeps its data: values by name, and sorted lists. It can all be rebuilt from the results."""

import secrets
from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import chain
from typing import Any

import msgpack

from cardshed.service.ladder.store import key
from cardshed.service.ladder.store.steps import Steps, Write
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

keys.leave_out_of_backups(key("shelf:*"))
_SPARE_SECONDS = 3_600
_REPLACE = """
redis.call('UNLINK', KEYS[3], KEYS[4])
for i = 1, 2 do
  if redis.call('EXISTS', KEYS[i]) == 1 then
    redis.call('RENAME', KEYS[i], KEYS[i + 2])
    redis.call('PERSIST', KEYS[i + 2])
  end
end
"""


class ProjectionData:
    def __init__(self, redis: Client, steps: Steps, name: str, build: str = "") -> None:
        self._redis, self._steps, self._name, self._build = redis, steps, name, build
        self._values, self._lists = key(f"shelf:{name}{build}:values"), key(f"shelf:{name}{build}:lists")

    def get(self, names: Sequence[str]) -> list[Any]:
        """None for each that has no value."""
        stored = self._redis.hmget(self._values, names) if names else []
        return [packed and msgpack.unpackb(packed) for packed in stored]

    def page(self, lists: Iterable[str], count: int, cursor: str | None = None) -> list[str]:
        """The greatest members of some lists that are below a cursor."""
        pipeline = self._redis.pipeline(transaction=False)
        for name in lists:
            pipeline.zrevrangebylex(self._lists, f"({name}/{cursor or '~'}", f"[{name}/", 0, count)
        return nlargest(count, (member.decode().rpartition("/")[2] for member in chain(*pipeline.execute())))

    def draft(self) -> "Draft":
        return Draft(self, self._steps.position(self._values))

    def save(self, draft: "Draft", position: bytes) -> bool:
        """False if another worker has changed the data since the draft was begun."""
        writes = [
            Write("HSET", self._values, (name, msgpack.packb(value))) for name, value in draft.changed.items()
        ]
        writes += [
            Write("ZADD", self._lists, (0, member)) if listed else Write("ZREM", self._lists, (member,))
            for member, listed in draft.listed.items()
        ]
        if self._build:  # a rebuild that is cut short leaves nothing behind
            writes += [Write("EXPIRE", name, (_SPARE_SECONDS,)) for name in (self._values, self._lists)]
        # The mark names the build too, so that a draft of the old data cannot be saved on rebuilt data.
        build = self._build.encode() or draft.mark.partition(b" ")[0]
        return self._steps.take(self._values, draft.mark, build + b" " + position, writes)

    def spare(self) -> "ProjectionData":
        """An empty one to rebuild on, while this one is still read and written."""
        return ProjectionData(self._redis, self._steps, self._name, f"-{secrets.token_hex(4)}")

    def replace_with(self, spare: "ProjectionData") -> None:
        self._redis.eval(_REPLACE, 4, spare._values, spare._lists, self._values, self._lists)


class Draft:
    """A projection's data with changes that are not saved yet."""

    def __init__(self, data: ProjectionData, mark: bytes) -> None:
        self._data = data
        self._known: dict[str, Any] = {}
        self.mark = mark
        self.position = mark.partition(b" ")[2]
        self.changed: dict[str, Any] = {}
        self.listed: dict[str, bool] = {}

    def load(self, names: Iterable[str]) -> None:
        """Fetch many values in one round trip, ahead of `get`."""
        missing = list(set(names) - self._known.keys())
        self._known.update(zip(missing, self._data.get(missing), strict=True))

    def get(self, name: str, default: Any) -> Any:
        if name not in self._known:
            self.load([name])
        return default if self._known[name] is None else self._known[name]

    def put(self, name: str, value: Any) -> None:
        self._known[name] = self.changed[name] = value

    def add(self, list: str, member: str) -> None:
        self.listed[f"{list}/{member}"] = True

    def remove(self, list: str, member: str) -> None:
        self.listed[f"{list}/{member}"] = False

"""Copying a key of any type to JSON records and back.

A record is one page: `{key, type, after, items, last}`. The last may have `milliseconds` to live, and a stream's
consumer `groups`. Bytes that are not UTF-8 are written as lone surrogates, which JSON can escape.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count, islice, takewhile
from typing import Any

from cardshed.domain.moves import Json
from cardshed.service.redis import drafts
from cardshed.service.redis.connection import Client

_PAGE = 500
# A stored key gives way only while it has the length at which it was found to be a tail.
_PUBLISH = f"""{drafts.IF_WHOLE}
local key, milliseconds, tail = KEYS[2], ARGV[3], tonumber(ARGV[4])
if tail > 0 and redis.call(ARGV[1], key) == tail then redis.call('UNLINK', key) end
if redis.call('RENAMENX', draft, key) == 0 then return redis.call('UNLINK', draft) end
if milliseconds == '' then return redis.call('PERSIST', key) end
return redis.call('PEXPIRE', key, milliseconds)
"""


def records(redis: Client, key: str) -> Iterator[Json]:
    type, milliseconds = redis.pipeline(transaction=False).type(key).pttl(key).execute()
    if type == b"none":  # it has expired since the scan
        return
    head = {"key": key, "type": type.decode()}
    items, after = map(_as_json, _READ[type.decode()](redis, key)), 0
    while len(page := list(islice(items, _PAGE))) == _PAGE:
        yield head | {"after": after, "items": page, "last": False}
        after += _PAGE
    last = head | {"after": after, "items": page, "last": True}
    if milliseconds >= 0:
        last["milliseconds"] = max(1, milliseconds)
    if type == b"stream":
        last["groups"] = _as_json(list(_groups(redis, key)))
    if after or page or last.get("groups"):
        yield last


def restore(redis: Client, pages: Iterable[Json], last: Json) -> None:
    """Write a key from all its records, which are read several times. It never replaces a whole one."""
    key, type, milliseconds = last["key"], last["type"], last.get("milliseconds")
    if milliseconds is not None and not (isinstance(milliseconds, int) and milliseconds > 0):
        raise ValueError("not a time to live")
    if type == "string":
        (value,) = _as_bytes(last["items"])
        redis.set(key, value, px=milliseconds, nx=True)
        return
    for attempt in drafts.tries():
        with attempt:
            draft = drafts.Draft(redis, key, type)
            for page in pages:
                items, groups = _as_bytes(page["items"]), _as_bytes(page.get("groups", []))
                draft.write(
                    [_WRITE[type](draft.key, item) for item in items]
                    + [("XGROUP", "CREATE", draft.key, *group, "MKSTREAM") for group in groups]
                )
            draft.run(_PUBLISH, [key], [milliseconds or "", _length_of_tail(redis, pages, last)])
            return


def _length_of_tail(redis: Client, pages: Iterable[Json], last: Json) -> int:
    """Zero, unless the stored key is exactly the later pages, as an earlier release's paused import left it."""
    key, type = last["key"], last["type"]
    if not last["after"] or redis.type(key).decode() != type:
        return 0
    length: int = redis.execute_command(drafts.LENGTH_COMMANDS[type], key)
    missing = last["after"] + len(last["items"]) - length
    if missing <= 0 or missing % _PAGE:
        return 0
    tail = (item for page in pages if page["after"] >= missing for item in page["items"])
    return length if _checksum(tail) == _checksum(map(_as_json, _READ[type](redis, key))) else 0


def _checksum(items: Iterable[Any]) -> int:
    """The same in any order, since a scan has none."""
    return sum(hash(repr(item)) for item in items)


def _list_items(redis: Client, key: str) -> Iterator[bytes]:
    for page in takewhile(bool, (redis.lrange(key, start, start + _PAGE - 1) for start in count(0, _PAGE))):
        yield from page


def _stream_items(redis: Client, key: str) -> Iterator[Any]:
    start = b"-"
    while page := redis.xrange(key, start, count=_PAGE):
        yield from ((id, list(fields.items())) for id, fields in page)
        start = b"(" + page[-1][0]


def _groups(redis: Client, key: str) -> Iterator[tuple[bytes, bytes]]:
    """Each group goes on from before its oldest unconfirmed entry, so that entry is delivered again."""
    for group in redis.xinfo_groups(key):
        position = group["last-delivered-id"]
        if group["pending"]:
            before = redis.xrevrange(key, b"(" + redis.xpending(key, group["name"])["min"], count=1)
            position = before[0][0] if before else b"0"
        yield group["name"], position


_READ: dict[str, Callable[[Client, str], Iterator[Any]]] = {
    "string": lambda redis, key: (value for value in [redis.get(key)] if value is not None),
    "hash": lambda redis, key: redis.hscan_iter(key, count=_PAGE),
    "set": lambda redis, key: redis.sscan_iter(key, count=_PAGE),
    "zset": lambda redis, key: redis.zscan_iter(key, count=_PAGE, score_cast_func=bytes),
    "list": _list_items,
    "stream": _stream_items,
}
_WRITE: dict[str, Callable[[str, Any], tuple[Any, ...]]] = {
    "hash": lambda key, pair: ("HSET", key, *pair),
    "set": lambda key, member: ("SADD", key, member),
    "zset": lambda key, pair: ("ZADD", key, *reversed(pair)),
    "list": lambda key, value: ("RPUSH", key, value),
    "stream": lambda key, entry: ("XADD", key, entry[0], *chain(*entry[1])),
}


def _as_json(value: Any) -> Any:
    return value.decode(errors="surrogateescape") if isinstance(value, bytes) else list(map(_as_json, value))


def _as_bytes(value: Any) -> Any:
    if isinstance(value, str):
        return value.encode(errors="surrogateescape")
    if isinstance(value, list | tuple):
        return list(map(_as_bytes, value))
    raise TypeError("not a stored value")

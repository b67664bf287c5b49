"""Copying a key of any type to JSON records and back.

A record is one page: `{key, type, after, items, last}`. The last may have `milliseconds` to live, and a stream's
consumer `groups`. Bytes that are not UTF-8 are written as lone surrogates, which JSON can escape.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count, islice, takewhile
from typing import Any

from domain.moves import Json
from service.store import keys
from service.store.connection import Client

_PAGE = 500
_STAGED_SECONDS = 60
"""From its latest page. What a killed process leaves may hold the name of a player who is then deleted."""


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


def restore(redis: Client, record: Json) -> None:
    """Write a page. The key shows only once it is whole, and never replaces one that is stored."""
    key, milliseconds = record["key"], record.get("milliseconds")
    if milliseconds is not None and not (isinstance(milliseconds, int) and milliseconds > 0):
        raise ValueError("not a time to live")
    if record["type"] == "string":
        (value,) = _as_bytes(record["items"])
        redis.set(key, value, px=milliseconds, nx=True)
        return
    write = _WRITE[record["type"]]
    with staging(redis, key) as (pipeline, staged):
        if record["after"] == 0:
            pipeline.delete(staged)
        for item in record["items"]:
            write(pipeline, staged, _as_bytes(item))
        for name, position in _as_bytes(record.get("groups", [])):
            pipeline.xgroup_create(staged, name, position, mkstream=True)
    if record["last"]:
        publish(redis, key, milliseconds)


@contextmanager
def staging(redis: Client, key: str) -> Iterator[tuple[Any, str]]:
    """A pipeline, and another name to build a key under, so that one cut short never shows."""
    pipeline = redis.pipeline(transaction=False)
    yield pipeline, keys.staged(key)
    pipeline.expire(keys.staged(key), _STAGED_SECONDS)
    pipeline.execute()


def publish(redis: Client, key: str, milliseconds: int | None = None) -> None:
    redis.eval(_PUBLISH, 2, keys.staged(key), key, milliseconds or "")


_PUBLISH = """
if redis.call('RENAMENX', KEYS[1], KEYS[2]) == 0 then return redis.call('DEL', KEYS[1]) end
if ARGV[1] == '' then redis.call('PERSIST', KEYS[2]) else redis.call('PEXPIRE', KEYS[2], ARGV[1]) end
"""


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
_WRITE: dict[str, Callable[[Any, str, Any], object]] = {
    "hash": lambda pipeline, key, pair: pipeline.hset(key, mapping=dict([pair])),
    "set": lambda pipeline, key, member: pipeline.sadd(key, member),
    "zset": lambda pipeline, key, pair: pipeline.zadd(key, dict([pair])),
    "list": lambda pipeline, key, value: pipeline.rpush(key, value),
    "stream": lambda pipeline, key, entry: pipeline.xadd(key, dict(entry[1]), id=entry[0]),
}


def _as_json(value: Any) -> Any:
    return value.decode(errors="surrogateescape") if isinstance(value, bytes) else list(map(_as_json, value))


def _as_bytes(value: Any) -> Any:
    if isinstance(value, str):
        return value.encode(errors="surrogateescape")
    if isinstance(value, list | tuple):
        return list(map(_as_bytes, value))
    raise TypeError("not a stored value")

"""Loading a dump of Redis's keys, with none of the code that the dump is there to test."""

import base64
import json

import msgpack


def load(redis, file):
    pipeline = redis.pipeline(transaction=False)
    for line in file.read_bytes().splitlines():
        record = json.loads(line)
        key, value = _as_bytes(record["key"]), _as_bytes(record["value"])
        match record["type"]:
            case "string":
                pipeline.set(key, value)
            case "hash":
                pipeline.hset(key, mapping=dict(value))
            case "set":
                pipeline.sadd(key, *value)
            case "zset":
                pipeline.zadd(key, dict(value))
            case "list":
                pipeline.rpush(key, *value)
            case "stream":
                _add_stream(pipeline, key, value, record["last_id"], record.get("groups", ()))
        if "milliseconds" in record:
            pipeline.pexpire(key, record["milliseconds"])
    pipeline.execute()


def add_record_of_format_1(redis, record):
    """A game's entries or a player from a backup, as that format stored them."""
    if id := record.get("game"):
        for version, format, values in record["entries"]:
            redis.xadd(f"cardshed:{{{id[0]}}}:game:{id}", {format: msgpack.packb(values)}, id=f"{version}-0")
    elif "player" in record:
        redis.hset(f"cardshed:player:{record['player']}", mapping=record["fields"])


def _add_stream(pipeline, key, entries, last_id, groups):
    for id, fields in entries:
        pipeline.xadd(key, dict(fields), id=id)
    if not entries or entries[-1][0] != last_id.encode():  # a stream remembers an id that was removed
        pipeline.xadd(key, {"": ""}, id=last_id).xdel(key, last_id)
    for name, position in groups:
        pipeline.xgroup_create(key, name, position)


def _as_bytes(value):
    if isinstance(value, list):
        return list(map(_as_bytes, value))
    return value.encode() if isinstance(value, str) else base64.b64decode(value["base64"])

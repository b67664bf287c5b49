"""The names of all keys.

A game's stream and its shard's due set, index and retry keys share a hash tag, so one script can write them
all on Redis Cluster too. A game's shard is the first digit of its id.
"""

SHARDS = "0123456789abcdef"
WAKE_UPS = "cardshed:wake-ups"
HEARTBEAT = "cardshed:pulse"
COUNTERS = "cardshed:counters"
STREAMS = "cardshed:streams"


def game(id: str) -> str:
    return f"cardshed:{{{id[0]}}}:game:{id}"


def restoring(id: str) -> str:
    return f"cardshed:{{{id[0]}}}:restoring:{id}"


def due(shard: str) -> str:
    return f"cardshed:{{{shard}}}:due"


def index(shard: str) -> str:
    return f"cardshed:{{{shard}}}:index"


def retry(shard: str, digest: str) -> str:
    return f"cardshed:{{{shard}}}:retry:{digest}"


def review(id: str, round: int) -> str:
    return f"cardshed:{{{id[0]}}}:review:{id}:{round}"


def hint(id: str, player: str, version: int) -> str:
    return f"cardshed:{{{id[0]}}}:hint:{id}:{player}:{version}"


def player(id: str) -> str:
    return f"cardshed:player:{id}"


def rate(name: str, who: str) -> str:
    return f"cardshed:rate:{name}:{who}"


def every(kind: str) -> str:
    """A pattern for all sharded keys of a kind."""
    return f"cardshed:{{?}}:{kind}:*"


def last_part(key: bytes) -> str:
    return key.decode().rpartition(":")[2]

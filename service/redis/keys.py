"""The names of the keys that games and the server itself use. Each starts with `PREFIX`.

A game's stream and its shard's due set, index and retry keys share a hash tag, so one script can write them
all on Redis Cluster too. A game's shard is the first digit of its id.

A backup takes every key with the prefix, wherever it is named, unless its kind is given to `leave_out_of_backups`.
"""

from fnmatch import fnmatchcase

PREFIX = "cardshed:"
SHARDS = "0123456789abcdef"
WAKE_UPS = "cardshed:wake-ups"
FEED_WAKE_UPS = "cardshed:feed"
HEARTBEAT = "cardshed:pulse"
COUNTERS = "cardshed:counters"
STREAMS = "cardshed:streams"
RETENTION = "cardshed:retention"
DELETIONS = "cardshed:deletions"
PAIR = "cardshed:database"
_LEFT_OUT: set[str] = set()


def game(id: str) -> str:
    return f"cardshed:{{{id[0]}}}:game:{id}"


def staged(key: str) -> str:
    """Where a key is built before it gets its name. The two share a slot."""
    tag = key.partition("{")[2].partition("}")[0] or key
    return f"cardshed:{{{tag}}}:restoring:{key}"


def due(shard: str) -> str:
    return f"cardshed:{{{shard}}}:due"


def finished(shard: str) -> str:
    return f"cardshed:{{{shard}}}:finished"


def tournament(id: str) -> str:
    return f"cardshed:{{{id[0]}}}:tournament:{id}"


def tournaments_due(shard: str) -> str:
    return f"cardshed:{{{shard}}}:tournaments-due"


def tournament_index(shard: str) -> str:
    return f"cardshed:{{{shard}}}:tournament-index"


def pending(kind: str) -> str:
    return f"cardshed:pending:{kind}"


def index(shard: str) -> str:
    return f"cardshed:{{{shard}}}:index"


def retry(shard: str, digest: str) -> str:
    return f"cardshed:{{{shard}}}:retry:{digest}"


def review(id: str, round: int) -> str:
    return f"cardshed:{{{id[0]}}}:review:{id}:{round}"


def is_review(key: bytes) -> bool:
    return key.startswith(PREFIX.encode()) and b"}:review:" in key


def hint(id: str, player: str, version: int) -> str:
    return f"cardshed:{{{id[0]}}}:hint:{id}:{player}:{version}"


def chat(id: str) -> str:
    return f"cardshed:{{{id[0]}}}:chat:{id}"


def code(hash: str) -> str:
    return f"cardshed:code:{hash}"


def player(id: str) -> str:
    return f"cardshed:player:{id}"


def usage(id: str) -> str:
    return f"cardshed:{{{id[0]}}}:usage:{id}"


def unfinished(address: str) -> str:
    return f"cardshed:unfinished:{address}"


def rate(limit: str, who: str) -> str:
    """All share a slot, so that one script can charge an address and a player."""
    return f"cardshed:rate:{{rates}}:{limit}:{who}"


def last_batch(process: str) -> str:
    """Its hash tag is the counters' whole name, which puts the two in one slot."""
    return f"cardshed:{{{COUNTERS}}}:batch:{process}"


def of_format_2(name: str) -> str:
    """Where that format kept results, their projections, feeds and webhooks."""
    return f"cardshed:{{ladder}}:{name}"


def every(kind: str) -> str:
    """A pattern for all sharded keys of a kind."""
    return f"cardshed:{{?}}:{kind}:*"


def last_part(key: bytes) -> str:
    return key.decode().rpartition(":")[2]


def leave_out_of_backups(*patterns: str) -> None:
    """Declare, beside their names, kinds of keys that are transient or can be rebuilt. `*` and `?` are wildcards."""
    _LEFT_OUT.update(patterns)


def is_backed_up(key: str) -> bool:
    return not any(fnmatchcase(key, pattern) for pattern in _LEFT_OUT)


leave_out_of_backups(HEARTBEAT, COUNTERS, STREAMS, last_batch("*"), "cardshed:{*}:restoring:*")
leave_out_of_backups("cardshed:rate:*", "cardshed:queue:*", "cardshed:share:*", pending("*"), code("*"))
leave_out_of_backups("cardshed:line:*")  # these and the next are of earlier formats
leave_out_of_backups(*map(of_format_2, ("shelf:*", "order", "complete", "matchmaker", "webhooks-pause")))
leave_out_of_backups(every("usage"), unfinished("*"))
leave_out_of_backups(tournaments_due("?"), tournament_index("?"))
leave_out_of_backups(PAIR, due("?"), finished("?"), index("?"), every("review"), every("hint"))

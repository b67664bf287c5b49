"""What the tests of people share."""

import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

from sqlalchemy import select

from cardshed.service.admin import upgrades
from cardshed.service.database.connection import Database
from cardshed.service.database.tables import METADATA
from cardshed.service.deletion import passes
from cardshed.service.games.store.entries import PACK
from cardshed.service.redis import keys
from cardshed.service.schedule.jobs import Kind
from tests.ladder.club import pass_on
from tests.support.api import at, ok

ME = "/v1/players/me"


def standings(view):
    return {row["name"]: (row["score"], row["wins"], row["left"]) for row in view["standings"]}


def ids(caller, path, **query):
    return [view["id"] for view in ok(caller.get(path, **query))["items"]]


def say(caller, game, text=None, **more):
    return caller.post(at(game, "chat"), {"text": text}, **more)


def heard(caller, game):
    return [line["text"] or line["phrase"] for line in ok(caller.get(at(game, "chat")))["items"]]


def let_pass(shed, seconds):
    shed.wait(seconds)
    shed.work()


def finish_deletions(shed):
    """The pass that follows the request, and the last one."""
    list(upgrades.upgrade(shed.worker))
    for seconds in (0, passes.SETTLING / 1_000):
        shed.wait(seconds)
        shed.chores.queue_due(Kind.DELETIONS)
        shed.work()
    pass_on(shed)


def keys_holding(redis, text):
    """Keys of any type, and the rows of this Redis's database. A game's rows count as its key. Packs are opened."""
    found = {
        key for key in redis.scan_iter() if any(text.encode() in part for part in (key, *_parts(redis, key)))
    }
    with closing(Database(redis.database_url)) as database:
        for name, table in METADATA.tables.items():
            for row in database.read(select(table)):
                values = [zlib.decompress(row.pack)] if name == "packs" else row
                if any(
                    text.encode() in (one if isinstance(one, bytes) else str(one).encode()) for one in values
                ):
                    found.add((keys.game(row.game_id) if name == "packs" else f"{name} {row[0]}").encode())
    return sorted(found)


def _parts(redis, key):
    match redis.type(key):
        case b"string":
            return [redis.get(key)]
        case b"hash":
            return [b"%b %b" % pair for pair in redis.hgetall(key).items()]
        case b"list":
            return redis.lrange(key, 0, -1)
        case b"set":
            return redis.smembers(key)
        case b"zset":
            return redis.zrange(key, 0, -1)
    fields = (field for _, entry in redis.xrange(key) for field in entry.items())
    return [zlib.decompress(value) if name == PACK else value for name, value in fields]


def race(action, entrants):
    """What each gets when all act at once."""
    start = Barrier(len(entrants))

    def run(entrant):
        start.wait()
        return action(entrant)

    with ThreadPoolExecutor(len(entrants)) as threads:
        return list(threads.map(run, entrants))


def ban(services, player):
    services.deletion.set_banned(player, True)


def unban(services, player):
    services.deletion.set_banned(player, False)

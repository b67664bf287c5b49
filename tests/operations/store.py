"""The store without HTTP."""

import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, field

from cardshed.domain.table.commands import Close, Occupant
from cardshed.domain.table.events import Created
from cardshed.service.database import pairing
from cardshed.service.games.store import appends
from cardshed.service.games.store.appends import new_game_id
from cardshed.service.games.store.retries import Retry
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis import keys
from cardshed.service.redis.batching import BatchedScript
from cardshed.service.redis.connection import connect
from cardshed.service.settings import Settings
from cardshed.service.wiring import Services
from tests.support import databases
from tests.support.processes import eventually


def process(url, database_url=None):
    """By default on the database that `store_flags` names. The two are paired by a launcher, or by `paired`."""
    return Services(Settings(url, database_url or databases.url_for(url)), connect(url, timeout=60))


def paired(url):
    services = process(url)
    pairing.open_pair(services.database, services.redis)
    return services


def new_game(services, shard=None, closed=False):
    """It is created with an idempotency key, so that its append names a key that does not exist yet."""
    retry = Retry.of("p0", "games", new_game_id(), None)
    retry = retry._replace(key=(shard or retry.key[0]) + retry.key[1:])
    setup = Created(new_game_id(retry), "tienlen", {}, 2, "p0", "invite")
    id = services.games.create(setup, [Occupant("North", "p0"), None], retry).table.id
    if closed:
        services.games.run(id, lambda _: Close("p0"))
    return id


def archive_now(redis):
    """Have a real server's workers archive the games that are over, without their two minutes' wait."""

    def hurry():
        waiting = [(key, id) for key in map(keys.finished, keys.SHARDS) for id in redis.zrange(key, 0, -1)]
        for key, id in waiting:
            redis.zadd(key, {id: 0}, xx=True)
        time.sleep(0.2)
        return waiting

    ids = [id.decode() for _, id in hurry()]
    eventually(lambda: not hurry())
    assert ids
    assert not any(redis.exists(keys.game(id)) for id in ids)


@dataclass
class Load:
    acknowledged: list = field(default_factory=list)
    failures: list = field(default_factory=list)


@contextmanager
def under_load(url, batched=False):
    """Two processes' worth of callers create games without pause. One may batch its appends, as the API does."""
    load, enough = Load(), threading.Event()

    def create_games(services):
        while not enough.is_set():
            try:
                load.acknowledged.append(new_game(services))
            except Exception as error:
                load.failures.append(error)
                enough.wait(0.02)

    processes = [process(url), process(url)]
    if batched:
        processes[0].appends.run = BatchedScript(processes[0].redis, appends.SCRIPT)
    threads = [threading.Thread(target=create_games, args=(services,)) for services in processes]
    for thread in threads:
        thread.start()
    try:
        yield load
    finally:
        enough.set()
        for thread in threads:
            thread.join()
    assert all(isinstance(error, UNAVAILABLE) for error in load.failures), load.failures

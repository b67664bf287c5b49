"""A small deployment on loopback, and what can go wrong with it."""

import socket
import sqlite3
import subprocess
import threading
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain

import psutil
from redis import RedisError

from cardshed.launch import workers
from cardshed.service import clock
from cardshed.service.database.connection import PATIENT, Database
from cardshed.service.games.store.archive import Archive
from cardshed.service.redis import keys
from tests.ladder.receiver import receiving
from tests.support.postgresql import PostgresServer
from tests.support.processes import CARDSHED, RedisServer, Server, Workers

ARCHIVE_AFTER = 2_000


class LossyLine:
    """A way to Redis on which, for a while, commands arrive and their replies do not."""

    def __init__(self, redis_port):
        self.dropping = False
        self._target = ("127.0.0.1", redis_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._connect, args=(client,), daemon=True).start()

    def _connect(self, client):
        with client, suppress(OSError), socket.create_connection(self._target) as redis:
            for end in (client, redis):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._carry, args=(client, redis, False), daemon=True).start()
            self._carry(redis, client, True)

    def _carry(self, source, sink, replies):
        with suppress(OSError):
            while (data := source.recv(65_536)) and not (replies and self.dropping):
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


class Site(ExitStack):
    """Two API processes and two workers, one of each behind the lossy line, a database and a webhook's receiver."""

    def start(self, folder, database):
        self._file = folder / "cardshed.sqlite3"
        self._postgresql = database == "postgresql" and self.enter_context(PostgresServer(folder / database))
        self._database_url = self._postgresql.url if self._postgresql else f"sqlite:///{self._file}"
        self.redis = self.enter_context(RedisServer(folder / "redis"))
        self.line = LossyLine(self.redis.port)
        self.callback(self.line.close)
        stores = list(enumerate(map(self._flags, [self.redis.url, self.line.url])))
        webhook, self.received = self.enter_context(receiving())
        self.workers = [
            self.enter_context(Workers(folder / f"workers{n}", *flags, *webhook)) for n, flags in stores
        ]
        self.apis = [
            self.enter_context(Server(folder / f"api{n}", *flags, role="api")) for n, flags in stores
        ]
        stopped = threading.Event()
        self.callback(stopped.set)
        threading.Thread(target=self._hurry_archiving, args=(stopped,), daemon=True).start()

    def admin(self, command):
        done = subprocess.run([CARDSHED, "admin", command, *self._flags(self.redis.url)], capture_output=True)
        assert done.returncode == 0, f"admin {command} failed: {(done.stdout + done.stderr)[-500:]}"

    def has_left_redis(self, id):
        with suppress(RedisError):
            return not self.redis.client.exists(keys.game(id))
        return False

    def left_in_redis(self):
        """The keys that hold a game, its chat, or its place in a list or a schedule."""
        kinds = ("game:*", "chat:*", "index", "due", "finished")
        return [key for kind in kinds for key in self.redis.client.keys(f"{keys.PREFIX}{{?}}:{kind}")]

    def archived(self):
        with closing(Database(self._database_url, PATIENT)) as database:
            return set(chain(*Archive(database).ids(1_000)))

    def database_outages(self):
        """Each is a context in which the database takes no write."""

        @contextmanager
        def killed():
            self._postgresql.kill()
            yield
            self._postgresql.start()

        @contextmanager
        def locked():
            with closing(sqlite3.connect(self._file, timeout=60)) as connection:
                connection.execute("BEGIN IMMEDIATE")
                yield

        if self._postgresql:
            return {"kill database": killed, "pause database": lambda: _paused(self._postgresql.family())}
        return {"lock database": locked}

    def faults(self, chance, longest):
        def pause(processes):
            with _paused(processes):
                time.sleep(chance.uniform(0.1, 2 * longest))

        def kill_redis():
            self.redis.kill()
            time.sleep(chance.uniform(0, longest))
            self.redis.start()

        def kill_workers():
            groups = [worker.family(f"-m {workers.__name__}")[1:] for worker in self.workers]
            _signal_all([forked for group in groups for forked in group], psutil.Process.kill)

        def drop_replies():
            for dropping in (True, False) * 5:
                self.line.dropping = dropping
                time.sleep(0.03 if dropping else 0.1)

        # The launcher is spared: bringing its children back is part of what is tested.
        return {
            "kill api": lambda: _signal_all(chance.choice(self.apis).family()[1:], psutil.Process.kill),
            "kill workers": kill_workers,
            "kill redis": kill_redis,
            "pause api": lambda: pause(chance.choice(self.apis).family()),
            "pause worker": lambda: pause(chance.choice(self.workers).family()),
            "pause redis": lambda: pause(self.redis.family()),
            "drop replies": drop_replies,
            "reindex": lambda: self.admin("reindex"),
        }

    def _flags(self, redis_url):
        return "--redis-url", redis_url, "--database-url", self._database_url

    def _hurry_archiving(self, stopped):
        """A game would wait for two minutes. A job that is slow is now queued again too, so that two can meet."""
        while not stopped.wait(0.5):
            with suppress(RedisError):
                for key in map(keys.finished, keys.SHARDS):
                    if ids := self.redis.client.zrange(key, 0, -1):
                        times = dict.fromkeys(ids, clock.now() + ARCHIVE_AFTER)
                        self.redis.client.zadd(key, times, xx=True, lt=True)


@contextmanager
def _paused(processes):
    _signal_all(processes, psutil.Process.suspend)
    try:
        yield
    finally:
        _signal_all(processes, psutil.Process.resume)


def _signal_all(processes, signal):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            signal(process)

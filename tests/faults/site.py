"""A small deployment on loopback, and what can go wrong with it."""

import random
import socket
import sqlite3
import subprocess
import threading
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain

from redis import RedisError, ResponseError

from cardshed.launch import workers
from cardshed.service import clock
from cardshed.service.admin import sizes
from cardshed.service.feed.webhook_queue import WEBHOOKS
from cardshed.service.redis import keys
from tests.faults.dealing import caught_dealing
from tests.faults.signals import kill, paused
from tests.ladder.receiver import receiving
from tests.operations.store import process
from tests.operations.topologies import start_sentinel_group
from tests.support.postgresql import PostgresServer
from tests.support.processes import CARDSHED, RedisServer, Server, Workers, eventually

ARCHIVE_AFTER = 2_000
_LONGEST_STALL = 20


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
    """Two API processes, two workers, both stores and a webhook's receiver."""

    def start(self, folder, database, redis):
        self.caught = []
        """For each fault that struck while a stage was dealt, how many of its tables existed, and of how many."""
        self._file = folder / "cardshed.sqlite3"
        self._postgresql = database == "postgresql" and self.enter_context(PostgresServer(folder / database))
        self._database_url = self._postgresql.url if self._postgresql else f"sqlite:///{self._file}"
        urls = self._start_sentinel_group(folder) if redis == "sentinel" else self._start_redis(folder)
        self.services = process(urls[0], self._database_url)
        self.callback(self.services.database.close)
        stores = list(enumerate(map(self._flags, urls)))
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
        flags = self._flags(self.services.settings.redis_url)
        done = subprocess.run([CARDSHED, "admin", command, *flags], capture_output=True)
        assert done.returncode == 0, f"admin {command} failed: {(done.stdout + done.stderr)[-500:]}"

    def has_left_redis(self, id):
        with suppress(RedisError):
            return not self.services.redis.exists(keys.game(id))
        return False

    def left_in_redis(self):
        """The keys that hold a game or a tournament, a chat, or its place in a list or a schedule."""
        kinds = ("game:*", "chat:*", "index", "due", "finished", "tournament*")
        return [key for kind in kinds for key in self.services.redis.keys(f"{keys.PREFIX}{{?}}:{kind}")]

    def archived(self):
        return set(chain(*self.services.archive.ids(1_000)))

    def has_told_all(self):
        """Whether no news waits, for a feed or for the webhook."""
        return not (self.services.feed.outbox.backlog() or sizes.rows(self.services.database, WEBHOOKS))

    def database_outages(self, chance):
        """Each is a context in which the database takes no write."""

        @contextmanager
        def killed():
            self._postgresql.kill()
            yield
            self._postgresql.start()

        @contextmanager
        def killed_while_dealing():
            with self._dealing(chance):
                self._postgresql.kill()
            yield
            self._postgresql.start()

        @contextmanager
        def locked():
            with closing(sqlite3.connect(self._file, timeout=60)) as connection:
                connection.execute("BEGIN IMMEDIATE")
                yield

        if self._postgresql:
            return {
                "kill database": killed,
                "pause database": lambda: paused(self._postgresql.family()),
                "kill database while dealing": killed_while_dealing,
            }
        return {"lock database": locked}

    def faults(self, chance, longest):
        def pause(processes):
            with paused(processes):
                time.sleep(chance.uniform(0.1, 2 * longest))

        def kill_workers():
            kill(forked for one in self.workers for forked in one.family(f"-m {workers.__name__}")[1:])

        def while_dealing(fault):
            with self._dealing(chance):
                fault()

        def stall_dealer():
            """Until the other worker has made the tables in its place, and one of them has been archived."""
            with self._dealing(chance, among=1) as ids, suppress(AssertionError):
                eventually(lambda: self.archived().intersection(ids), _LONGEST_STALL)

        def kill_redis():
            self._redis.kill()
            time.sleep(chance.uniform(0, longest))
            self._redis.start()

        def drop_replies():
            for dropping in (True, False) * 5:
                self._line.dropping = dropping
                time.sleep(0.03 if dropping else 0.1)

        # The launcher is spared: bringing its children back is part of what is tested.
        faults = {
            "kill api": lambda: kill(chance.choice(self.apis).family()[1:]),
            "kill workers": kill_workers,
            "pause api": lambda: pause(chance.choice(self.apis).family()),
            "pause worker": lambda: pause(chance.choice(self.workers).family()),
            "reindex": lambda: self.admin("reindex"),
            "kill workers while dealing": lambda: while_dealing(kill_workers),
            "pause worker while dealing": stall_dealer,
        }
        if self._sentinel:
            return faults | {
                "fail over redis": self._fail_over,
                "fail over redis while dealing": lambda: while_dealing(self._fail_over),
            }
        return faults | {
            "kill redis": kill_redis,
            "pause redis": lambda: pause(self._redis.family()),
            "drop replies": drop_replies,
            "kill redis while dealing": lambda: while_dealing(kill_redis),
        }

    @contextmanager
    def _dealing(self, chance, among=2):
        """So many of the workers are paused in the midst of making the games whose ids this yields."""

        def chosen():
            return [process for one in chance.sample(self.workers, among) for process in one.family()]

        # How many tries it takes must not change the faults that follow.
        chance = random.Random(chance.random())
        with caught_dealing(self.services, chosen, midway=len(self.caught) % 2 == 0) as tournament:
            ids = [lineup.game_id for lineup in tournament.stage.tables]
            self.caught.append((len(self.services.whole_games.with_streams(ids)), len(ids)))
            yield ids

    def _start_redis(self, folder):
        """Returns a URL for each half of the processes. The second leads through the lossy line."""
        self._redis, self._sentinel = self.enter_context(RedisServer(folder / "redis")), None
        self._line = LossyLine(self._redis.port)
        self.callback(self._line.close)
        return self._redis.url, self._line.url

    def _start_sentinel_group(self, folder):
        _, self._sentinel, url = start_sentinel_group(self.enter_context, folder, replicas=1)
        return url, url

    def _fail_over(self):
        """A planned one, since only that promises to lose nothing."""

        def ask(command):
            with suppress(ResponseError):  # the last failover is not over, or its replica is not ready
                return self._sentinel.client.execute_command(f"SENTINEL {command}", "games")

        def has_replica():
            known = [(one["master-link-status"], one["role-reported"]) for one in ask("SLAVES")]
            return known == [("ok", "slave")]

        old = ask("MASTER")["port"]
        eventually(lambda: has_replica() and ask("FAILOVER"))
        eventually(lambda: ask("MASTER")["port"] != old)

    def _flags(self, redis_url):
        return "--redis-url", redis_url, "--database-url", self._database_url

    def _hurry_archiving(self, stopped):
        """A game would wait for two minutes. A job that is slow is now queued again too, so that two can meet."""
        while not stopped.wait(0.5):
            with suppress(RedisError):
                for key in map(keys.finished, keys.SHARDS):
                    if ids := self.services.redis.zrange(key, 0, -1):
                        times = dict.fromkeys(ids, clock.now() + ARCHIVE_AFTER)
                        self.services.redis.zadd(key, times, xx=True, lt=True)

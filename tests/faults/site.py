"""A small deployment on loopback, and what can go wrong with it."""

import socket
import subprocess
import threading
import time
from contextlib import ExitStack, suppress

import psutil

from cardshed.launch import workers
from tests.ladder.receiver import receiving
from tests.support.processes import CARDSHED, RedisServer, Server, Workers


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
    """Two API processes and two workers, one of each behind the lossy line, and a receiver of webhooks."""

    def start(self, folder):
        self.redis = self.enter_context(RedisServer(folder / "redis"))
        self.line = LossyLine(self.redis.port)
        self.callback(self.line.close)
        urls = list(enumerate([self.redis.url, self.line.url]))
        webhook, self.received = self.enter_context(receiving())
        self.workers = [
            self.enter_context(Workers(folder / f"workers{n}", "--redis-url", url, *webhook))
            for n, url in urls
        ]
        self.apis = [
            self.enter_context(Server(folder / f"api{n}", "--redis-url", url, role="api")) for n, url in urls
        ]

    def reindex(self):
        command = [CARDSHED, "admin", "reindex", "--redis-url", self.redis.url]
        subprocess.run(command, check=True, capture_output=True)

    def faults(self, chance, longest):
        def pause(processes):
            for signal in (psutil.Process.suspend, psutil.Process.resume):
                _signal_all(processes, signal)
                if signal is psutil.Process.suspend:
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
            "reindex": self.reindex,
        }


def _signal_all(processes, signal):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            signal(process)

"""One player asks for as much as the limits allow, while another plays against a bot."""

import asyncio
import json
import multiprocessing
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from threading import Thread

import uvloop

from bench.figures import Figure, memory_mb, percentile, serving
from bench.games import played, store
from bench.tables import person
from service.imports import LARGEST_REPLAY
from service.replays.file import write_replay
from tests.support.api import Caller, at, http_to, ok

SECONDS = 15
GREEDY_ADDRESS = "127.0.0.2"


class Greedy:
    """A player at an address of their own, who reads every reply and asks again."""

    def __init__(self, server, file):
        self.server, self.file = server, file
        self.caller = Caller(http_to(server.url, checked=False), "Greedy")
        self.large = at(ok(self.caller.post("/v1/replays", content=file)))

    def ask(self, method, path, body=None, patience=120):
        line = HTTPConnection("127.0.0.1", self.server.port, patience, (GREEDY_ADDRESS, 0))
        with closing(line), suppress(OSError):
            line.request(
                method, path, json.dumps(body) if isinstance(body, dict) else body, self.caller.headers
            )
            reply = line.getresponse()
            while reply.read(2**20):
                pass
            if not reply.status < 400:
                time.sleep(1)

    def backlogs(self):
        return [("GET", f"{self.large}/stream?after=0")] * 100

    def event_pages(self):
        return [("GET", f"{self.large}/events?limit=5000&after={1_000 * page}") for page in range(100)]

    def downloads(self):
        return [("GET", f"{self.large}/replay")] * 30

    def imports(self):
        return [("POST", "/v1/replays", self.file)] * 10

    def checks(self):
        return [("GET", f"{self.large}/check")] * 10

    def reviews(self):
        for round in range(1, 21):
            ok(self.caller.post(f"{self.large}/reviews", {"round": round}))
        return []

    def clocked_tables(self):
        for _ in range(100):
            self.caller.create(["me", *["bot:expert"] * 3], rounds=None, turn_seconds=1)
        return []

    def tables_of_bots(self):
        for _ in range(100):
            self.caller.create(["bot:expert", *["bot:normal"] * 3], rounds=None)
        return []

    def watched_bots(self):
        tables = [self.caller.create(["bot:greedy"] * 4, rounds=None) for _ in range(20)]
        return [("GET", at(table, "stream")) for table in tables] * 5

    def abandoned_waits(self):
        return [("GET", f"{at(self.caller.create(['open', 'open']))}?wait=60", None, 2)] * 100


DEMANDS = (
    Greedy.backlogs,
    Greedy.event_pages,
    Greedy.downloads,
    Greedy.imports,
    Greedy.checks,
    Greedy.reviews,
    Greedy.clocked_tables,
    Greedy.tables_of_bots,
    Greedy.watched_bots,
    Greedy.abandoned_waits,
)


def measure():
    entries, table = played("vandtia", 8, 340)
    file = b"".join(write_replay(table.ruleset, entries))
    assert 0.8 * LARGEST_REPLAY < len(file) <= LARGEST_REPLAY, len(file)
    for demand in DEMANDS:
        with serving(rate_limits=True) as server:
            yield from _beside(server, demand, file)


def _beside(server, demand, file):
    name = f"Beside {demand.__name__.replace('_', ' ')}"
    _, idle_answers, idle_memory = uvloop.run(_play(server, 4))
    idle_review = _review_seconds(server) if demand is Greedy.reviews else None
    with _asking(Greedy(server, file), demand):
        moves, answers, memory = uvloop.run(_play(server, SECONDS))
        if idle_review:
            yield Figure(
                f"{name}: a review against its idle time", _review_seconds(server) / idle_review, "×"
            )
    slowdown = percentile(answers, 0.5) / percentile(idle_answers, 0.5)
    yield Figure(f"{name}: a move, p99", percentile(moves, 0.99), "ms", at_most=50)
    yield Figure(f"{name}: the bot's answer against idle, p50", slowdown, "×", at_most=2)
    yield Figure(f"{name}: peak memory against idle", memory / idle_memory, "×", at_most=2)


@contextmanager
def _asking(greedy, demand):
    def keep_asking(request):
        while True:
            greedy.ask(*request)

    def run(requests):
        for request in requests:
            Thread(target=keep_asking, args=(request,)).start()

    process = multiprocessing.get_context("fork").Process(target=run, args=(demand(greedy),))
    process.start()
    try:
        yield
    finally:
        process.kill()


async def _play(server, seconds):
    """The times of a person's moves and of the bot's answers, and the server's peak memory. Any refusal ends it."""
    moves, answers, memory, end = [], [], [], time.monotonic() + seconds

    def watch_memory():
        while time.monotonic() < end:
            memory.append(memory_mb(server))
            time.sleep(0.5)

    await asyncio.gather(
        person(server.port, ["bot:normal"], 0.03, end, answers, moves), asyncio.to_thread(watch_memory)
    )
    return moves, answers, max(memory)


def _review_seconds(server):
    north = Caller(http_to(server.url, checked=False), "North")
    game = store(server, *played("tienlen", 4, 1, seed=1))
    began = time.perf_counter()
    assert ok(north.get(north.post(at(game, "reviews")).headers["location"], wait=60))["status"] == "done"
    return time.perf_counter() - began

"""What one greedy address can ask of a server on loopback. A load sets itself up, and returns what it keeps doing."""

import asyncio
import json
import multiprocessing
import random
import secrets
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count

import httpx
import uvloop

from bench.games import played
from cardshed.service.replays.file import write_replay
from cardshed.service.replays.imports import LARGEST_REPLAY
from tests.domain.dsl import Game
from tests.support.api import Caller, at, first_move, hands, http_to, ok

ADDRESS = "127.0.0.2"
MAX_SECONDS = 900
_LONG_NAME = "𝔚" * 36
"""Each letter takes four bytes."""
_SHORT_DEAL = hands("3S", "4S")


class Connection:
    """Kept alive, and light enough to flood with. Unlike a polite client, it never pauses after a refusal."""

    def __init__(self, port, caller=None):
        self._port, self._streams = port, None
        self._login = f"Authorization: Bearer {caller.token}\r\n" if caller else ""

    async def ask(self, method, path, body=b""):
        """The body of a reply that is a success and no stream, else None."""
        if not self._streams:
            self._streams = await asyncio.open_connection("127.0.0.1", self._port, local_addr=(ADDRESS, 0))
        reader, writer = self._streams
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        key = f"Idempotency-Key: {secrets.token_hex(8)}\r\n" if method == "POST" else ""
        head = f"{method} {path} HTTP/1.1\r\nHost: bench\r\n{self._login}{key}Content-Length: {len(data)}\r\n\r\n"
        try:
            writer.writelines([head.encode(), data])
            head = await reader.readuntil(b"\r\n\r\n")
            if b"content-length: " in head:
                reply = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
                return reply if head.startswith(b"HTTP/1.1 2") else None
            while await reader.readexactly(int(await reader.readline(), 16) + 2) != b"\r\n":
                pass
        except (OSError, EOFError, ValueError):
            self.hang_up()
        return None

    async def json(self, *request):
        reply = await self.ask(*request)
        return reply and json.loads(reply)

    def hang_up(self):
        if self._streams:
            self._streams[1].close()
            self._streams = None


class Greedy:
    def __init__(self, server):
        self._port = server.port
        self._http = http_to(server.url, checked=False, transport=httpx.HTTPTransport(local_address=ADDRESS))
        self._caller = self._player()

    def backlogs(self):
        return self._repeat(100, "GET", f"{self._large_game()}/stream?after=0")

    def event_pages(self):
        pages = f"{self._large_game()}/events?limit=5000&after="
        return [job for page in range(100) for job in self._repeat(1, "GET", f"{pages}{1_000 * page}")]

    def long_round(self):
        game = at(view := ok(self._caller.post("/v1/replays", content=_long_round())))
        path = f"{game}?at={view['version'] - 20}"
        return [self._asking(Connection(self._port, self._player()), "GET", path) for _ in range(50)]

    def downloads(self):
        return self._repeat(30, "GET", f"{self._large_game()}/replay")

    def imports(self):
        return self._repeat(10, "POST", "/v1/replays", _large_file())

    def checks(self):
        return self._repeat(10, "GET", f"{self._large_game()}/check")

    def reviews(self):
        game = self._large_game()
        for round in range(1, 21):
            ok(self._caller.post(f"{game}/reviews", {"round": round}))
        return []

    def clocked_tables(self):
        for _ in range(100):
            self._caller.create(["me", *["bot:expert"] * 3], rounds=None, turn_seconds=1)
        return []

    def tables_of_bots(self):
        for _ in range(100):
            self._caller.create(["bot:expert", *["bot:normal"] * 3], rounds=None)
        return []

    def endless_tables(self):
        for host in [self._player() for _ in range(6)]:
            for _ in range(80):
                host.create(["bot:normal"] * 4, rounds=None)
        return []

    def watched_bots(self):
        tables = [self._caller.create(["bot:greedy"] * 4, rounds=None) for _ in range(20)]
        return [job for table in tables for job in self._repeat(5, "GET", at(table, "stream"))]

    def abandoned_waits(self):
        path = f"{at(self._caller.create(['open', 'open']))}?wait=60"

        async def abandon():
            connection = Connection(self._port, self._caller)
            with suppress(TimeoutError):
                await asyncio.wait_for(connection.ask("GET", path), 2)
            connection.hang_up()

        return [abandon] * 100

    def look_alike_names(self):
        game = self._visited_table(lambda number: "𝔚" * 40)
        late = self._player("𝔚" * 40)
        return [self._asking(Connection(self._port, late), "POST", at(game, "seats"), {"invite": "0"})]

    def leaderboard(self):
        return [self._asking(Connection(self._port), "GET", "/v1/leaderboards/tienlen") for _ in range(400)]

    def feed(self):
        for _ in range(40):
            ok(self._caller.move(self._caller.create(["me", "bot:greedy"], deal=_SHORT_DEAL), "3S"))
        return self._repeat(200, "GET", "/v1/feed")

    def missing_pages(self):
        return [self._asking(Connection(self._port), "GET", "/nowhere") for _ in range(400)]

    def experts(self):
        players = [self._player() for _ in range(80)]
        return [self._playing(one, one.create(["me", *["bot:expert"] * 3], rounds=None)) for one in players]

    def long_names(self):
        """Each of many visitors is in the roster of a game that bots then play on and on."""
        game = self._visited_table(lambda number: f"{_LONG_NAME}{number:04}")
        ok(self._caller.post(at(game, "start")))
        return []

    def fast_players(self):
        other, game = self._player(), self._caller.create(["me", "open"], rounds=None)
        other.join(game)
        return [self._playing(one, game) for one in (self._caller, other)]

    def new_players(self):
        body = {"name": _LONG_NAME, "device": _LONG_NAME}
        return [self._asking(Connection(self._port), "POST", "/v1/players", body)]

    def short_games(self):
        """Each is a new player's, and leaves them a result and a feed."""

        async def play():
            if player := await Connection(self._port).json("POST", "/v1/players", {"name": _LONG_NAME}):
                caller = Caller(None)
                caller.token = player["token"]
                connection = Connection(self._port, caller)
                body = {"game": "tienlen", "seats": ["me", "bot:greedy"], "public": True}
                game = await connection.json("POST", "/v1/games", body)
                while game and game["status"] == "playing":
                    move = ("POST", at(game, "moves?wait=5"), first_move(game)) if game["moves"] else None
                    game = await connection.json(*move or ("GET", f"{at(game)}?wait=5"))
                connection.hang_up()

        return [play] * 4

    def closed_games(self):
        connection = Connection(self._port, self._caller)
        body = {"game": "vandtia", "seats": ["me", "open"], "public": True}

        async def open_and_close():
            metadata = {"noise": secrets.token_urlsafe(700)}
            if game := await connection.json("POST", "/v1/games", body | {"metadata": metadata}):
                await connection.ask("POST", at(game, "close"))

        return [open_and_close]

    def chat(self):
        connection, games = Connection(self._port, self._caller), count()
        tables = [self._caller.create(["me", "open"]) for _ in range(50)]
        return [
            lambda: connection.ask("POST", at(tables[next(games) % 50], "chat"), {"text": _LONG_NAME * 5})
        ]

    def hints(self):
        return [
            self._playing(self._caller, self._caller.create(["me", "bot:greedy"], rounds=None, hints=True))
        ]

    def _player(self, name="Greedy"):
        return Caller(self._http, name)

    def _large_game(self):
        return at(ok(self._caller.post("/v1/replays", content=_large_file())))

    def _visited_table(self, name_of):
        game = self._caller.create(["open"] * 4, rounds=None)
        for number in range(248):
            visitor = self._player(name_of(number))
            ok(visitor.leave(game, visitor.join(game)["you"]))
        return game

    def _repeat(self, connections, *request):
        return [self._asking(Connection(self._port, self._caller), *request) for _ in range(connections)]

    def _asking(self, connection, *request):
        return lambda: connection.ask(*request)

    def _playing(self, caller, game):
        connection = Connection(self._port, caller)

        async def play():
            view = await connection.json("GET", f"{at(game)}?wait=5")
            while view and view["moves"]:
                if view["hints"]:
                    await connection.ask("POST", at(game, "hints"))
                    await connection.ask("GET", at(game, f"hints/{view['version']}?wait=5"))
                view = await connection.json("POST", at(game, "moves?wait=5"), random.choice(view["moves"]))

        return play


@contextmanager
def under_load(server, load):
    """Sets the load up, and keeps it going in another process."""

    async def keep_doing(job):
        while True:
            await job()

    async def run(jobs):
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*map(keep_doing, jobs)), MAX_SECONDS)

    jobs = getattr(Greedy(server), load)()
    process = multiprocessing.get_context("fork").Process(target=lambda: uvloop.run(run(jobs)))
    process.start()
    try:
        yield
    finally:
        process.kill()
        process.join()


@cache
def _large_file():
    entries, table = played("vandtia", 8, 340)
    file = b"".join(write_replay(table.ruleset, entries))
    assert 0.8 * LARGEST_REPLAY < len(file) <= LARGEST_REPLAY, len(file)
    return file


def _long_round():
    """One round in which a player leaves and returns 20,000 times."""
    game = Game("tienlen", 2)
    for _ in range(20_000):
        game.leave("east").join("east")
    return b"".join(write_replay(game.table.ruleset, game.finish_round().entries))

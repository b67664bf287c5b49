"""An HTTP client that is light enough not to be the limit. It speaks only to Cardshed on loopback."""

import asyncio
import random
from collections import deque

import orjson


class Line(asyncio.Protocol):
    """A kept-alive connection. Requests may be sent before earlier ones are answered."""

    def __init__(self, token=None):
        self.token = token
        self.received = 0
        self._buffer = b""
        self._awaited = deque()

    async def connect(self, port, address=None):
        # Binding needs a port that no socket has lately used, and a large crowd leaves none.
        self.transport, _ = await asyncio.get_running_loop().create_connection(
            lambda: self, "127.0.0.1", port, local_addr=address and (address, 0)
        )
        return self

    def send(self, method, path, body=None, answer=None, headers=""):
        """Without `answer`, the reply only has to be a success."""
        data = b"" if body is None else orjson.dumps(body)
        login = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: bench\r\n{login}{headers}Content-Length: {len(data)}\r\n\r\n"
        )
        self.transport.write(head.encode() + data)
        self._awaited.append(answer)

    def move(self, view, move, answer=None, lean=False):
        """As the docs advise: with the version that it was chosen at, and an idempotency key."""
        headers = f"Idempotency-Key: {random.getrandbits(128):032x}\r\n" + lean * "Prefer: return=minimal\r\n"
        self.send(
            "POST", f"/v1/games/{view['id']}/moves", move | {"version": view["version"]}, answer, headers
        )

    async def ask(self, method, path, body=None):
        answer = asyncio.get_running_loop().create_future()
        self.send(method, path, body, answer)
        return await answer

    def data_received(self, data):
        self.received += len(data)
        self._buffer += data
        while (body := self._buffer.find(b"\r\n\r\n") + 4) > 3:
            length = self._buffer.find(b"content-length: ", 0, body) + 16  # a 204 has none
            end = body + (length > 15 and int(self._buffer[length : self._buffer.index(b"\r", length)]))
            if len(self._buffer) < end:
                return
            reply, self._buffer = self._buffer[:end], self._buffer[end:]
            if not reply.startswith(b"HTTP/1.1 2"):
                raise SystemExit(f"the server refused: {reply[body:]!r}")
            if answer := self._awaited.popleft():
                answer.set_result(orjson.loads(reply[body:]))


class Stream(Line):
    """A game's stream. After `open`, each message's data goes to `on_data`, unparsed, or until then to `early`."""

    async def open(self, port, id, lean=False):
        """The first view."""
        first = asyncio.get_running_loop().create_future()
        # A bot's move can come with the first message, or before the caller has set its own `on_data`.
        self.on_data = lambda data: self.early.append(data) if first.done() else first.set_result(data)
        self.early = []
        await self.connect(port)
        self.send("GET", f"/v1/games/{id}/stream" + lean * "?lean=true")
        return orjson.loads(await first)["view"]

    def data_received(self, data):
        self.received += len(data)
        # The server sends each message as one chunk, so the chunks' framing falls between messages.
        *messages, self._buffer = (self._buffer + data).split(b"\n\n")
        for message in messages:
            if (start := message.find(b'data: {"')) >= 0:
                self.on_data(message[start + 6 :])


async def new_player(port, address=None):
    line = await Line().connect(port, address)
    line.token = (await line.ask("POST", "/v1/players", {"name": "Bench"}))["token"]
    return line


async def seat_people(port, count, tokens=(), **settings):
    """A new game's id, and a line for each of its seats. Without tokens, the players are new."""
    lines = [
        await (Line(tokens[seat]).connect(port) if tokens else new_player(port)) for seat in range(count)
    ]
    game = await lines[0].ask("POST", "/v1/games", {"game": "tienlen", "seats": ["open"] * count, **settings})
    for line in lines:
        await line.ask("POST", f"/v1/games/{game['id']}/seats", {"invite": game["invite"]})
    return game["id"], lines

"""A client that does what the manual says, and remembers all that it was told."""

import json
import threading
import time
import uuid
from contextlib import suppress
from http.client import HTTPConnection, HTTPException

from domain.rulesets import RULESETS
from service.replays.verify import verify
from tests.support.api import messages

STUCK_SECONDS = 60


class Client:
    def __init__(self, ports, chance):
        self._ports, self._chance, self._headers = ports, chance, {}
        self._lines = {port: HTTPConnection("127.0.0.1", port, timeout=10) for port in ports}
        self._headers = {
            "Authorization": f"Bearer {self.send('POST', '/v1/players', {'name': 'North'})['token']}"
        }

    def send(self, method, path, body=None):
        """Try any API process, with the same idempotency key, until one gives an answer."""
        headers, end = self._headers | {"Idempotency-Key": uuid.uuid4().hex}, time.monotonic() + STUCK_SECONDS
        while time.monotonic() < end:
            line = self._lines[self._chance.choice(self._ports)]
            try:
                line.request(method, path, body and json.dumps(body), headers)
                reply = line.getresponse()
                answer = reply.read()
                if reply.status != 503:
                    assert reply.status < 300, f"{method} {path}: {answer}"
                    return json.loads(answer)
            except (OSError, HTTPException):
                line.close()
            time.sleep(0.05)
        raise AssertionError(f"{method} {path} is stuck")

    def play(self):
        """Play a game against bots while following it. Returns the arguments of `audit`."""
        game = self._chance.choice(list(RULESETS))
        seats = ["me"] + [f"bot:{self._chance.choice(['greedy', 'normal'])}"] * self._chance.randint(1, 3)
        view = self.send("POST", "/v1/games", {"game": game, "seats": seats})
        path, acknowledged, streamed, moved = f"/v1/games/{view['id']}", [], [], time.monotonic()
        follower = threading.Thread(target=self._follow, args=(path, streamed), daemon=True)
        follower.start()
        while view["status"] != "finished":
            version = view["version"]
            if view["moves"]:
                move = self._chance.choice(view["moves"])
                view = self.send("POST", f"{path}/moves", move)
                acknowledged.append(move)
            else:
                view = self.send("GET", f"{path}?wait=5")
            moved = moved if view["version"] == version else time.monotonic()
            assert time.monotonic() - moved < STUCK_SECONDS, f"{path} is stuck"
        follower.join(STUCK_SECONDS)
        return path, acknowledged, streamed

    def audit(self, path, acknowledged, streamed):
        """The number of moves in a game, once all that the client saw is found in the store."""
        stored = []
        while page := self.send("GET", f"{path}/events?after={len(stored)}")["items"]:
            stored += page
        assert streamed == stored, "the stream differs from the store"
        moves = []
        for entry, table in list(verify(json.dumps(self.send("GET", f"{path}/replay")).encode()))[1:]:
            first = stored[entry.version - len(entry.events)]
            moves.append((first["seat"], table.ruleset.move_behind(first)))
        assert [move for seat, move in moves if seat == 0] == acknowledged, "a move was lost or doubled"
        return len(moves)

    def _follow(self, path, streamed):
        end = time.monotonic() + 10 * STUCK_SECONDS
        while time.monotonic() < end:
            line = HTTPConnection("127.0.0.1", self._chance.choice(self._ports), timeout=10)
            with suppress(OSError, HTTPException):
                line.request(
                    "GET", f"{path}/stream", headers=self._headers | {"Last-Event-ID": str(len(streamed))}
                )
                for message in messages(text.decode() for text in line.getresponse() if text.endswith(b"\n")):
                    if message == "end":
                        line.close()
                        return
                    streamed += message["events"]
            line.close()
            time.sleep(0.05)

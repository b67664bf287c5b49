"""A client that does what the manual says, and remembers all that it was told."""

import json
import threading
import time
import uuid
from collections import defaultdict
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from operator import itemgetter

from cardshed.domain.rulesets import RULESETS
from cardshed.service.chat.schemas import PHRASES
from cardshed.service.games.summary import GAME_ENDED, GAME_STARTED, ROUND_ENDED
from cardshed.service.replays.verify import verify
from tests.support.api import messages

STUCK_SECONDS = 60
OF_A_GAME = [GAME_STARTED, ROUND_ENDED, GAME_ENDED]
"""What the feed tells of a game of one round."""


class Client:
    def __init__(self, ports, chance, is_archived, only_plays=False):
        """One that `only_plays` meets bots alone and asks for nothing else, so it never needs the database."""
        self._is_archived, self._only_plays = is_archived, only_plays
        self.moves_sent = []
        """When each acknowledged move was first sent."""
        self.said, self.rematches = defaultdict(list), {}
        """What was done to games that had been archived, by their ids."""
        self._ports, self._chance, self._headers = ports, chance, {}
        self._lines = {port: HTTPConnection("127.0.0.1", port, timeout=10) for port in ports}
        me = self.send("POST", "/v1/players", {"name": "North", "kind": "bot"})
        self.id, self._headers = me["id"], {"Authorization": f"Bearer {me['token']}"}
        self._games, self.news, self._cursor = [], [], 0

    def send(self, method, path, body=None):
        """Try any API process, with the same idempotency key, until one gives an answer."""
        headers, end = self._headers | {"Idempotency-Key": uuid.uuid4().hex}, time.monotonic() + STUCK_SECONDS
        while time.monotonic() < end:
            line = self._lines[self._chance.choice(self._ports)]
            try:
                line.request(method, path, None if body is None else json.dumps(body), headers)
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
        self._chat_late()
        return self.play_at(self._sit_down())

    def play_at(self, view):
        """Play a game while following it. Returns the arguments of `audit`."""
        path, acknowledged, streamed, moved = f"/v1/games/{view['id']}", [], [], time.monotonic()
        follower = threading.Thread(target=self._follow, args=(path, streamed), daemon=True)
        follower.start()
        while view["status"] != "finished":
            version = view["version"]
            if view["moves"]:
                move, sent = self._chance.choice(view["moves"]), time.monotonic()
                view = self.send("POST", f"{path}/moves", move)
                acknowledged.append(move)
                self.moves_sent.append(sent)
            else:
                view = self.send("GET", f"{path}?wait=5")
            moved = moved if view["version"] == version else time.monotonic()
            where = {name: view[name] for name in ("status", "match", "version", "turn", "you")}
            assert time.monotonic() - moved < STUCK_SECONDS, f"{path} is stuck at {where}"
        follower.join(STUCK_SECONDS)
        self._games.append(view)
        if not self._only_plays:
            self.read_feed()
        return path, view["you"], acknowledged, streamed

    def audit(self, path, you, acknowledged, streamed):
        """The number of moves in a game, once all that the client saw is found in the store."""
        stored = []
        while page := self.send("GET", f"{path}/events?after={len(stored)}")["items"]:
            stored += page
        view = self.send("GET", path)
        assert view["rematch"] == self.rematches.get(view["id"]), "a rematch was lost"
        assert streamed == (stored[:-1] if view["rematch"] else stored), "the stream differs from the store"
        heard = self.send("GET", f"{path}/chat")["items"]
        heard = [message for message in heard if message["player"] == self.id]
        assert heard == self.said.get(view["id"], []), "a message was lost, doubled or changed"
        moves = []
        for entry, table in list(verify(json.dumps(self.send("GET", f"{path}/replay")).encode()))[1:]:
            first = stored[entry.version - len(entry.events)]
            if move := table.ruleset.move_behind(first):  # a match also has entries for taking seats
                moves.append((first["seat"], move))
        assert [move for seat, move in moves if seat == you] == acknowledged, "a move was lost or doubled"
        return len(moves)

    def audit_ladder(self, received):
        """Each game is in the feed, the results and the profile once, and the webhook has had all of the feed."""
        ids = [view["id"] for view in self._games]
        self.read_feed()
        for id in ids:
            told = [item for item in self.news if item["game_id"] == id]
            assert [item["type"] for item in told] == OF_A_GAME, f"the feed of {id} is wrong"
        assert {item["game_id"] for item in self.news} <= {*ids, None}, "the feed tells of another game"
        wanted = {item["id"] for item in self.news}
        arrived = list({item["id"]: item for item in received if item["id"] in wanted}.values())
        by_subject = itemgetter("path")
        posted = [item | {"metadata": None} for item in self.news]
        assert sorted(arrived, key=by_subject) == sorted(posted, key=by_subject), (
            "the webhooks differ from the feed"
        )
        listed = [view["id"] for view in self.every("/v1/players/me/games")]
        assert sorted(listed) == sorted(ids), "the list of games is wrong"
        profile, results = self.record()
        assert [result["game_id"] for result in results] == ids[::-1], "a result was lost or doubled"
        rated = sum(view["rated"] for view in self._games)
        assert sum(rating["games"] for rating in profile["ratings"].values()) == rated, "a rating is off"
        assert sum(stats["rounds"] for stats in profile["stats"].values()) == len(ids), (
            "the statistics are off"
        )
        return rated

    def record(self):
        """The player's profile, and all their results."""
        results = self.every("/v1/players/me/results")
        return self.send("GET", f"/v1/players/{self.id}"), results

    def every(self, path):
        items, cursor = [], ""
        while cursor is not None:
            page = self.send("GET", f"{path}?cursor={cursor}")
            items, cursor = items + page["items"], page["next"]
        return items

    def _archived(self):
        """Those of its latest games that have left Redis."""
        return (
            [] if self._only_plays else [view for view in self._games[-6:] if self._is_archived(view["id"])]
        )

    def _chat_late(self):
        if views := self._archived():
            id = self._chance.choice(views)["id"]
            self.said[id].append(self.send("POST", f"/v1/games/{id}/chat", {"phrase": PHRASES[0]}))

    def _sit_down(self):
        """In turn at a table of bots, at a rated match where other clients may sit, and at a late rematch."""
        turn = 0 if self._only_plays else len(self._games) % 3
        if turn == 2:
            for id in (view["id"] for view in self._archived() if not view["match"]):
                if id not in self.rematches:
                    view = self.send("POST", f"/v1/games/{id}/rematch")
                    self.rematches[id] = view["id"]
                    return view
        game, others = self._chance.choice(list(RULESETS)), self._chance.randint(1, 3)
        if turn == 1:
            return self.send(
                "POST", "/v1/matches", {"game": game, "seats": 1 + others, "bots_after_seconds": 1}
            )
        bots = [f"bot:{self._chance.choice(['greedy', 'normal'])}"] * others
        return self.send("POST", "/v1/games", {"game": game, "seats": ["me", *bots]})

    def read_feed(self):
        while (page := self.send("GET", f"/v1/feed?cursor={self._cursor}"))["items"]:
            self.news, self._cursor = self.news + page["items"], page["next"]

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

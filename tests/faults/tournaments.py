"""One tournament after another, as an organiser and two entrants see them."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from cardshed.domain.rulesets import RULESETS
from cardshed.domain.tournament.seating import KNOCKOUT
from tests.faults.client import STUCK_SECONDS

_STILL_SECONDS = 3 * STUCK_SECONDS
"""A tournament has no event while its tables play."""


@dataclass
class Told:
    """What clients were told of one tournament."""

    id: str
    entries: list = field(default_factory=list)
    """Each acknowledged entry: a player's id, or a bot's level."""
    starts: int = 0
    tables: dict = field(default_factory=dict)
    """The games that each person was sent to."""


class Series:
    def __init__(self, format, chance, make_client):
        self.format, self._chance = format, chance
        self.organiser, *self.entrants = self.clients = [make_client() for _ in range(3)]
        self.told, self.played = [], []
        """The second holds each client with the arguments of its `audit`."""

    def play(self):
        """A whole tournament. The second person comes late, where the format allows that."""
        view = self.organiser.send("POST", "/v1/tournaments", self._settings())
        told, path, invite = Told(view["id"]), f"/v1/tournaments/{view['id']}", {"invite": view["invite"]}
        on_time = 2 if self.format == KNOCKOUT else 1
        for client in self.entrants[:on_time]:
            self._enter(told, path, client, invite)
        for _ in range(self._chance.randint(5, 9)):
            self._enter(told, path, self.organiser, {"bot": self._chance.choice(["greedy", "normal"])})
        self._start(told, path)
        for client in self.entrants[on_time:]:
            self._enter(told, path, client, invite)
        with ThreadPoolExecutor() as pool:
            playing = [pool.submit(self._take_part, told, path, client) for client in self.entrants]
            for view in _views(self.organiser, path):
                if view["waits_for"] == "organiser":
                    self._start(told, path)
            for entrant in playing:
                entrant.result()
        self.told.append(told)

    def _settings(self):
        choice = self._chance.choice
        return {
            "name": "Friday night",
            "game": choice(list(RULESETS)),
            "format": self.format,
            "seats": choice([2, 3, 4]),
            "stages": None if self.format == KNOCKOUT else choice([2, 3]),
            "pause_seconds": choice([None, 0, 0.5]),
            "turn_seconds": STUCK_SECONDS,
        }

    def _enter(self, told, path, client, body):
        client.send("POST", f"{path}/entrants", body)
        told.entries.append(body.get("bot", client.id))

    def _start(self, told, path):
        self.organiser.send("POST", f"{path}/start", {})
        told.starts += 1

    def _take_part(self, told, path, client):
        tables = told.tables[client.id] = []
        for view in _views(client, f"{path}?wait=5"):
            if id := view["your_game"]:
                assert id not in tables, f"{path} has dealt {id} twice"
                tables.append(id)
                self.played.append((client, *client.play_at(client.send("GET", f"/v1/games/{id}"))))


def _views(client, path):
    """Until it is over."""
    version, moved = None, None
    while (view := client.send("GET", path))["status"] != "finished":
        if view["version"] != version:
            version, moved = view["version"], time.monotonic()
        where = {name: view[name] for name in ("stage", "version", "waits_for", "tables_playing")}
        assert time.monotonic() - moved < _STILL_SECONDS, f"{path} is stuck at {where}"
        yield view
        time.sleep(0.2)

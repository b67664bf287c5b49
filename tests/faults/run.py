"""Clients play while faults strike; then every game is audited, and so are the results, feeds and ratings."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from cardshed.service.ladder.store import key

from tests.faults.client import Client
from tests.faults.site import Site

LONGEST_RUN = 3_600


@dataclass
class Report:
    games: int = 0
    moves: int = 0
    ratings: int = 0
    """How many times a game has changed a rating."""
    faults: Counter = field(default_factory=Counter)
    problems: list = field(default_factory=list)


def run(folder, seed, moves, faults, clients, pause, progress=lambda text: None):
    """Go on until clients have had `moves` moves acknowledged and `faults` faults have struck."""
    report, played, enough, chance = Report(), [], threading.Event(), random.Random(seed)

    def keep_playing(client):
        try:
            while not enough.is_set():
                played.append((client, *client.play()))
        except AssertionError as problem:
            report.problems.append(str(problem))

    with Site() as site, ThreadPoolExecutor(clients) as pool:
        site.start(folder)
        players = [
            Client([api.port for api in site.apis], random.Random(chance.random())) for _ in range(clients)
        ]
        playing = [pool.submit(keep_playing, player) for player in players]
        kinds, coming, end = site.faults(chance, pause), [], time.monotonic() + LONGEST_RUN
        try:
            while not report.problems and time.monotonic() < end:
                done = sum(len(acknowledged) for *_, acknowledged, _ in played)
                if report.faults.total() >= faults and done >= moves:
                    break
                time.sleep(chance.uniform(pause, 2 * pause))
                # Faults keep pace with the moves, so that they are spread over the whole run.
                if report.faults.total() < faults * min(1, 0.5 + done / moves / 2):
                    coming = coming or chance.sample(list(kinds), len(kinds))
                    kinds[kind := coming.pop()]()
                    report.faults[kind] += 1
                    progress(f"{done:>8,} moves acknowledged; fault {report.faults.total()}: {kind}")
        finally:
            enough.set()
        for player in playing:
            player.result()
        _audit(site, players, played, report)
    return report


def _audit(site, players, played, report):
    moves = {}
    for player, path, *game in played:
        try:
            moves[path] = player.audit(path, *game)
        except Exception as problem:
            report.problems.append(f"{path}: {problem}")
    report.games, report.moves = len(moves), sum(moves.values())
    try:
        report.ratings = sum(player.audit_ladder(site.received) for player in players)
        before = [player.record() for player in players]
        site.redis.client.delete(*site.redis.client.keys(key("shelf:*")))
        site.reindex()
        assert [player.record() for player in players] == before, "the rebuilt ratings or results differ"
    except AssertionError as problem:
        report.problems.append(f"the ladder: {problem}")

"""Clients play while faults strike. Then the games, tournaments, results, feeds and ratings are audited."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from cardshed.domain.tournament.seating import FORMATS
from tests.faults import tournament_audit
from tests.faults.client import STUCK_SECONDS, Client
from tests.faults.site import Site
from tests.faults.tournaments import Series
from tests.support.processes import eventually

LONGEST_RUN = 3_600


@dataclass
class Report:
    games: int = 0
    moves: int = 0
    ratings: int = 0
    """How many times a game has changed a rating."""
    moves_without_database: int = 0
    """How many were both sent and acknowledged while it was down."""
    messages: int = 0
    rematches: int = 0
    """Both were sent to games that had been archived."""
    tournaments: Counter = field(default_factory=Counter)
    """By format."""
    tables: int = 0
    """Of tournaments."""
    caught: list = field(default_factory=list)
    """As `Site.caught`."""
    faults: Counter = field(default_factory=Counter)
    problems: list = field(default_factory=list)


def run(folder, seed, moves, faults, clients, pause, database, redis="single", progress=lambda text: None):
    """Go on until clients have had `moves` moves acknowledged, `faults` faults have struck and games were revived."""
    report, played, enough, chance = Report(), [], threading.Event(), random.Random(seed)

    def new_client(only_plays=False):
        ports = [api.port for api in site.apis]
        return Client(ports, random.Random(chance.random()), site.has_left_redis, only_plays)

    def play_game(client):
        played.append((client, *client.play()))

    def keep_on(play, *arguments):
        try:
            while not enough.is_set():
                play(*arguments)
        except AssertionError as problem:
            report.problems.append(str(problem))

    def play_through(outage):
        def moves_since():
            return sum(sent > began for player in players for sent in player.moves_sent)

        with outage():
            began = time.monotonic()
            time.sleep(chance.uniform(pause, 3 * pause))
            try:
                report.moves_without_database += eventually(moves_since, STUCK_SECONDS / 2)
            except AssertionError:
                report.problems.append("no move was acknowledged while the database was down")

    with Site() as site, ThreadPoolExecutor(clients + len(FORMATS)) as pool:
        site.start(folder, database, redis)
        players = [new_client(only_plays=number == 0) for number in range(clients)]
        series = [Series(format, random.Random(chance.random()), new_client) for format in FORMATS]
        playing = [pool.submit(keep_on, play_game, player) for player in players]
        playing += [pool.submit(keep_on, one.play) for one in series]
        kinds, coming, end = site.faults(chance, pause), [], time.monotonic() + LONGEST_RUN
        kinds |= {
            kind: partial(play_through, outage) for kind, outage in site.database_outages(chance).items()
        }
        try:
            while not report.problems and time.monotonic() < end:
                done = sum(len(acknowledged) for *_, acknowledged, _ in played)
                has_revived = any(one.said for one in players) and any(one.rematches for one in players)
                if report.faults.total() >= faults and done >= moves and has_revived:
                    break
                time.sleep(chance.uniform(pause, 2 * pause))
                # Faults keep pace with the moves, so that they are spread over the whole run.
                if report.faults.total() < faults * min(1, 0.5 + done / moves / 2):
                    coming = coming or chance.sample(list(kinds), len(kinds))
                    kinds[kind := coming.pop()]()
                    report.faults[kind] += 1
                    progress(f"{done:>8,} moves acknowledged; fault {report.faults.total()}: {kind}")
        except AssertionError as problem:
            report.problems.append(f"a fault could not strike: {problem}")
        finally:
            enough.set()
        for player in playing:
            player.result()
        report.caught = site.caught
        _audit(site, players, series, played, report)
    return report


def _audit(site, players, series, played, report):
    players = players + [client for one in series for client in one.clients]
    played = played + [game for one in series for game in one.played]
    with suppress(AssertionError):
        eventually(lambda: not site.left_in_redis() and site.has_told_all(), 3 * STUCK_SECONDS)
    report.problems += [f"{key.decode()} is still in Redis" for key in site.left_in_redis()]
    tables = {id for one in series for id in _audit_series(site, one, report)}
    report.tables = len(tables)
    ids, archived = tables | {path.rpartition("/")[2] for _, path, *_ in played}, site.archived()
    report.problems += [f"{id} is not archived" for id in ids - archived]
    report.problems += [f"{id} is archived, but nobody played it" for id in archived - ids]
    report.messages = sum(len(said) for player in players for said in player.said.values())
    report.rematches = sum(len(player.rematches) for player in players)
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
        site.admin("check")
        site.admin("reindex")
        assert [player.record() for player in players] == before, "the rebuilt ratings or results differ"
    except AssertionError as problem:
        report.problems.append(f"the ladder: {problem}")


def _audit_series(site, series, report):
    """Yields the ids of the games that its tournaments know as their tables."""
    for client in series.clients:
        client.read_feed()
    feeds = {client.id: client.news for client in series.clients}
    for told in series.told:
        history = tournament_audit.History.of(site.services, told.id)
        yield from history.tables
        report.tournaments[series.format] += 1
        try:
            tournament_audit.audit(site.services, history, told, series.organiser.every, feeds, site.received)
        except AssertionError as problem:
            report.problems.append(f"/v1/tournaments/{told.id}: {problem}")

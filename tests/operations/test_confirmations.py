"""In a Sentinel group, nothing is acknowledged or shown that a replica lacks."""

import os
import re
import shutil
import subprocess
from contextlib import suppress

import pytest
from redis import ConnectionError

from cardshed.domain.table.commands import Close
from cardshed.service.games.store.retries import Retry
from cardshed.service.redis.connection import connect
from tests.operations.store import new_game, process
from tests.operations.topologies import start_sentinel_group

RETRY = Retry.of("p0", "close", "a key", None)


def close(services, id):
    return services.games.run(id, lambda _: Close("p0"), RETRY).table


def ways_to_learn_of_it(id):
    """None of them writes anything, once the game is closed."""
    return {
        "a retry": lambda services: close(services, id).is_over,
        "a retry that names no game": lambda services: services.appends.recall_anywhere(RETRY),
        "a view": lambda services: services.streams.head(id).table.is_over,
    }


def test_every_reply_is_followed_on_its_connection_by_something_replicated_and_a_wait(run, tmp_path):
    (primary, _), _, url = start_sentinel_group(run, tmp_path, replicas=1)
    services = process(url)
    close(services, id := new_game(services))
    head = services.streams.head(id)
    ways = ways_to_learn_of_it(id) | {"a stream": lambda services: services.streams.news(head)}
    for way, learn in ways.items():
        offset = primary.client.info("replication")["master_repl_offset"]
        with primary.client.monitor() as monitor:
            learn(services)
            primary.client.echo("end")
            sent = []
            while (seen := monitor.next_command())["command"] != "ECHO end":
                if re.search("cardshed:|^WAIT", seen["command"]) and seen["client_type"] != "lua":
                    sent.append((seen["client_port"], seen["command"].split()[0]))
        ports, names = zip(*sent, strict=True)
        assert len(set(ports)) == 1, way
        assert re.fullmatch(r"(((?!WAIT|PUBLISH)\w+ )+PUBLISH WAIT )+", " ".join(names) + " "), way
        assert primary.client.info("replication")["master_repl_offset"] > offset, way

    primary.client.config_resetstat()
    connect(url, confirmed=False).get("cardshed:anything")
    assert "cmdstat_wait" not in primary.client.info("commandstats")


@pytest.fixture
def newer_server():
    for name in (os.environ.get("NEWER_REDIS_SERVER", ""), "valkey-server", "redis-server"):
        if program := shutil.which(name):
            said = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
            if tuple(map(int, re.search(r"v=(\d+)\.(\d+)", said).groups())) >= (7, 2):
                return program
    return pytest.skip("needs Valkey or Redis 7.2 or later, on PATH or named by NEWER_REDIS_SERVER")


@pytest.mark.long
def test_a_move_that_a_promoted_replica_lacks_is_neither_acknowledged_nor_shown(run, tmp_path, newer_server):
    (_, new), sentinel, url = start_sentinel_group(run, tmp_path, replicas=1, program=newer_server)
    mover = process(url)
    id = new_game(mover)
    ways = ways_to_learn_of_it(id)
    others = {way: process(url) for way in [*ways, "a stream"]}
    head = others["a stream"].streams.head(id)
    ways["a stream"] = lambda services: services.streams.news(head)

    # The replica falls behind, while the sentinel still counts on it. Then it is promoted.
    sentinel.client.execute_command("SENTINEL SET", "games", "down-after-milliseconds", 60_000)
    new.client.client_pause(60_000, all=False)
    with pytest.raises(ConnectionError, match="NOREPLICAS"):
        close(mover, id)
    told = []
    for way, learn in ways.items():
        with suppress(ConnectionError):
            told += [way] if learn(others[way]) else []
    new.client.replicaof("NO", "ONE")
    new.client.client_unpause()
    assert not process(new.url.replace("//", "//:secret@")).streams.head(id).table.is_over
    assert told == []

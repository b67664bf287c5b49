"""What the tests of interrupted work share."""

from contextlib import ExitStack
from itertools import chain

import pytest
from sqlalchemy import delete

from cardshed.service.admin import backup, backup_keys
from cardshed.service.database.tables import FACTS, METADATA
from cardshed.service.games.store import entries, whole_games
from cardshed.service.redis import keys
from tests.support.interruptions import PAUSE_SECONDS, kill, let_time_pass, outage, pause
from tests.support.processes import RedisServer


def faults(*quick):
    """Each on fakeredis and on a real Redis."""
    cases = [
        pytest.param(fault, store, marks=() if fault in quick and store == "fake" else pytest.mark.long)
        for store in ("fake", "real")
        for fault in (pause, kill, outage)
    ]
    return pytest.mark.parametrize(("fault", "shed"), cases, indirect=["shed"])


@pytest.fixture
def shed(request, make_shed, monkeypatch, tmp_path):
    """With pages so short that a short game takes several."""
    for module, name in [
        (entries, "PAGE"),
        (backup, "PAGE"),
        (whole_games, "_AT_ONCE"),
        (backup_keys, "_PAGE"),
    ]:
        monkeypatch.setattr(module, name, 2)
    with ExitStack() as stack:
        is_real = getattr(request, "param", None) == "real"
        redis = stack.enter_context(RedisServer(tmp_path, "--appendfsync", "no")).client if is_real else None
        # Imports need their quota. The other tests ask too much for the limits, since their clock is put back.
        yield make_shed(redis, rate_limits="import_replay" in request.fixturenames)


def put_in(shed, place, *ids):
    """Move games that are over from Redis to the "database", or on to "both" stores."""
    if place != "redis":
        assert shed.worker.archiver.archive(ids)
    for id in ids if place == "both" else ():
        shed.worker.transfers.revive(id)


def stored_ids(shed):
    return {*shed.services.whole_games.ids(), *chain(*shed.services.archive.ids(100))}


def empty(shed):
    """Both stores, which stay a pair."""
    pair = shed.redis.get(keys.PAIR)
    shed.redis.flushall()
    shed.redis.set(keys.PAIR, pair)
    with shed.services.database.writing() as transaction:
        for table in METADATA.tables.values():
            if table is not FACTS:
                transaction.run(delete(table))


def settle(shed):
    for _ in range(2):
        let_time_pass(shed, PAUSE_SECONDS)

"""Changing a Sentinel group's primary, and moving a Cluster's slots, while games are being created."""

import threading

import pytest

from cardshed.service.admin import backup, checking, restoring
from cardshed.service.database import pairing
from cardshed.service.redis import cluster, keys
from cardshed.service.redis.connection import connect
from tests.operations.store import new_game, paired, process, under_load
from tests.operations.topologies import certificate, start_cluster, start_sentinel_group
from tests.support.processes import RedisServer, eventually, free_port


def more_games(load, count=30):
    enough = len(load.acknowledged) + count
    eventually(lambda: len(load.acknowledged) >= enough)


@pytest.mark.parametrize(
    ("replicas", "sentinels"), [(2, 1), *(pytest.param(n, 3, marks=pytest.mark.long) for n in (1, 2))]
)
def test_a_planned_failover_under_load_loses_no_acknowledged_write(run, tmp_path, replicas, sentinels):
    (old, *_), sentinel, url = start_sentinel_group(run, tmp_path, replicas, sentinels)
    with under_load(url, batched=True) as load:
        more_games(load)
        sentinel.client.execute_command("SENTINEL FAILOVER", "games")
        eventually(lambda: sentinel.client.execute_command("SENTINEL MASTER", "games")["port"] != old.port)
        more_games(load)
    port = sentinel.client.execute_command("SENTINEL MASTER", "games")["port"]
    new = process(f"redis://:secret@127.0.0.1:{port}")
    assert set(load.acknowledged) - set(new.whole_games.ids()) == set()


@pytest.mark.long
def test_writes_go_on_once_sentinel_has_given_up_on_a_replica(run, tmp_path):
    (_, replica), _, url = start_sentinel_group(run, tmp_path, replicas=1)
    with under_load(url) as load:
        more_games(load)
        replica.kill()
        more_games(load)


@pytest.mark.parametrize(("primaries", "empty"), [(2, 1), pytest.param(16, 0, marks=pytest.mark.long)])
def test_spreading_the_shards_under_load_uses_every_primary_and_fails_no_request(
    run, tmp_path, primaries, empty
):
    nodes, url = start_cluster(run, tmp_path, primaries, empty)
    services = process(url)
    earlier = [new_game(services, shard) for shard in keys.SHARDS]

    def shards_held():
        return [len(node.client.keys(keys.due("?"))) for node in nodes]

    assert 0 in shards_held()
    with under_load(url) as load:
        more_games(load)
        assert list(cluster.spread(connect(url, timeout=60)))
        more_games(load)
    assert load.failures == []
    assert max(shards_held()) - min(shards_held()) <= 1
    assert cluster.moves_to_spread(connect(url)) == []
    assert dict(checking.check(process(url))) == dict.fromkeys(earlier + load.acknowledged)


def test_a_cluster_is_backed_up_and_restored(run, tmp_path):
    services = paired(start_cluster(run, tmp_path, primaries=2)[1])
    redis = services.redis
    for shard in keys.SHARDS:
        new_game(services, shard)
        redis.hset(keys.player(shard), "name", "North")
    redis.xgroup_create("cardshed:{0}:new", "readers", mkstream=True)
    stored, lines = set(redis.scan_iter()), list(backup.export(services))
    usage = set(redis.scan_iter(keys.every("usage")))  # what each address has stored is not backed up
    redis.flushall()
    pairing.pair_anew(services.database, redis)
    assert len(list(restoring.restore(services, lines))) == 16
    assert set(redis.scan_iter()) == stored - usage | {keys.HEARTBEAT.encode()}


def test_a_sentinel_group_is_reached_over_tls(run, tmp_path):
    (cert, tls), ports, config = certificate(tmp_path), [free_port(), free_port()], tmp_path / "sentinel.conf"
    run(RedisServer(tmp_path / "primary", "--tls-port", ports[0], *tls))
    config.write_text(f"sentinel monitor games 127.0.0.1 {ports[0]} 1\n")
    trust = ["--tls-replication", "yes", "--tls-ca-cert-file", cert]
    run(RedisServer(tmp_path / "sentinel", "--tls-port", ports[1], *tls, *trust, config=config))
    services = process(f"rediss+sentinel://127.0.0.1:{ports[1]}/games?ssl_ca_certs={cert}")
    assert [new_game(services)] == list(services.whole_games.ids())


def test_an_append_waits_for_a_slot_that_is_slow_to_move_and_an_unfinished_move_is_finished(run, tmp_path):
    nodes, url = start_cluster(run, tmp_path, primaries=1, empty=1)
    services, created = process(url), []
    earlier, slot = new_game(services, "0"), services.redis.keyslot(keys.due("0"))
    source, target = (node.client for node in nodes)
    target.execute_command("CLUSTER SETSLOT", slot, "IMPORTING", source.execute_command("CLUSTER MYID"))
    source.execute_command("CLUSTER SETSLOT", slot, "MIGRATING", target.execute_command("CLUSTER MYID"))
    caller = threading.Thread(target=lambda: created.append(new_game(services, "0")))
    caller.start()
    # redis-py by itself gives up after 16 tries.
    eventually(lambda: source.info("errorstats").get("errorstat_TRYAGAIN", {"count": 0})["count"] > 17)
    assert process(url).streams.head(earlier)
    assert next(cluster.spread(connect(url, timeout=60))).shard == "0"
    caller.join()
    assert (
        {keys.last_part(key) for key in target.keys(keys.every("game"))} == {earlier, *created} != {earlier}
    )

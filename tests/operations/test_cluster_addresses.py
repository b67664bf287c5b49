"""A Cluster is understood however its nodes describe themselves."""

from cardshed.launch.checks import check_redis
from cardshed.service.admin import checking
from cardshed.service.redis import cluster, keys
from cardshed.service.redis.connection import connect
from tests.operations.store import new_game, process
from tests.operations.topologies import start_cluster
from tests.support.processes import eventually

HOST = "LOCALHOST"
"""redis-py would turn the lower-case name into a number."""


def test_a_cluster_with_host_names_and_nofailover_is_accepted_and_spread(run, tmp_path, real):
    flags = ["--cluster-announce-hostname", HOST, "--cluster-preferred-endpoint-type", "hostname"]
    flags += ["--cluster-replica-no-failover", "yes"]
    nodes, url = start_cluster(run, tmp_path, primaries=1, empty=1, flags=flags)

    def knows_all(node):
        known = node.client.execute_command("CLUSTER NODES").values()
        return all(one["hostname"] == HOST and "nofailover" in one["flags"] for one in known)

    eventually(lambda: all(map(knows_all, nodes)))
    check_redis(url, real.url, accept_data_loss=False)
    services = process(url)
    games = [new_game(services, shard) for shard in keys.SHARDS]
    moves = list(cluster.spread(connect(url, timeout=60)))
    assert [move[1:] for move in moves] == [tuple(f"{HOST}:{node.port}" for node in nodes)] * 8
    assert [len(node.client.keys(keys.every("game"))) for node in nodes] == [8, 8]
    assert dict(checking.check(process(url))) == dict.fromkeys(games)

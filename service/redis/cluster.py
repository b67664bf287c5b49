"""A Redis Cluster: waiting out the move of a slot, and giving each primary its share of the shards."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from redis import RedisCluster
from redis.cluster import PRIMARY, ClusterNode
from redis.crc import key_slot
from redis.exceptions import ClusterError

from cardshed.service.redis import keys

_LONGEST_MIGRATION_SECONDS = 30
_KEYS_AT_ONCE = 200
_MIGRATE_MILLISECONDS = 30_000
_OUT_OF_ACTION = frozenset({"fail", "handshake", "noaddr"})


def connect(addresses: Sequence[tuple[str | None, int]], options: dict[str, Any]) -> Any:
    nodes = [ClusterNode(host, port) for host, port in addresses]  # type: ignore[no-untyped-call]
    cluster: Any = _PatientCluster(startup_nodes=nodes, max_connections=10_000, **options)
    cluster.nodes_manager.get_node = partial(_node, cluster.nodes_manager, cluster.nodes_manager.get_node)
    return cluster


class _PatientCluster(RedisCluster):
    def execute_command(self, *args: Any, **options: Any) -> Any:
        """While its slot is moving, a script with several keys is turned away unrun, so it is safe to send again."""
        end = time.monotonic() + _LONGEST_MIGRATION_SECONDS
        while True:
            try:
                return super().execute_command(*args, **options)  # type: ignore[no-untyped-call]
            except ClusterError as error:
                if "TTL exhausted" not in str(error) or time.monotonic() > end:
                    raise


def _node(
    nodes: Any, known: Any, host: str | None = None, port: int | None = None, name: str | None = None
) -> Any:
    """redis-py knows only primaries that own a slot, and fails when it is sent on to one that is getting its first."""
    node = known(host, port, name)
    if node is None and name:
        new_host, _, new_port = name.rpartition(":")
        node = nodes.nodes_cache[name] = ClusterNode(new_host, int(new_port), PRIMARY)  # type: ignore[no-untyped-call]
    return node


class Move(NamedTuple):
    """A shard's way from one primary to another, each as `HOST:PORT`."""

    shard: str
    source: str
    target: str


def moves_to_spread(cluster: Any) -> list[Move]:
    """The fewest moves after which no primary has two shards more than another.

    A Cluster shares out its 16,384 slots evenly, but games are in only 16 of them.
    """
    held = {address: _shards_of(node) for address, node in _primaries(cluster).items()}
    moves: list[Move] = []
    while True:
        emptiest, *_, fullest = sorted([*held, *held], key=lambda address: len(held[address]))
        if len(held[fullest]) - len(held[emptiest]) < 2:
            return moves
        moves.append(Move(held[fullest].pop(), fullest, emptiest))
        held[emptiest].append(moves[-1].shard)


def spread(cluster: Any) -> Iterator[Move]:
    """Make those moves, as https://redis.io/commands/cluster-setslot describes. Running it again finishes them."""
    ids = {address: node["node_id"] for address, node in _primaries(cluster).items()}
    unfinished = [
        Move(shard, source, next(target for target, id in ids.items() if id == migration["node_id"]))
        for source in ids
        for node in _server(cluster, source).execute_command("CLUSTER NODES").values()
        for migration in node["migrations"]  # a node tells only of its own
        for shard in keys.SHARDS
        if migration["state"] == "migrating" and int(migration["slot"]) == _slot(shard)
    ]
    for move in unfinished:
        yield _make(cluster, move, ids)
    for move in moves_to_spread(cluster):
        yield _make(cluster, move, ids)


def _make(cluster: Any, move: Move, ids: dict[str, str]) -> Move:
    slot, source, target = _slot(move.shard), _server(cluster, move.source), _server(cluster, move.target)
    options = source.get_connection_kwargs()
    login = (
        ["AUTH2", options.get("username") or "default", options["password"]]
        if options.get("password")
        else []
    )
    target.execute_command("CLUSTER SETSLOT", slot, "IMPORTING", ids[move.source])
    source.execute_command("CLUSTER SETSLOT", slot, "MIGRATING", ids[move.target])
    while names := source.execute_command("CLUSTER", "GETKEYSINSLOT", slot, _KEYS_AT_ONCE):
        host, _, port = move.target.rpartition(":")
        source.execute_command("MIGRATE", host, port, "", 0, _MIGRATE_MILLISECONDS, *login, "KEYS", *names)
    for address in dict.fromkeys([move.target, move.source, *ids]):
        _server(cluster, address).execute_command("CLUSTER SETSLOT", slot, "NODE", ids[move.target])
    cluster.nodes_manager.initialize()
    return move


def _primaries(cluster: Any) -> dict[str, Any]:
    """Those that work, with slots or without, by the address at which the Cluster tells clients to reach them."""
    nodes = cluster.cluster_nodes()
    named = {address: f"{node['hostname']}:{address.rpartition(':')[2]}" for address, node in nodes.items()}
    prefers_names = any(node.name in named.values() for node in cluster.get_primaries())
    return {
        named[address] if prefers_names else address: node
        for address, node in sorted(nodes.items())
        if "master" in (flags := node["flags"].split(",")) and _OUT_OF_ACTION.isdisjoint(flags)
    }


def _shards_of(node: Any) -> list[str]:
    return [
        shard
        for shard in keys.SHARDS
        for span in node["slots"]
        if int(span[0]) <= _slot(shard) <= int(span[-1])
    ]


def _server(cluster: Any, address: str) -> Any:
    return cluster.get_redis_connection(cluster.get_node(node_name=address))


def _slot(shard: str) -> int:
    return key_slot(keys.due(shard).encode())

"""A Cluster and a Sentinel group on loopback. `run` starts a process, and stops it when the test ends."""

import subprocess

from tests.support.processes import RedisServer, eventually, free_port

PASSWORD = "secret"


def certificate(folder):
    """A certificate for loopback, and the flags with which Redis serves it."""
    cert, key = folder / "cert.pem", folder / "key.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test"
    more = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", cert]
    subprocess.run([*request.split(), *more], check=True, capture_output=True)
    return cert, ["--tls-cert-file", cert, "--tls-key-file", key, "--tls-auth-clients", "no"]


def start_cluster(run, folder, primaries, empty=0, flags=()):
    """The slots are shared out evenly, as `redis-cli --cluster create` does. The `empty` nodes get none."""
    buses = [free_port() for _ in range(primaries + empty)]
    flags = ["--cluster-enabled", "yes", "--cluster-node-timeout", 5_000, *flags]
    nodes = [
        run(RedisServer(folder / f"node{bus}", *flags, "--cluster-port", bus, password=PASSWORD))
        for bus in buses
    ]
    for number, node in enumerate(nodes):
        if number < primaries:
            slots = range(16_384 * number // primaries, 16_384 * (number + 1) // primaries)
            node.client.execute_command("CLUSTER ADDSLOTS", *slots)
        node.client.execute_command("CLUSTER SET-CONFIG-EPOCH", number + 1)
        for other, bus in zip(nodes[:number], buses, strict=False):
            node.client.execute_command("CLUSTER MEET", "127.0.0.1", other.port, bus)

    def is_formed(node):
        info = node.client.execute_command("CLUSTER INFO")
        return info["cluster_state"] == "ok" and int(info["cluster_known_nodes"]) == len(nodes)

    eventually(lambda: all(map(is_formed, nodes)))
    return nodes, f"redis+cluster://:{PASSWORD}@" + ",".join(f"127.0.0.1:{node.port}" for node in nodes)


def start_replicated(run, folder, replicas, *replica_flags, program=None):
    def start(name, *flags):
        flags += (
            "--repl-diskless-sync",
            "no",
        )  # or whichever is primary waits five seconds for more replicas
        return run(RedisServer(folder / name, *flags, password=PASSWORD, program=program))

    primary = start("primary")
    follow = ["--replicaof", "127.0.0.1", primary.port, *replica_flags]
    others = [start(f"replica{number}", *follow) for number in range(replicas)]
    eventually(lambda: all(one.client.info("replication")["master_link_status"] == "up" for one in others))
    return [primary, *others]


def start_sentinel_group(run, folder, replicas, sentinels=1, program=None):
    """Set up as docs/reference/redis.md says, with shorter times."""
    servers, watchers = start_replicated(run, folder, replicas, program=program), []
    for number in range(sentinels):
        config = folder / f"sentinel{number}.conf"
        config.write_text(
            f"sentinel monitor games 127.0.0.1 {servers[0].port} {sentinels // 2 + 1}\n"
            f"sentinel auth-pass games {PASSWORD}\n"
            "sentinel down-after-milliseconds games 2000\nsentinel failover-timeout games 5000\n"
        )
        watchers.append(run(RedisServer(folder / f"sentinel{number}", config=config, program=program)))

    def sees_all(sentinel):
        known = sentinel.client.execute_command("SENTINEL SLAVES", "games")
        return [replica["master-link-status"] for replica in known] == ["ok"] * replicas

    eventually(lambda: all(map(sees_all, watchers)))
    hosts = ",".join(f"127.0.0.1:{sentinel.port}" for sentinel in watchers)
    return servers, watchers[-1], f"redis+sentinel://:{PASSWORD}@{hosts}/games"

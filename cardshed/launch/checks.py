"""What must hold of Redis before anything starts. Each failure is one line with its remedy."""

import logging
from contextlib import closing, suppress
from urllib.parse import urlsplit

from click import ClickException
from redis import ResponseError

from cardshed.launch import memory, releases
from cardshed.launch.database import open_database, require_durability
from cardshed.service.games.store.retention import Retention
from cardshed.service.logs import log
from cardshed.service.outages import UNAVAILABLE, cause_of
from cardshed.service.redis import cluster, durability
from cardshed.service.redis.connection import Client, connect, is_cluster
from cardshed.service.redis.wake_ups import WakeUps
from cardshed.service.settings import Settings


def prepare_store(
    settings: Settings, accept_data_loss: bool, days: tuple[float | None, float | None], redis_memory: int
) -> tuple[float | None, int | None]:
    """Check both stores, and give Redis the idle days, days to keep games and, if it is private, bytes of memory.

    Returns the last two as they now are.
    """
    if not settings.data_dir:
        check_redis(settings.redis_url, settings.queue_url, accept_data_loss)
    try:
        redis = connect(settings.redis_url)
        with closing(open_database(settings.database_url, redis)) as database:
            if not accept_data_loss:
                require_durability(database)
        retention = Retention(redis)
        retention.change(*days)
        return retention.current().keep_days, _limit_memory(
            redis, redis_memory
        ) if settings.data_dir else None
    except UNAVAILABLE as error:
        cause = cause_in_words(error, settings.data_dir)
        raise ClickException(f"Cannot prepare the store: {cause}.") from None


def _limit_memory(redis: Client, wanted: int) -> int:
    limit = memory.limit_for(wanted, used=redis.info("memory")["used_memory"])
    if limit > wanted:
        log(
            logging.WARNING,
            "the games have outgrown their memory: raise --redis-memory, or delete old games",
            wanted_mb=wanted // memory.MB,
            limit_mb=limit // memory.MB,
        )
    redis.config_set("maxmemory", limit)
    return limit


def reach(url: str, flag: str = "--redis-url") -> Client:
    try:
        redis = connect(url)
        redis.ping()
        with suppress(ResponseError, KeyError):  # a server that will not tell is taken on trust
            release = releases.Release(releases.REDIS, str(redis.info("server")["redis_version"]))
            releases.require_recent(release, f"upgrade the one that {flag} names")
    except (ValueError, TypeError):
        raise ClickException(
            f"{flag} is not understood: write redis://HOST:PORT, rediss://…, unix://PATH, "
            "redis+cluster://HOST:PORT,… or redis+sentinel://HOST:PORT,…/NAME."
        ) from None
    except UNAVAILABLE as error:
        parts = urlsplit(url)
        where = parts.netloc.rpartition("@")[2] or parts.path  # without the password
        raise ClickException(
            f"Cannot use Redis at {where} ({cause_in_words(error)}): start it, or check {flag} and its password."
        ) from None
    return redis


def check_redis(url: str, queue_url: str | None, accept_data_loss: bool) -> None:
    redis = reach(url)
    if is_cluster(reach(queue_url, "--queue-url") if queue_url else redis):
        raise ClickException(
            "The job queue cannot live on a Redis Cluster: give it a plain Redis with --queue-url."
        )
    if not WakeUps(redis).are_allowed():
        raise ClickException("This Redis user may not use channels: add &cardshed:* and &rq:* to its ACL.")
    if not accept_data_loss:
        _require_durability(redis, url)
    if is_cluster(redis) and cluster.moves_to_spread(redis):
        log(logging.WARNING, "some primaries hold more games than others: run `cardshed admin spread`")


def cause_in_words(error: BaseException, data_dir: str | None = None) -> str:
    from cardshed.service.words import say  # only a failure pays for loading the catalogue

    return say(cause_of(error, data_dir))


def _require_durability(redis: Client, url: str) -> None:
    for server, to_set, unknown in durability.inspect(redis, url):
        if to_set:
            changes = ", ".join(f"{name} {value}" for name, value in to_set.items())
            raise ClickException(
                f"{server[0].upper()}{server[1:]} can lose games: set {changes}, or pass --accept-data-loss."
            )
        if unknown:
            log(
                logging.WARNING,
                "these settings cannot be read, and are taken on trust",
                server=server,
                settings=unknown,
            )

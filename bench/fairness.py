"""One address asks for as much as it can, while a player at another plays against a bot.

`python -m bench.fairness LOAD…` runs only some of it.
"""

import asyncio
import time
from contextlib import ExitStack

import click
import uvloop
from sqlalchemy import text

from bench.figures import Figure, memory_mb, percentile, serving, show
from bench.games import played, services_of, store
from bench.greedy import ADDRESS, MAX_SECONDS, under_load
from bench.tables import person
from cardshed.service import limits
from cardshed.service.limits import sizes
from cardshed.service.redis import keys
from tests.support.api import Caller, at, http_to, ok

SECONDS = 15
LOADS = (
    *("backlogs", "event_pages", "long_round", "downloads", "imports", "checks", "reviews"),
    *("clocked_tables", "tables_of_bots", "endless_tables", "watched_bots", "abandoned_waits"),
    *("look_alike_names", "leaderboard", "feed", "missing_pages", "experts", "long_names", "fast_players"),
)
STORING = (
    *("endless_tables", "long_names", "fast_players", "new_players", "short_games"),
    *("closed_games", "chat", "hints", "reviews", "imports"),
)
PARTS = (*LOADS, "charges", "day")
_SLOWING_REVIEWS = ("reviews", "endless_tables")
_RATES = ("requests", "players", "games", "chat", "hints")
_DIGEST = limits.Caller(None, ADDRESS).digest
_KEY_OVERHEAD = 48
"""For its place in the hash tables of keys and expiries, which MEMORY USAGE leaves out."""
_LATE_MOVE = sizes.RETRY_KEY + 150
"""In bytes, with its entry."""


def measure(parts=PARTS, seconds=SECONDS):
    for part in parts:
        if part == "charges":
            yield from (_charged_against_stored(load, seconds) for load in STORING)
        elif part == "day":
            yield _stored_in_a_day()
        else:
            with serving(rate_limits=True) as server:
                yield from _beside(server, part, seconds)


def _beside(server, load, seconds):
    name = f"Beside {load.replace('_', ' ')}"
    _, idle_answers, idle_memory = uvloop.run(_play(server, min(4, seconds)))
    idle_review = _review_seconds(server) if load in _SLOWING_REVIEWS else None
    with under_load(server, load):
        moves, answers, memory = uvloop.run(_play(server, seconds))
        if idle_review:
            yield Figure(
                f"{name}: a review against its idle time", _review_seconds(server) / idle_review, "×"
            )
    slowdown = percentile(answers, 0.5) / percentile(idle_answers, 0.5)
    yield Figure(f"{name}: a move, p99", percentile(moves, 0.99), "ms", at_most=50)
    yield Figure(f"{name}: the bot's answer against idle, p50", slowdown, "×", at_most=2)
    yield Figure(f"{name}: peak memory against idle", memory / idle_memory, "×", at_most=2)


def _charged_against_stored(load, seconds):
    """Most ways of storing take hours to spend a budget, so the rates are raised and the charges are compared."""
    raised = [f"--limit={name}=1000000" for name in limits.defaults() if name.startswith(_RATES)]
    with serving(*raised, rate_limits=True) as server:
        services = services_of(server)
        redis = services.redis
        before = _in_keys(redis) + _in_database(services)
        with under_load(server, load):
            time.sleep(seconds)
        time.sleep(2)  # for the last charges
        spare = sizes.SPARE_ROOM * redis.zcard(keys.unfinished(_DIGEST))
        ratio = (_in_keys(redis) + _in_database(services) - before - spare) / _charged(redis)
    return Figure(
        f"Storing {load.replace('_', ' ')}: both stores' growth against the charge", ratio, "×", at_most=1
    )


def _stored_in_a_day():
    """The fastest ways together, until the budget has stopped them. To that come a day's late moves."""
    with serving(rate_limits=True) as server, ExitStack() as loads:
        services, end = services_of(server), time.monotonic() + MAX_SECONDS
        before, stored, charged = _stored(services), [], [0]
        for load in ("long_names", "fast_players", "endless_tables"):
            loads.enter_context(under_load(server, load))
        while len(charged) < 10 or charged[-1] - charged[-10] > 10_000:
            assert time.monotonic() < end, f"nothing has stopped it at {charged[-1]:,} bytes"
            time.sleep(1)
            stored.append(_stored(services) - before)
            charged.append(_charged(services.redis))
    late_moves = limits.defaults()["late_moves"] * 24 * 60 * _LATE_MOVE
    return Figure(
        "The most that one address stores in a day", (max(stored) + late_moves) / 1e6, "MB", at_most=100
    )


def _stored(services):
    memory = services.redis.info("memory")
    in_redis = memory["used_memory"] - memory["mem_clients_normal"] - memory["mem_aof_buffer"]
    return in_redis + _in_database(services)


def _in_database(services):
    """Without SQLite's log, which is written over again and again."""
    return services.database.read(
        text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    )[0][0]


def _in_keys(redis):
    """Over a few seconds, Redis's own buffers and RQ's last minute of jobs would outweigh what is stored."""
    return sum(
        (redis.memory_usage(key, samples=0) or 0) + _KEY_OVERHEAD
        for key in redis.scan_iter(f"{keys.PREFIX}*", 1_000)
    )


def _charged(redis):
    return int(redis.get(keys.rate("stored_bytes", _DIGEST)) or 0)


async def _play(server, seconds):
    """The times of a person's moves and of the bot's answers, and the server's peak memory. Any refusal ends it."""
    moves, answers, memory, end = [], [], [], time.monotonic() + seconds

    def watch_memory():
        while time.monotonic() < end:
            memory.append(memory_mb(server))
            time.sleep(0.5)

    await asyncio.gather(
        person(server.port, ["bot:normal"], 0.03, end, answers, moves), asyncio.to_thread(watch_memory)
    )
    return moves, answers, max(memory)


def _review_seconds(server):
    north = Caller(http_to(server.url, checked=False), "North")
    game = store(server, *played("tienlen", 4, 1, seed=1))
    began = time.perf_counter()
    assert ok(north.get(north.post(at(game, "reviews")).headers["location"], wait=60))["status"] == "done"
    return time.perf_counter() - began


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--seconds", default=SECONDS, type=click.IntRange(1, 300), help="How long each load lasts.")
def main(parts, seconds):
    for figure in measure(parts or PARTS, seconds):
        show(figure)


if __name__ == "__main__":
    main()

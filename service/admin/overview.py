"""What the operator is shown of the server, its players and its games. It holds no card, seed, invite or token."""

from collections import Counter
from heapq import nlargest
from itertools import chain, islice

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.state import WAITING, Table
from cardshed.domain.table.view import timestamp
from cardshed.service import clock
from cardshed.service.admin import in_play, sizes, tournaments
from cardshed.service.database.facts import LADDER_MOVED, UPGRADES
from cardshed.service.feed.webhook_queue import WEBHOOKS
from cardshed.service.games import history
from cardshed.service.games.store import lists
from cardshed.service.games.store.archive import GAMES
from cardshed.service.ladder.results import RESULTS
from cardshed.service.players.search import search
from cardshed.service.redis.heartbeat import WORKERS
from cardshed.service.schedule.fair_queue import QUEUES
from cardshed.service.wiring import Services

_NAMED = 10
DATABASE_UNKNOWN: Json = dict.fromkeys(
    ("database_bytes", "archived_games", "results", "webhook_backlog", "upgrading")
)


def redis_status(services: Services) -> Json:
    redis, queue, now = services.redis, services.schedule.queue, clock.now()
    memory, days = sizes.redis_memory(redis), services.retention.current()
    return {
        "api_processes": len(services.metrics.streams_by_process(now)),
        "workers_running": services.heartbeat.is_alive(WORKERS, now),
        "players_online": services.players.online.count(now),
        "online": [
            {"id": player["id"], "name": player["name"]} for player in players(services, "", True, _NAMED)
        ],
        "open_streams": services.metrics.open_streams(now),
        "overdue_turns": services.schedule.overdue_tables(now),
        "queued_jobs": sum(map(queue.length, chain(*QUEUES.values()))),
        "feed_backlog": services.feed.outbox.backlog(),
        "redis_bytes": memory and memory.used,
        "redis_limit_bytes": memory and memory.limit,
        **days._asdict(),
        **_counts(services),
    }


def database_status(services: Services) -> Json:
    """With the keys of `DATABASE_UNKNOWN`. What an upgrade is still copying is unknown too."""
    database, has_ladder = services.database, services.upgrades.is_done(LADDER_MOVED)
    return {
        "database_bytes": database.size(),
        "archived_games": sizes.rows(database, GAMES),
        "results": sizes.rows(database, RESULTS) if has_ladder else None,
        "webhook_backlog": sizes.rows(database, WEBHOOKS) if has_ladder else None,
        "upgrading": not all(map(services.upgrades.is_done, UPGRADES)),
    }


def players(services: Services, text: str, only_online: bool, limit: int) -> list[Json]:
    online = services.players.online.ids(clock.now())
    everyone = services.players.each(online if only_online else services.players.ids())
    return [
        {"id": one.id, "name": one.name, "kind": one.kind, "banned": one.banned, "online": one.id in online}
        for one in search(everyone, text, limit)
    ]


def games_in_play(services: Services, limit: int) -> list[Json]:
    """The latest action first."""
    return list(map(_game, nlargest(limit, in_play.tables(services), key=lambda one: (one.at, one.id))))


def games_of(services: Services, player: str, limit: int) -> list[Json]:
    """Newest first."""
    if not services.players.get(player):
        raise Refused("not_found", "player-unknown")
    tables = history.readable(services.streams, services.lists.every(lists.of_player(player)))
    return list(map(_game, islice(tables, limit)))


def _counts(services: Services) -> Json:
    statuses = Counter(table.status for table in in_play.tables(services))
    have_begun = Counter(one.status != WAITING for one in tournaments.in_play(services))
    are_banned = Counter(player.banned for player in services.players.each(services.players.ids()))
    # Not by the schedule, which lacks an earlier format's finished games.
    in_redis = sum(1 for _ in services.whole_games.ids())
    return {
        "games_in_play": statuses.total(),
        "games_waiting": statuses[WAITING],
        "games_to_archive": max(0, in_redis - statuses.total()),
        "tournaments_in_play": have_begun.total(),
        "tournaments_waiting": have_begun[False],
        "players": are_banned.total(),
        "players_banned": are_banned[True],
    }


def _game(table: Table) -> Json:
    return {
        "id": table.id,
        "game": table.setup.game,
        "status": table.status,
        "round": table.number,
        "seats": [{"name": seat.name, "player": seat.player, "bot": seat.bot} for seat in table.seats],
        "last_action_at": timestamp(table.at),
    }

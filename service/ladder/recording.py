"""Passing the feed on: to the results, the projections, the players' feeds and the webhook queue, in that order.

So whoever hears that a game has ended can read its result and their new rating. Every step is harmless twice.
"""

import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import orjson

from cardshed.service import clock
from cardshed.service.games import history
from cardshed.service.games.store.outbox import FeedEntry
from cardshed.service.games.store.streams import Streams
from cardshed.service.games.summary import GAME_ENDED, Summary
from cardshed.service.ladder import anchors, projections
from cardshed.service.ladder.store.parts import FEED_POSITION
from cardshed.service.ladder.store.results import Result
from cardshed.service.ladder.store.steps import Write
from cardshed.service.logs import log
from cardshed.service.players.store import PERSON
from cardshed.service.redis.connection import UNAVAILABLE
from cardshed.service.wiring import Services

_GAMES_AT_ONCE = 50


def pass_on(services: Services) -> int:
    """Deal with the feed's oldest entries, and say how many they were."""
    entries = services.ladder.feed.unconfirmed()
    if entries:
        if ended := [entry.summary for entry in entries if GAME_ENDED in entry.types]:
            record(services, ended)
        while not _tell(services, entries):
            pass
        services.ladder.feed.confirm(entries)
    return len(entries)


def record(services: Services, games: Iterable[Summary]) -> None:
    """Remember some games that are over."""
    _add_results(services, games)
    _project(services)


def catch_up(services: Services) -> Iterator[None]:
    """A newer release may have added a projection, or changed one."""
    for name in projections.NAMES:
        update = (
            projections.rebuild if projections.is_outdated(services.ladder, name) else projections.catch_up
        )
        yield from update(services.ladder, name)


def rebuild(services: Services) -> Iterator[None]:
    """Give every game that is over its result, and build every projection anew. Nobody is told anything again."""
    yield from services.ladder.results.reorder()
    ids = services.backup.game_ids()
    while page := list(islice(ids, _GAMES_AT_ONCE)):
        recorded = {result.summary.game_id for result in services.ladder.results.get(page)}
        tables = history.readable(
            Streams(services.redis), set(page) - recorded
        )  # the cache is for live games
        _add_results(
            services, (Summary.of(table) for table in tables if table.is_over and not table.setup.imported)
        )
        yield
    for name in projections.NAMES:
        yield from projections.rebuild(services.ladder, name)


def _add_results(services: Services, games: Iterable[Summary]) -> None:
    with_people = [summary for summary in games if summary.people]
    players = services.players.many({id for summary in with_people if summary.rated for id in summary.people})
    results = []
    for summary in with_people:
        if summary.rated:
            levels = {
                *anchors.level_ratings(summary.game),
                *(line.bot for line in summary.standings if line.bot),
            }
            ratings = {level: anchors.rating_of(summary.game, level) for level in levels}
            kinds = {id: players[id].kind if id in players else PERSON for id in summary.people}
            results.append(Result(summary, ratings, kinds))
        else:
            results.append(Result(summary, {}, {}))
    services.ladder.results.add(results, clock.now())


def _project(services: Services) -> None:
    for name in projections.NAMES:
        try:
            # One that is far behind is being caught up elsewhere, and must not hold up the feed.
            list(islice(projections.catch_up(services.ladder, name), 8))
        except UNAVAILABLE:
            raise
        except Exception as error:
            log(logging.ERROR, "a projection failed", error, projection=name)


def _tell(services: Services, entries: Sequence[FeedEntry]) -> bool:
    """False if another worker got in between."""
    store, now = services.ladder, clock.now()
    start = store.steps.position(FEED_POSITION)
    number, positions = orjson.loads(start or "[0, {}]")
    writes: list[Write] = []
    wake_ups = []
    for entry in entries:
        if entry.position <= tuple(positions.get(entry.shard, ())):
            continue
        number, positions[entry.shard] = max(number + 1, now), entry.position
        if entry.audience:
            writes += store.player_feeds.writes(entry, number, now)
            wake_ups.append(services.wake_ups.about_news(entry.summary.game_id, entry.audience))
        if services.settings.webhook:
            writes += (
                write for news in entry.news for write in store.webhooks.writes(news, entry.metadata, now)
            )
    return store.steps.take(FEED_POSITION, start, orjson.dumps([number, positions]), writes, wake_ups)

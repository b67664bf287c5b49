"""Bringing a store of format 1 or 2 up to date while it serves. It can be killed at any point, and begins again.

The ladder and the feeds are copied first, and are answered from Redis until the copy is whole. Then the games move, a
few at a time, as any game does.
"""

from collections.abc import Iterator
from contextlib import suppress

from more_itertools import chunked
from rq import Queue

from cardshed.domain.refusals import Refused
from cardshed.domain.table.evolve import table_before
from cardshed.service import clock
from cardshed.service.analyses.store import expire_old_reviews
from cardshed.service.database.facts import GAMES_MOVED, LADDER_MOVED
from cardshed.service.feed.format_2 import OldFeeds
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.ladder.format_2 import OldLadder
from cardshed.service.redis import drafts, keys
from cardshed.service.redis.connection import Client
from cardshed.service.wiring import Services

_KEYS_AT_ONCE = 500


def upgrade(services: Services) -> Iterator[None]:
    """What a worker does when it starts."""
    upgrades = services.upgrades
    has_results = OldLadder(services.redis).is_complete()  # asked first, since whoever is done drops that key
    if not upgrades.is_done(LADDER_MOVED):
        yield from _copy_ladder(services)
        if not has_results:  # format 1 has fewer lists too
            yield from services.archiver.file_and_archive_all()
        yield from services.recorder.rebuild()
        yield from services.recorder.add_missing()
        upgrades.mark_done(LADDER_MOVED)
    if not upgrades.is_done(GAMES_MOVED):
        yield from _drop(services.redis, keys.of_format_2("*"))
        yield from _mend_format_2(services)
        yield from services.archiver.archive_all(services.whole_games.ids())
        upgrades.mark_done(GAMES_MOVED)
    yield from services.recorder.catch_up()


def move_restored_ladder(services: Services) -> Iterator[None]:
    """A backup of format 2 brings the keys of its time."""
    yield from _copy_ladder(services)
    yield from _drop(services.redis, keys.of_format_2("*"))


def _copy_ladder(services: Services) -> Iterator[None]:
    yield from OldLadder(services.redis).copy_to(services.database)
    yield from OldFeeds(services.redis).copy_to(services.database, clock.now())


def _mend_format_2(services: Services) -> Iterator[None]:
    """Its bans left the name on show, and its killed processes could leave drafts and imports for ever."""
    services.deletion.plan_for_everyone()
    drafts.expire_forgotten(services.redis)
    yield from expire_old_reviews(services.redis)
    # No worker reads its queues. What was in them comes due, or is planned when someone looks.
    for role in ("player", "assistant"):
        Queue(f"cardshed-{role}", services.schedule.queue.redis).delete()
    yield from _drop(services.schedule.queue.redis, "cardshed:line:*")
    for id in services.whole_games.ids():
        # One that is in the schedule keeps its time: filing would apply a --keep-days that was set after it came.
        is_planned = services.redis.zscore(keys.due(id[0]), id) is not None
        with suppress(Refused, Unreadable):
            if not is_planned and table_before(services.streams.first(id)).setup.imported:
                services.archiver.file(id)
        yield


def _drop(redis: Client, pattern: str) -> Iterator[None]:
    names = redis.scan_iter(pattern, count=1_000)
    for page in chunked(names, _KEYS_AT_ONCE):
        redis.unlink(*page)
        yield

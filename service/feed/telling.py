"""Passing the outbox on: to the ladder, the players' feeds and the webhook queue, in that order.

So whoever hears that a game has ended can read its result and their new rating. Every step is harmless twice.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import orjson

from cardshed.domain.moves import Json
from cardshed.domain.table.view import timestamp
from cardshed.service import clock
from cardshed.service.feed.player_feeds import PlayerFeeds
from cardshed.service.feed.webhook_queue import WebhookQueue
from cardshed.service.games.store.outbox import FeedEntry, Outbox
from cardshed.service.games.summary import GAME_ENDED, ROUND_ENDED, News
from cardshed.service.ladder.recording import Recorder
from cardshed.service.ladder.shown import Standings, about_game
from cardshed.service.ladder.store import key
from cardshed.service.ladder.store.steps import Steps, Write
from cardshed.service.redis.wake_ups import WakeUps
from cardshed.service.settings import Settings

_POSITION = key("feed-position")


@dataclass
class Feed:
    outbox: Outbox
    player_feeds: PlayerFeeds
    webhooks: WebhookQueue
    steps: Steps
    recorder: Recorder
    standings: Standings
    wake_ups: WakeUps
    settings: Settings

    def pass_on(self) -> int:
        """Deal with the oldest entries, and say how many they were."""
        entries = self.outbox.unconfirmed()
        if entries:
            if ended := [entry.summary for entry in entries if GAME_ENDED in entry.types]:
                self.recorder.record(ended)
            while not self._tell(entries):
                pass
            self.outbox.confirm(entries)
        return len(entries)

    def shown(self, items: Sequence[News]) -> list[Json]:
        known = self.standings.names_in([item.summary for item in items])
        return [
            {
                "id": item.id,
                "type": item.type,
                "at": timestamp(item.summary.at),
                **about_game(item.summary, known),
                "version": item.summary.version,
                "round": item.summary.round,
                **({"places": item.places, "points": item.points} if item.type == ROUND_ENDED else {}),
                **({"finish_reason": item.summary.finish_reason} if item.type == GAME_ENDED else {}),
            }
            for item in items
        ]

    def _tell(self, entries: Sequence[FeedEntry]) -> bool:
        """False if another worker got in between."""
        now = clock.now()
        start = self.steps.position(_POSITION)
        number, positions = orjson.loads(start or "[0, {}]")
        writes: list[Write] = []
        wake_ups = []
        for entry in entries:
            if entry.position <= tuple(positions.get(entry.shard, ())):
                continue
            number, positions[entry.shard] = max(number + 1, now), entry.position
            if entry.audience:
                writes += self.player_feeds.writes(entry, number, now)
                wake_ups.append(self.wake_ups.about_news(entry.summary.game_id, entry.audience))
            if self.settings.webhook:
                writes += (
                    write for news in entry.news for write in self.webhooks.writes(news, entry.metadata, now)
                )
        return self.steps.take(_POSITION, start, orjson.dumps([number, positions]), writes, wake_ups)

"""Passing the outbox on: to the ladder, the hooks, the players' feeds and the webhook queue, in that order.

So whoever hears that a game has ended can read its result and their new rating. Every step is harmless twice.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cardshed.domain.moves import Json
from cardshed.service import clock
from cardshed.service.database import pairing
from cardshed.service.database.connection import Database
from cardshed.service.database.facts import LADDER_MOVED, Moving, Upgrades
from cardshed.service.feed import player_feeds, webhook_queue
from cardshed.service.feed.format_2 import OldFeeds
from cardshed.service.feed.items import show
from cardshed.service.feed.player_feeds import Page, PlayerFeeds
from cardshed.service.feed.webhook_queue import Message, WebhookQueue
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.store.outbox import FeedEntry, Outbox
from cardshed.service.games.summary import GAME_ENDED, News, Summary
from cardshed.service.ladder.recording import Recorder
from cardshed.service.ladder.shown import Standings
from cardshed.service.redis.connection import Client
from cardshed.service.redis.wake_ups import GAME, TOURNAMENT, WakeUp, WakeUps
from cardshed.service.settings import Settings


@dataclass
class Feed:
    outbox: Outbox
    redis: Client
    database: Database
    upgrades: Upgrades
    player_feeds: Moving[OldFeeds | PlayerFeeds]
    webhooks: WebhookQueue
    recorder: Recorder
    standings: Standings
    wake_ups: WakeUps
    settings: Settings
    hooks: Hooks

    def pass_on(self) -> int:
        """Deal with the oldest entries, and say how many they were. During an upgrade they wait for the ladder."""
        entries = self.outbox.unconfirmed()
        if not (entries and self.upgrades.is_done(LADDER_MOVED)):
            return 0
        pairing.require_pair(self.database, self.redis)
        over = (entry.summary for entry in entries if GAME_ENDED in entry.types)
        if ended := [summary for summary in over if isinstance(summary, Summary)]:
            self.recorder.record(ended)
            for hook in self.hooks.games_ended:
                hook(ended)
        self._tell(entries)
        self.outbox.confirm(entries)
        return len(entries)

    def page(self, player: str, cursor: int | None, limit: int) -> Page:
        return self.player_feeds.ask(lambda feeds: feeds.page(player, cursor, limit, clock.now()))

    def shown(self, items: Sequence[News]) -> list[Json]:
        known = self.standings.names_of({player for item in items for player in item.summary.people})
        return [show(item, known) for item in items]

    def _tell(self, entries: Sequence[FeedEntry]) -> None:
        now = clock.now()
        with self.database.writing() as transaction:
            fresh = player_feeds.add(transaction, entries, now)
            if self.settings.webhook:
                messages = [Message(news, entry.metadata, now) for entry in fresh for news in entry.news]
                webhook_queue.add(transaction, messages, now)
        self.wake_ups.announce_news(map(_wake_up, entries))


def _wake_up(entry: FeedEntry) -> WakeUp:
    subject = GAME if isinstance(entry.summary, Summary) else TOURNAMENT
    return WakeUp(subject, entry.summary.subject, awaited=entry.audience)

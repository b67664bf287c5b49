"""The parts of a process, wired together in one place. A route asks for a part by its name here."""

from cardshed.service.analyses.requests import Analyses
from cardshed.service.chat.messages import Chat
from cardshed.service.deletion.passes import Deletion
from cardshed.service.feed.player_feeds import PlayerFeeds
from cardshed.service.feed.telling import Feed
from cardshed.service.feed.webhook_queue import WebhookQueue
from cardshed.service.games.budgets import Budgets
from cardshed.service.games.commands import Games
from cardshed.service.games.expiry import Expiry
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.store.appends import Appends
from cardshed.service.games.store.lists import Lists
from cardshed.service.games.store.outbox import Outbox
from cardshed.service.games.store.retention import Retention
from cardshed.service.games.store.rewrites import Rewrites
from cardshed.service.games.store.streams import Streams
from cardshed.service.games.store.whole_games import WholeGames
from cardshed.service.ladder.matches import Matchmaker
from cardshed.service.ladder.presence import Presence
from cardshed.service.ladder.recording import Recorder
from cardshed.service.ladder.shown import Standings
from cardshed.service.ladder.store.parts import LadderStore
from cardshed.service.limits import Limits
from cardshed.service.limits.rates import Rates
from cardshed.service.limits.usage import Usages
from cardshed.service.metrics import Metrics
from cardshed.service.players.store import Players
from cardshed.service.redis.connection import Client, connect
from cardshed.service.redis.heartbeat import Heartbeat
from cardshed.service.redis.wake_ups import WakeUps
from cardshed.service.replays.imports import Imports
from cardshed.service.replays.quota import ImportSizes
from cardshed.service.schedule.fair_queue import FairQueue
from cardshed.service.schedule.pending import Schedule
from cardshed.service.settings import Settings


class Services:
    def __init__(self, settings: Settings, redis: Client = None) -> None:
        self.settings = settings
        self.redis = redis = redis or connect(settings.redis_url)
        self.wake_ups = WakeUps(redis)
        self.heartbeat = Heartbeat(redis)
        self.metrics = Metrics(redis)
        self.schedule = Schedule(
            redis, FairQueue(connect(settings.queue_url) if settings.queue_url else redis)
        )
        self.rates = Rates(redis)
        self.limits = Limits(settings, self.rates)
        self.usages = Usages(redis)

        self.players = players = Players(redis, self.wake_ups)
        self.streams = streams = Streams(redis)
        self.appends = Appends(redis, self.wake_ups)
        self.lists = Lists(redis)
        self.whole_games = WholeGames(redis)
        self.retention = Retention(redis)
        self.hooks = hooks = Hooks()
        self.budgets = Budgets(self.limits, self.rates, self.usages, self.lists)
        self.games = Games(streams, self.appends, self.budgets, self.retention, self.schedule, self.metrics)
        self.expiry = expiry = Expiry(streams, self.whole_games, self.retention, self.schedule, hooks)

        self.chat = Chat(redis, players, hooks)
        self.analyses = Analyses(redis, streams, self.limits, self.schedule)
        self.imports = Imports(
            ImportSizes(redis), streams, self.whole_games, self.retention, expiry, players, settings
        )
        self.ladder = ladder = LadderStore(redis)
        self.matchmaker = Matchmaker(self.games, self.lists, ladder, Presence(redis))
        self.recorder = Recorder(redis, ladder, players, self.whole_games)
        self.standings = Standings(ladder, players)
        feeds, webhooks = PlayerFeeds(redis), WebhookQueue(redis)
        self.feed = Feed(
            Outbox(redis),
            feeds,
            webhooks,
            ladder.steps,
            self.recorder,
            self.standings,
            self.wake_ups,
            settings,
        )
        self.deletion = Deletion(
            redis,
            self.games,
            self.lists,
            Rewrites(redis),
            expiry,
            players,
            ladder,
            feeds,
            self.schedule,
            hooks,
        )

"""The parts of a process, wired together in one place."""

from cardshed.service.admin.backup import Backup
from cardshed.service.chat.store import Chat
from cardshed.service.deletion.store import Deletions
from cardshed.service.games.budgets import Budgets
from cardshed.service.games.store.appends import Appends
from cardshed.service.games.store.lists import Lists
from cardshed.service.games.store.retention import Retention
from cardshed.service.games.store.rewrites import Rewrites
from cardshed.service.games.store.streams import Streams
from cardshed.service.games.store.whole_games import WholeGames
from cardshed.service.ladder.presence import Presence
from cardshed.service.ladder.store.parts import LadderStore
from cardshed.service.limits import Limits
from cardshed.service.limits.rates import Rates
from cardshed.service.limits.usage import Usages
from cardshed.service.metrics import Metrics
from cardshed.service.players.store import Players
from cardshed.service.redis.connection import Client, connect
from cardshed.service.redis.counters import Counters
from cardshed.service.redis.heartbeat import Heartbeat
from cardshed.service.redis.wake_ups import WakeUps
from cardshed.service.replays.quota import ImportSizes
from cardshed.service.schedule.due import Due
from cardshed.service.schedule.jobs import Jobs
from cardshed.service.settings import Settings


class Services:
    def __init__(self, settings: Settings, redis: Client = None) -> None:
        self.settings = settings
        self.redis = redis or connect(settings.redis_url)
        self.wake_ups = WakeUps(self.redis)
        self.streams = Streams(self.redis)
        self.appends = Appends(self.redis, self.wake_ups)
        self.lists = Lists(self.redis)
        self.due = Due(self.redis)
        self.whole_games = WholeGames(self.redis)
        self.import_sizes = ImportSizes(self.redis)
        self.rates = Rates(self.redis)
        self.limits = Limits(settings, self.rates)
        self.usages = Usages(self.redis)
        self.budgets = Budgets(self.limits, self.rates, self.usages, self.lists)
        self.retention = Retention(self.redis)
        self.backup = Backup(self.redis)
        self.players = Players(self.redis, self.wake_ups)
        self.presence = Presence(self.redis)
        self.chat = Chat(self.redis)
        self.deletions = Deletions(self.redis)
        self.rewrites = Rewrites(self.redis)
        self.ladder = LadderStore(self.redis)
        self.heartbeat = Heartbeat(self.redis)
        self.counters = Counters(self.redis)
        self.jobs = Jobs(connect(settings.queue_url) if settings.queue_url else self.redis)
        self.metrics = Metrics(self.counters)

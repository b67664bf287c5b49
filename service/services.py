"""The parts of a process, wired together in one place."""

from service.budgets import Budgets
from service.limits import Limits
from service.metrics import Metrics
from service.settings import Settings
from service.store.appends import Appends
from service.store.backup import Backup
from service.store.connection import Client, connect
from service.store.counters import Counters
from service.store.due import Due
from service.store.heartbeat import Heartbeat
from service.store.import_sizes import ImportSizes
from service.store.jobs import Jobs
from service.store.ladder.store import LadderStore
from service.store.lists import Lists
from service.store.people.chat import Chat
from service.store.people.deletions import Deletions
from service.store.people.rewrites import Rewrites
from service.store.players import Players
from service.store.presence import Presence
from service.store.rates import Rates
from service.store.retention import Retention
from service.store.streams import Streams
from service.store.usage import Usages
from service.store.wake_ups import WakeUps
from service.store.whole_games import WholeGames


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

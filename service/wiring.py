"""The parts of a process, wired together in one place. A route asks for a part by its name here."""

from cardshed.service.analyses.requests import Analyses
from cardshed.service.chat.messages import Chat
from cardshed.service.clubs.membership import Clubs
from cardshed.service.database.connection import Database
from cardshed.service.database.facts import Moving, Upgrades
from cardshed.service.deletion.passes import Deletion
from cardshed.service.feed.format_2 import OldFeeds
from cardshed.service.feed.player_feeds import PlayerFeeds
from cardshed.service.feed.telling import Feed
from cardshed.service.feed.webhook_queue import WebhookQueue
from cardshed.service.games.archiver import Archiver
from cardshed.service.games.budgets import Budgets
from cardshed.service.games.commands import Games
from cardshed.service.games.expiry import Expiry
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.store.appends import Appends
from cardshed.service.games.store.archive import Archive
from cardshed.service.games.store.entries import Entries
from cardshed.service.games.store.lists import Lists
from cardshed.service.games.store.outbox import Outbox
from cardshed.service.games.store.retention import Retention
from cardshed.service.games.store.rewrites import Rewrites
from cardshed.service.games.store.streams import Streams
from cardshed.service.games.store.transfers import Transfers
from cardshed.service.games.store.whole_games import WholeGames
from cardshed.service.ladder import records
from cardshed.service.ladder.format_2 import OldLadder
from cardshed.service.ladder.match_lock import MatchLock
from cardshed.service.ladder.matches import Matchmaker
from cardshed.service.ladder.presence import Presence
from cardshed.service.ladder.projections.building import Projections
from cardshed.service.ladder.recording import Recorder
from cardshed.service.ladder.results import Results
from cardshed.service.ladder.shown import Standings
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
from cardshed.service.tournaments.announcements import Announcements
from cardshed.service.tournaments.archive import TournamentArchive
from cardshed.service.tournaments.budget import TournamentBudget
from cardshed.service.tournaments.commands import Tournaments
from cardshed.service.tournaments.director import Director
from cardshed.service.tournaments.shown import TournamentViews
from cardshed.service.tournaments.store import TournamentStore
from cardshed.service.tournaments.tables import Tables


class Services:
    def __init__(self, settings: Settings, redis: Client = None, database: Database | None = None) -> None:
        self.settings = settings
        self.redis = redis = redis or connect(settings.redis_url)
        self.database = database = database or Database(settings.database_url)
        self.upgrades = upgrades = Upgrades(database)
        self.wake_ups = wake_ups = WakeUps(redis)
        self.heartbeat = Heartbeat(redis)
        self.metrics = Metrics(redis)
        queue = FairQueue(connect(settings.queue_url), False) if settings.queue_url else FairQueue(redis)
        self.schedule = schedule = Schedule(redis, queue)
        self.rates = Rates(redis)
        self.limits = Limits(settings, self.rates)
        self.usages = Usages(redis)

        self.players = players = Players(redis, wake_ups)
        self.archive = archive = Archive(database)
        entries = Entries(redis, archive)
        self.streams = streams = Streams(entries)
        self.appends = Appends(redis, wake_ups)
        self.lists = Lists(redis, database)
        self.whole_games = whole_games = WholeGames(redis)
        self.transfers = transfers = Transfers(redis, archive, entries, whole_games)
        self.retention = retention = Retention(redis)
        self.hooks = hooks = Hooks()
        self.budgets = Budgets(self.limits, self.rates, self.usages, self.lists)
        self.games = Games(streams, self.appends, transfers, self.budgets, retention, schedule, self.metrics)
        self.archiver = Archiver(streams, whole_games, transfers, retention, schedule)
        self.expiry = expiry = Expiry(streams, archive, transfers, retention, hooks)

        self.chat = Chat(redis, transfers, players, hooks)
        self.analyses = Analyses(redis, streams, self.limits, schedule)
        import_sizes = ImportSizes(redis, transfers)
        self.imports = Imports(import_sizes, streams, whole_games, retention, expiry, players, settings)

        store = TournamentStore(redis, TournamentArchive(database), self.appends, streams.folding)
        budget = TournamentBudget(self.limits, self.usages, store.lists)
        self.tournaments = Tournaments(store, self.appends, budget, retention, schedule)
        self.announcements = announcements = Announcements(redis, wake_ups)
        self.tournament_views = TournamentViews(players, announcements)
        self.director = Director(
            self.tournaments, Tables(self.games, players), announcements, self.heartbeat, hooks
        )

        results, ladder = (
            Results(database),
            Moving(upgrades, OldLadder(redis).records, records.in_database(database)),
        )
        self.matchmaker = Matchmaker(self.games, self.lists, ladder, MatchLock(redis), Presence(redis))
        self.recorder = Recorder(results, Projections(database, results), players, streams)
        self.standings = Standings(ladder, players)
        self.player_feeds = feeds = PlayerFeeds(database)
        self.clubs = Clubs(database, feeds.erase, hooks)
        self.feed = Feed(
            Outbox(redis),
            redis,
            database,
            upgrades,
            Moving(upgrades, OldFeeds(redis), feeds),
            WebhookQueue(database),
            self.recorder,
            self.standings,
            wake_ups,
            settings,
            hooks,
        )
        self.deletion = Deletion(
            redis,
            self.games,
            self.lists,
            Rewrites(entries, whole_games, transfers),
            expiry,
            players,
            self.archiver,
            database,
            upgrades,
            feeds,
            schedule,
            hooks,
        )

"""Recording games that are over: their results, and then the projections. Every step is harmless twice."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from cardshed.service import clock
from cardshed.service.games import history
from cardshed.service.games.store.streams import Streams
from cardshed.service.games.store.whole_games import WholeGames
from cardshed.service.games.summary import Summary
from cardshed.service.ladder import anchors, projections
from cardshed.service.ladder.store.parts import LadderStore
from cardshed.service.ladder.store.results import Result
from cardshed.service.logs import log
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.players.store import PERSON, Players
from cardshed.service.redis.connection import Client

_GAMES_AT_ONCE = 50


@dataclass
class Recorder:
    redis: Client
    ladder: LadderStore
    players: Players
    whole_games: WholeGames

    def record(self, games: Iterable[Summary]) -> None:
        """Remember some games that are over."""
        self._add_results(games)
        self._project()

    def catch_up(self) -> Iterator[None]:
        """A newer release may have added a projection, or changed one."""
        for name in projections.NAMES:
            update = (
                projections.rebuild if projections.is_outdated(self.ladder, name) else projections.catch_up
            )
            yield from update(self.ladder, name)

    def rebuild(self) -> Iterator[None]:
        """Give every game that is over its result, and build every projection anew. Nobody is told anything again."""
        yield from self.ladder.results.reorder()
        ids = self.whole_games.ids()
        while page := list(islice(ids, _GAMES_AT_ONCE)):
            recorded = {result.summary.game_id for result in self.ladder.results.get(page)}
            tables = history.readable(
                Streams(self.redis), set(page) - recorded
            )  # the cache is for live games
            self._add_results(
                Summary.of(table) for table in tables if table.is_over and not table.setup.imported
            )
            yield
        for name in projections.NAMES:
            yield from projections.rebuild(self.ladder, name)

    def _add_results(self, games: Iterable[Summary]) -> None:
        with_people = [summary for summary in games if summary.people]
        players = self.players.many({id for summary in with_people if summary.rated for id in summary.people})
        results = []
        for summary in with_people:
            if summary.rated:
                levels = {
                    *anchors.level_ratings(summary.game),
                    *(standing.bot for standing in summary.standings if standing.bot),
                }
                ratings = {level: anchors.rating_of(summary.game, level) for level in levels}
                kinds = {id: players[id].kind if id in players else PERSON for id in summary.people}
                results.append(Result(summary, ratings, kinds))
            else:
                results.append(Result(summary, {}, {}))
        self.ladder.results.add(results, clock.now())

    def _project(self) -> None:
        for name in projections.NAMES:
            try:
                # One that is far behind is being caught up elsewhere, and must not hold up the feed.
                list(islice(projections.catch_up(self.ladder, name), 8))
            except UNAVAILABLE:
                raise
            except Exception as error:
                log(logging.ERROR, "a projection failed", error, projection=name)

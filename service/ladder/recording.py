"""Recording games that are over: their results, and then the projections. Every step is harmless twice."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from cardshed.service import clock
from cardshed.service.games import history
from cardshed.service.games.store.streams import Streams
from cardshed.service.games.summary import Summary
from cardshed.service.ladder import anchors
from cardshed.service.ladder.projections.building import PROJECTIONS, Projections
from cardshed.service.ladder.results import Result, Results
from cardshed.service.logs import log
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.players.store import PERSON, Players


@dataclass
class Recorder:
    results: Results
    projections: Projections
    players: Players
    streams: Streams

    def record(self, games: Iterable[Summary]) -> None:
        """Remember some games that are over."""
        self._add_results(games)
        self._project()

    def catch_up(self) -> Iterator[None]:
        """A newer release may have added a projection, or changed one."""
        for name in PROJECTIONS:
            yield from self.projections.resume(name)

    def rebuild(self) -> Iterator[None]:
        """Build every projection anew. Nobody is told anything again."""
        for name in PROJECTIONS:
            yield from self.projections.rebuild(name)

    def add_missing(self) -> Iterator[None]:
        """Give a result to every archived game that is owed one."""
        for ids in self.results.missing():
            self._add_results(map(Summary.of, history.readable(self.streams, ids)))
            yield
        yield from self.catch_up()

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
        self.results.add(results, clock.now())

    def _project(self) -> None:
        for name in PROJECTIONS:
            try:
                # One that is far behind is being caught up elsewhere, and must not hold up the feed.
                list(islice(self.projections.follow(name), 8))
            except UNAVAILABLE:
                raise
            except Exception as error:
                log(logging.ERROR, "a projection failed", error, projection=name)

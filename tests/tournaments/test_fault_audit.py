"""The fault run's audit passes a sound tournament, and notices each thing that it looks for."""

from dataclasses import replace

import pytest

from cardshed.domain.events import Entry
from cardshed.domain.table.commands import bot_occupant
from cardshed.domain.tournament.events import TableEnded
from cardshed.service.games.store.codec import encode
from cardshed.service.redis import keys
from tests.faults.tournament_audit import History, audit
from tests.faults.tournaments import Told
from tests.support.api import ok
from tests.tournaments.helpers import Event


class Audited(Event):
    """Three bots play two stages at a table for two. The first has been played."""

    def __init__(self, shed):
        super().__init__(shed, bots=["greedy"] * 3, seats=2, stages=2)
        self.told, self.announced = Told(self.id, ["greedy"] * 3, starts=2), []
        shed.worker.feed.outbox.confirm = self._noting(shed.worker.feed.outbox.confirm)
        self.start()
        (game,) = self.games()
        self.table = shed.services.games.table(game["id"])

    def finish(self):
        self.start()
        self.feed = self._every("/v1/feed")
        return self

    def problem(self, **told):
        services, feeds = self.shed.services, {self.organiser.id: self.feed}
        history = History.of(services, self.id)
        try:
            audit(services, history, replace(self.told, **told), self._every, feeds, self.announced)
        except AssertionError as problem:
            return str(problem)

    def make_table(self, id):
        self.shed.wait(1)
        self.shed.services.games.create(replace(self.table.setup, id=id), [bot_occupant("greedy")] * 2)

    def _every(self, path):
        return ok(self.organiser.get(path))["items"]

    def _noting(self, confirm):
        def note(entries):
            self.announced += self.shed.worker.feed.shown([news for entry in entries for news in entry.news])
            confirm(entries)

        return note


@pytest.fixture
def event(shed):
    return Audited(shed)


def test_what_clients_were_told_must_be_what_is_stored(event):
    assert event.finish().problem() is None
    for count in (2, 4):
        assert event.problem(entries=["greedy"] * count) == "an entry was lost or doubled"
        assert event.problem(starts=count - 1) == "a start was lost or doubled"
    assert (
        event.problem(tables={"bot0": [event.table.id] * 2}) == "someone was sent to other tables than theirs"
    )
    for event.feed in (event.feed[1:], event.feed + event.feed[-1:]):  # noqa: B020
        assert event.problem() == "a feed item was lost or doubled"


@pytest.mark.long
def test_it_must_be_played_out(event):
    ok(event.organiser.post(event.at("close"), {}))
    event.feed = []
    assert event.problem() == "it was not played out"


@pytest.mark.long
def test_no_game_may_be_unknown_to_it(event):
    event.make_table("0" * 24)
    assert event.finish().problem() == "its games are not its tables"


@pytest.mark.long
def test_no_table_may_be_made_again_once_it_is_archived(shed, event):
    shed.archive()
    event.make_table(event.table.id)
    shed.work()
    shed.archive()
    assert event.finish().problem() == f"{event.table.id} was made twice, or not announced"


@pytest.mark.long
def test_no_result_may_count_twice(shed, event):
    (result,) = History.of(shed.services, event.id).each(TableEnded)
    version = event.view()["version"] + 1
    again = encode(Entry(version, shed.now, (result,)))
    shed.redis.xadd(keys.tournament(event.id), {"1": again}, id=f"{version}-0")
    assert event.finish().problem() == "the standings differ from the games"

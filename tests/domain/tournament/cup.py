"""Tournaments written as text, so that a test reads like the rule it states. Entrants are letters."""

from itertools import groupby

import pytest

from cardshed.domain.refusals import Refused
from cardshed.domain.table.clock import Outage
from cardshed.domain.table.commands import Moment
from cardshed.domain.tournament import commands, events
from cardshed.domain.tournament.agenda import agenda
from cardshed.domain.tournament.decide import create, decide
from cardshed.domain.tournament.evolve import evolve
from cardshed.domain.tournament.stages import draw_stage, planned_stages
from cardshed.domain.tournament.view import public_view, show_placing
from tests.domain.dsl import INVITE, NOON

ORGANISER = "organiser"
_SETUP = {
    **{"id": "cup", "name": "Cup", "game": "tienlen", "rules": (), "organiser": ORGANISER, "invite": INVITE},
    **{"seed": "secret", "format": "swiss", "seats": 4, "stages": None, "rounds": 1, "turn_seconds": 30},
    **{
        "bot_seconds": 0,
        "style": None,
        "starts_at": None,
        "pause_seconds": 15,
        "public": False,
        "club": None,
    },
}


class Cup:
    def __init__(self, entrants="", **setup):
        self.now = NOON
        self.state = evolve(None, create(events.Created(**_SETUP | setup), self.now))
        self.enter(*entrants)

    def _decide(self, command):
        return decide(self.state, command, Moment(self.now, f"seed {self.state.version}"))

    def do(self, command):
        entry = self._decide(command)
        self.happened = [event.type for event in entry.events]
        self.state = evolve(self.state, entry) if entry.events else self.state
        return self

    def refusal(self, command):
        with pytest.raises(Refused) as caught:
            self._decide(command)
        return caught.value.message.id

    def wait(self, seconds):
        self.now += round(1_000 * seconds)
        return self

    def enter(self, *players):
        for player in players:
            self.do(commands.Enter(player, self.state.invite))
        return self

    def pause(self, player):
        return self.do(commands.Withdraw(player, player))

    def remove(self, entrant):
        return self.do(commands.Withdraw(ORGANISER, entrant))

    def begin(self, tables=None, bye=None):
        """As the rules would seat it, or at such tables as `abc de`."""
        state, numbers = self.state, self.state.numbers
        if tables:
            seated = tuple(tuple(map(numbers.get, table)) for table in tables.split())
            drawn = events.StageBegan(state.stage.number + 1, planned_stages(state), seated, numbers.get(bye))
        return self.do(commands.BeginStage(drawn if tables else draw_stage(state))).deal()

    def deal(self):
        return self.do(commands.NoteDealt(self.state.stage.number, len(self.state.stage.tables)))

    def result(self, text, **points):
        """Best first, as in `a bc D`: letters together are level, and a capital has gone."""
        ranks = {who: rank for rank, level in enumerate(text.split(), 1) for who in level}
        table = self.state.stage.tables[self.state.stage.table_of[self.state.numbers[text[0].lower()]]]
        seats = [
            commands.SeatResult(ranks.get(who) or ranks[who.upper()], points.get(who, 0), who not in ranks)
            for who in self._ids(table.entrants)
        ]
        return commands.EndTables({table.game_id: seats})

    def end(self, *texts, **points):
        for text in texts:
            self.do(self.result(text, **points))
        return self

    def stage(self, *texts, bye=None, **points):
        """A whole stage, at the tables that its results name."""
        tables = " ".join(text.replace(" ", "").lower() for text in texts)
        return self.begin(tables, bye).end(*texts, **points)

    def _ids(self, numbers):
        return [self.state.entrants[number].id for number in numbers]

    def column(self, name):
        rows = (show_placing(self.state, placing, "") for placing in self.state.standings())
        return {row["id"]: row[name] for row in rows}

    def those(self, flag):
        return "".join(sorted(id for id, value in self.column(flag).items() if value))

    @property
    def order(self):
        """The standings, written as a result is."""
        ranks = self.column("rank")
        return " ".join("".join(sorted(level)) for _, level in groupby(ranks, ranks.get))

    @property
    def playing(self):
        return sorted("".join(sorted(self._ids(table.entrants))) for table in self.state.stage.playing)

    @property
    def view(self):
        return public_view(self.state)

    def next(self, up_since=0):
        """What the server is to do, and in how many seconds."""
        item = agenda(self.state, 7, Outage(up_since))
        return item.need.name.lower(), (item.at - self.now) / 1_000

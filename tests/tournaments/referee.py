"""Keeps its own account of a tournament, and holds the server to it."""

from collections import Counter
from math import inf
from typing import NamedTuple

from tests.support.api import ok
from tests.tournaments import reckoning

ACTIVE, PAUSED, REMOVED = "active", "paused", "removed"


class Table(NamedTuple):
    stage: int
    entrants: list[str]
    is_play_off: bool


class Referee:
    """It asks the stored tournament only who was put where, and which tables it has heard of."""

    def __init__(self, event):
        self.status, self.levels = {}, {}
        """By entrant's id, as whoever acts says. Only bots have levels."""
        self.lost = set()
        """The games that were deleted or damaged."""
        self.excused = set()
        """Each game and entrant such that being gone from it does not pause them."""
        self.tables, self.results, self.seen = {}, {}, Counter()
        self._event, self._version, self._stage, self._is_open = event, 0, 0, False
        self._byes, self._progress, self._out = {}, Counter(), set()

    @property
    def playing(self):
        return [id for id in self.tables if id not in self.results]

    def table_of(self, entrant):
        return next((id for id in self.playing if entrant in self.tables[id].entrants), None)

    def watch(self):
        """To be called after each request and each job."""
        stored = self._event.shed.worker.tournaments.get(self._event.id)
        if stored.version == self._version:
            return
        self._version, stage, self._is_over = stored.version, stored.stage, stored.is_over
        self._dealt = {lineup.game_id for lineup in stage.tables[: stage.dealt]}
        self._rows = self._event.standings()
        lineups = {one.game_id: [stored.entrants[n].id for n in one.entrants] for one in stage.tables}
        unheard = {lineup.game_id for lineup in stage.playing}
        self._count([id for id in self.playing if id not in unheard])
        if stage.number > self._stage:
            self._stage_ended()
            self._stage_began(lineups)
        for id in [id for id in lineups if id not in self.tables]:
            self._play_off_called(id, lineups[id])
        if not self.playing:
            self._stage_ended()
        self._the_standings_follow_from_the_games()

    def check_seats(self):
        """The stage's games are its tables and no others, each with its own entrants."""
        games = {game["id"]: game for game in self._event.games(stage=self._stage)} if self._stage else {}
        assert games.keys() - self.lost == self._dealt - self.lost
        for id in games.keys() - self.lost:
            entrants = self.tables[id].entrants
            for seat, entrant in zip(games[id]["seats"], entrants, strict=True):
                if entrant in self.levels:
                    assert seat["bot"] == self.levels[entrant]
                else:
                    assert seat["player"] in (entrant, None)
        return games

    def count_again(self):
        """From the games as they are now."""
        for id in self.results:
            assert self._results_of(id) == self.results[id]
        self._version = 0
        self.watch()

    def _results_of(self, id):
        game = None if id in self.lost else ok(self._event.shed.spectator.get(f"/v1/games/{id}"))
        assert not game or game["status"] == "finished"
        self.seen[f"table {game['finish_reason'] if game else 'lost'}"] += 1
        return reckoning.results(game, self.tables[id].entrants, self.status.keys() - self.levels.keys())

    def _count(self, ids):
        for id in ids:
            self.results[id] = self._results_of(id)
            for entrant, result in self.results[id].items():
                if result.is_gone and self.status[entrant] == ACTIVE and (id, entrant) not in self.excused:
                    self.status[entrant] = PAUSED
                    self.seen["absence"] += 1

    def _stage_began(self, lineups):
        self._stage, self._is_open, seats = self._stage + 1, True, self._event.view()["seats"]
        field = {id for id, status in self.status.items() if status == ACTIVE} - self._out
        seated = [entrant for entrants in lineups.values() for entrant in entrants]
        byes = [id for id, row in self._rows.items() if row["has_bye"]]
        assert sorted(seated + byes) == sorted(field)
        assert len(byes) == (seats == 2 and len(field) % 2)
        sizes = [*map(len, lineups.values())]
        assert len(sizes) == -(-len(seated) // seats)
        assert max(2, max(sizes) - 1) <= min(sizes)
        self.tables |= {id: Table(self._stage, entrants, False) for id, entrants in lineups.items()}
        for id in byes:
            had = [*self._byes.values()]
            assert had.count(id) == min(map(had.count, field))
            self._byes[self._stage] = id
            self.seen["bye"] += 1

    def _play_off_called(self, id, entrants):
        (tied,) = (self.results[other] for other in self._own() if entrants[0] in self.tables[other].entrants)
        assert len({tied[entrant].place for entrant in entrants}) == 1 < len(entrants)
        self.tables[id] = Table(self._stage, entrants, True)
        self.seen["play-off"] += 1

    def _own(self, play_offs=False):
        """The tables of the latest stage."""
        return [
            id for id, one in self.tables.items() if (one.stage, one.is_play_off) == (self._stage, play_offs)
        ]

    def _stage_ended(self):
        was_open, self._is_open = self._is_open, False
        if not (was_open and self._event.view()["format"] == "knockout"):
            return
        tables, bye = [self.results[id] for id in self._own()], self._byes.get(self._stage)
        if len(tables) == 1 and not bye:
            assert self._is_over
            for id, own in tables[0].items():
                self._progress[id] += sum(own.place < other.place for other in tables[0].values())
            self.seen["final"] += 1
            return
        going_on = {id for table in tables for id in self._better_half(table)} | {bye} - {None}
        self._progress.update(going_on)
        self._out = self.status.keys() - going_on

    def _better_half(self, table):
        """The lots are the server's to draw, so its choice is checked and then taken."""
        again = {id: one.place for game in self._own(True) for id, one in self.results[game].items()}
        merits = {id: (self.status[id] == REMOVED, table[id].place, again.get(id, (inf,))) for id in table}
        chosen = [id for id in table if not self._rows[id]["out"]]
        assert sorted(merits[id] for id in chosen) == sorted(merits.values())[: -(-len(table) // 2)]
        return chosen

    def _the_standings_follow_from_the_games(self):
        dropped = self._stage if self._is_over and self._is_open else None
        self.seen["dropped stage"] += bool(dropped)
        counted = [id for id, one in self.tables.items() if not (one.is_play_off or one.stage == dropped)]
        expected = reckoning.standings(
            [id for id, status in self.status.items() if status != REMOVED],
            [self.results[id] for id in counted if id in self.results],
            [id for stage, id in self._byes.items() if stage != dropped],
            self._progress,
        )
        for id, row in expected.items():
            table = self.table_of(id)
            is_seated = table in self._dealt and not self._is_over and (table, id) not in self.excused
            row |= {
                "paused": self.status[id] != ACTIVE,
                "removed": self.status[id] == REMOVED,
                "out": id in self._out,
                "game_id": table if is_seated and self.status[id] != REMOVED else None,
            }
        assert self._rows.keys() == expected.keys()
        for id, row in self._rows.items():
            assert {name: row[name] for name in expected[id]} == expected[id], row["name"]
        ranks = [row["rank"] for row in self._rows.values()]
        assert ranks == sorted(ranks)

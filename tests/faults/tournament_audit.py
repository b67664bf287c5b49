"""Holding a tournament against its games, and against what its clients were told."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

from cardshed.domain.table.view import timestamp
from cardshed.domain.tournament import events
from cardshed.domain.tournament.evolve import evolve
from cardshed.service.games.store.codec import decode_for_tournament
from cardshed.service.games.store.entries import Forwards
from cardshed.service.games.summary import STAGE_BEGAN, TOURNAMENT_ENDED
from cardshed.service.redis import keys
from tests.faults.client import OF_A_GAME

_COMPUTED = ("score", "points", "played", "byes")


@dataclass
class History:
    """What a tournament's own events say."""

    tournament: object = None
    events: list = field(default_factory=list)
    tables: dict = field(default_factory=dict)
    """Each lineup, by its game's id."""
    audiences: dict = field(default_factory=dict)
    """Who was to hear that each stage began."""

    @classmethod
    def of(cls, services, id):
        history = cls()
        stored = Forwards(services.redis, keys.tournament, services.tournaments.store.archive.packs_after)
        for entry in map(decode_for_tournament, stored.forwards(id)):
            tournament = history.tournament = evolve(history.tournament, entry)
            history.events += entry.events
            history.tables |= {lineup.game_id: lineup for lineup in tournament.stage.tables}
            if tournament.stage.dealt:
                audience = {tournament.setup.organiser, *tournament.people}
                history.audiences.setdefault(tournament.stage.number, audience)
        return history

    def each(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def seated(self, lineup):
        return [self.tournament.entrants[number] for number in lineup.entrants]


def audit(services, history, told, every, feeds, announced):
    """`every` lists an API path's items, `feeds` has each person's, and `announced` is all that the webhook has had."""
    path = f"/v1/tournaments/{told.id}"
    assert history.tournament.finish_reason == events.PLAYED_OUT, "it was not played out"
    entries = [event.player or event.bot for event in history.each(events.Entered)]
    assert entries == told.entries, "an entry was lost or doubled"
    assert len(history.each(events.StageCalled)) == told.starts, "a start was lost or doubled"
    games = every(f"{path}/games")
    _check_tables(history, told, games)
    for id in history.tables:
        _check_made_once(services, id, announced)
    shown = {row["id"]: [row[name] for name in _COMPUTED] for row in every(f"{path}/standings")}
    assert shown == _standings(history, games), "the standings differ from the games"
    for player in (history.tournament.setup.organiser, *told.tables):
        _check_feed(history, player, feeds[player])


def _check_tables(history, told, games):
    assert sorted(game["id"] for game in games) == sorted(history.tables), "its games are not its tables"
    seats = Counter()
    for game in games:
        lineup = history.tables[game["id"]]
        seated = [(seat["player"], seat["bot"]) for seat in game["seats"]]
        assert seated == [(one.player, one.bot) for one in history.seated(lineup)], "others sat at a table"
        seats.update((game["stage"], lineup.is_play_off, entrant) for entrant in lineup.entrants)
    assert max(seats.values()) == 1, "someone had two tables in a stage"
    for player, sent_to in told.tables.items():
        number = history.tournament.numbers[player]
        own = [id for id, lineup in history.tables.items() if number in lineup.entrants]
        assert sent_to == own, "someone was sent to other tables than theirs"


def _check_made_once(services, id, announced):
    """A second game with the same id would take the place of the first, which has been announced by then."""
    news = list({item["id"]: item for item in announced if item["game_id"] == id}.values())
    table = services.games.table(id)
    stored = list(zip(OF_A_GAME, map(timestamp, (table.created_at, table.at, table.at)), strict=True))
    assert [(item["type"], item["at"]) for item in news] == stored, f"{id} was made twice, or not announced"


def _standings(history, games):
    """By the manual, with none of the server's arithmetic."""
    rows = defaultdict(Counter)
    for stage in history.each(events.StageBegan):
        if stage.bye is not None:
            rows[history.tournament.entrants[stage.bye].id].update(score=Fraction(1, 2), byes=1)
    for game in games:
        if not (lineup := history.tables[game["id"]]).is_play_off:
            points = {row["seat"]: row["score"] for row in game["standings"]}
            for seat, entrant in enumerate(history.seated(lineup)):
                others = [theirs for other, theirs in points.items() if other != seat]
                halves = sum(2 * (points[seat] > theirs) + (points[seat] == theirs) for theirs in others)
                rows[entrant.id].update(
                    score=Fraction(halves, 2 * len(others)), points=points[seat], played=1
                )
    return {
        entrant.id: [round(float(rows[entrant.id][name]), 4) for name in _COMPUTED]
        for entrant in history.tournament.entrants
    }


def _check_feed(history, player, feed):
    tournament = history.tournament
    heard = [(item["type"], item["stage"]) for item in feed if item["path"] == f"/t/{tournament.id}"]
    began = [(STAGE_BEGAN, stage) for stage, audience in history.audiences.items() if player in audience]
    assert heard == [*began, (TOURNAMENT_ENDED, tournament.stage.number)], "a feed item was lost or doubled"

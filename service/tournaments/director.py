"""Keeping tournaments going: what a worker does about their agendas, and about what happens around them."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from cardshed.domain.refusals import Refused
from cardshed.domain.table.clock import Outage
from cardshed.domain.table.state import Table
from cardshed.domain.tournament import events
from cardshed.domain.tournament.agenda import Item, Need, look_after
from cardshed.domain.tournament.commands import BeginStage, EndTables, GiveUp, NoteDealt, ShutOut
from cardshed.domain.tournament.stages import draw_stage
from cardshed.domain.tournament.state import Lineup, Tournament
from cardshed.service import clock
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.store import lists
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.games.summary import Summary
from cardshed.service.logs import log
from cardshed.service.redis.heartbeat import Heartbeat
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.settings import DAY
from cardshed.service.tournaments.announcements import Announcements
from cardshed.service.tournaments.commands import Tournaments
from cardshed.service.tournaments.tables import Tables, result_of

STALLED_AFTER = 600_000
"""A table that has stood still for this many milliseconds beyond its clock is closed."""


class Director:
    """Every step reads the store as it stands, so it is harmless when it is done twice."""

    def __init__(
        self,
        tournaments: Tournaments,
        tables: Tables,
        announcements: Announcements,
        heartbeat: Heartbeat,
        hooks: Hooks,
    ) -> None:
        self.tournaments, self.tables = tournaments, tables
        self._store, self._announcements, self._heartbeat = tournaments.store, announcements, heartbeat
        hooks.games_ended.append(self.hear)
        hooks.shut_out.append(self.shut_out)
        hooks.before_seating.append(self.keep_out_removed)

    def attend(self, id: str) -> None:
        """A worker's job: do all that is due."""
        tournaments = self.tournaments
        try:
            head = self._store.head(id)
        except (Refused, Unreadable) as error:
            if isinstance(error, Unreadable):
                log(logging.ERROR, "a tournament cannot be read", error, tournament=id)
            tournaments.schedule.finish(Job(Kind.TOURNAMENTS, id))
            return
        tournaments.budget.usages.renew(id)
        while not head.tournament.is_over:
            tournament, now = head.tournament, max(head.tournament.at, clock.now())
            item = tournaments.agenda(tournament, self._heartbeat.last_outage(now) or Outage(ended=now))
            if item.at <= now and self._see_to(tournament, item.need).version == tournament.version:
                item = Item(look_after(tournament, now), Need.LOOK)  # it found nothing
            if item.at > now and self._store.file(head, tournaments.due(item)):
                return
            head = self._store.head(id)
        self._wind_up(head.tournament)

    def hear(self, summaries: Sequence[Summary]) -> None:
        """That these games have ended."""
        by_tournament: defaultdict[str, dict[str, Summary | None]] = defaultdict(dict)
        for summary in summaries:
            if summary.tournament:
                by_tournament[summary.tournament][summary.game_id] = summary
        for id, ended in by_tournament.items():
            with suppress(Refused, Unreadable):  # the feed must go on, and the next look makes up for this
                self.tournaments.run(id, _ending(self.tournaments.get(id), ended))

    def shut_out(self, player: str, is_deleted: bool) -> None:
        for id in self._store.lists.every(lists.of_player(player, unfinished=True)):
            with _unless_gone():
                self.tournaments.run(id, ShutOut(player))
        if is_deleted:
            for id in self._store.lists.every(lists.of_player(player)):
                self._announcements.erase(id, player)

    def keep_out_removed(self, table: Table, player: str) -> None:
        """The table does not know of a removal that came while they were away from it."""
        if table.setup.tournament and table.member(player) and not table.is_over:
            with _unless_gone():
                tournament = self.tournaments.get(table.setup.tournament)
                if not tournament.is_entered(player):
                    raise Refused("forbidden", "tournament-removed")
                if tournament.numbers[player] in tournament.stage.unseated:
                    raise Refused("forbidden", "table-tournament-only")

    def file_all(self) -> Iterator[None]:
        """Write anew when each tournament in Redis is due, and its places in the lists."""
        for id in self._store.ids():
            with _unless_gone():
                if self._store.archive.has(id):
                    self._put_away(self.tournaments.get(id))
                while not self._store.archive.has(id):
                    if self._store.file(self._store.head(id), clock.now(), in_lists=True):
                        break
            yield

    def delete_expired(self) -> None:
        if days := self.tournaments.retention.current().keep_days:
            self._store.archive.delete_some(clock.now() - round(days * DAY * 1_000))

    def _see_to(self, tournament: Tournament, need: Need) -> Tournament:
        id, stage, execute = tournament.id, tournament.stage, self.tournaments.execute
        if need is Need.STAGE:
            drawn = draw_stage(tournament)
            is_paid = self.tournaments.budget.pay_for(tournament, drawn)
            return execute(id, BeginStage(drawn) if is_paid else GiveUp(events.TOO_LONG, tournament.version))
        if need is Need.TABLES:
            self.tables.deal(tournament)
            dealt = execute(id, NoteDealt(stage.number, len(stage.tables)))
            for lineup in dealt.stage.playing:
                self.tables.unseat_removed(dealt, lineup)
            return dealt
        if need is Need.LOOK:
            return execute(id, _ending(tournament, self._look(tournament)))
        return execute(
            id, GiveUp(events.DESERTED if need is Need.ABSENCE else events.IDLE, tournament.version)
        )

    def _look(self, tournament: Tournament) -> dict[str, Summary | None]:
        """The tables that are over, or that have no game to show."""
        ended: dict[str, Summary | None] = {}
        for lineup in tournament.stage.playing:
            self.tables.unseat_removed(tournament, lineup)
            table = self.tables.read(lineup)
            if table and not table.is_over and (tournament.called_at or self._is_stalled(table)):
                self.tables.close(lineup)
                table = self.tables.read(lineup)
            if not table or table.is_over:
                ended[lineup.game_id] = table and Summary.of(table)
        return ended

    def _is_stalled(self, table: Table) -> bool:
        now, patience = clock.now(), 1_000 * (table.setup.turn_seconds or 0) + STALLED_AFTER
        if now < table.at + patience:
            return False
        outage = self._heartbeat.last_outage(now)
        return outage is not None and now >= outage.end_of_wait(table.at, patience, STALLED_AFTER)

    def _wind_up(self, tournament: Tournament) -> None:
        for lineup in tournament.stage.playing:
            self.tables.close(lineup)
        self._put_away(tournament)

    def _put_away(self, tournament: Tournament) -> None:
        self._announcements.let_lapse(tournament)
        self.tournaments.budget.close(tournament.id)
        self._store.move_to_archive(tournament)


def _ending(tournament: Tournament, ended: Mapping[str, Summary | None]) -> EndTables:
    lineups: Iterator[Lineup] = (one for one in tournament.stage.playing if one.game_id in ended)
    return EndTables({one.game_id: result_of(tournament, one, ended[one.game_id]) for one in lineups})


@contextmanager
def _unless_gone() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        pass  # `admin check` names it
    except Refused as refusal:
        if refusal.code != "not_found":
            raise

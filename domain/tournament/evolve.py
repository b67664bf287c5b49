"""A tournament is the fold of its events."""

from hashlib import sha256

from cardshed.domain.events import Entry, Event
from cardshed.domain.seating import put
from cardshed.domain.tournament import events
from cardshed.domain.tournament.scoring import BYE, Finish, Tally, add_table
from cardshed.domain.tournament.state import (
    ACTIVE,
    FINISHED,
    PAUSED,
    PLAYING,
    REMOVED,
    Entrant,
    Lineup,
    Stage,
    Tournament,
)


def evolve(tournament: Tournament | None, entry: Entry) -> Tournament:
    """With None, the entry is the first."""
    happened = iter(entry.events)
    if tournament is None:
        setup = next(happened)
        assert isinstance(setup, events.Created)
        tournament = Tournament(0, 0, setup, entry.at, setup.invite, setup.stages)
    for event in happened:
        tournament = _evolve(tournament, event, entry.at)
    return tournament._replace(version=entry.version, at=entry.at)


def _evolve(tournament: Tournament, event: Event, at: int) -> Tournament:
    stage = tournament.stage
    match event:
        case events.TableEnded():
            return _table_ended(tournament, event)
        case events.Entered(player, bot):
            return _entered(tournament, player, bot)
        case events.Paused(entrant):
            return _with_status(tournament, entrant, PAUSED)
        case events.Removed(entrant):
            return _unseated(_with_status(tournament, entrant, REMOVED), entrant)
        case events.Unseated(entrant):
            return _unseated(tournament, entrant)
        case events.Returned(entrant):
            return _with_status(tournament, entrant, ACTIVE)
        case events.InviteReplaced(invite):
            return tournament._replace(invite=invite)
        case events.OrganiserLeft():
            return tournament._replace(has_organiser=False)
        case events.StageCalled():
            return tournament._replace(status=PLAYING, called_at=at)
        case events.StageBegan():
            return _stage_began(tournament, event, at)
        case events.PlayOffCalled(entrants):
            return tournament._replace(stage=_with_tables(tournament, stage, (entrants,), is_play_off=True))
        case events.TablesDealt(count):
            return tournament._replace(stage=stage._replace(dealt=count))
        case events.StageEnded(progress):
            steps = dict(progress)
            further = tuple(had + steps.get(number, 0) for number, had in enumerate(tournament.progress))
            return tournament._replace(stage=stage._replace(ended=at, tallies_before=()), progress=further)
        case events.Finished(reason):
            return _finished(tournament, reason)
    raise TypeError(f"a tournament has no event {event.type}")


def _entered(tournament: Tournament, player: str | None, bot: str | None) -> Tournament:
    number = len(tournament.entrants)
    entrant = Entrant(player or f"bot{number}", player, bot)
    return tournament._replace(
        entrants=(*tournament.entrants, entrant),
        numbers={**tournament.numbers, entrant.id: number},
        tallies=(*tournament.tallies, Tally()),
        progress=(*tournament.progress, 0),
    )


def _with_status(tournament: Tournament, number: int, status: str) -> Tournament:
    entrant = tournament.entrants[number]
    entrant = entrant._replace(status=status, returns=entrant.returns + (status == ACTIVE))
    return tournament._replace(entrants=put(tournament.entrants, number, entrant))


def _unseated(tournament: Tournament, number: int) -> Tournament:
    stage = tournament.stage
    return tournament._replace(stage=stage._replace(unseated=stage.unseated | {number}))


def _stage_began(tournament: Tournament, event: events.StageBegan, at: int) -> Tournament:
    tallies = tournament.tallies
    stage = Stage(event.number, at, bye=event.bye, ended=None, tallies_before=tallies)
    if event.bye is not None:
        tally = tallies[event.bye]
        tallies = put(tallies, event.bye, tally._replace(score=tally.score + BYE, byes=tally.byes + 1))
    return tournament._replace(
        status=PLAYING,
        stages=event.stages,
        stage=_with_tables(tournament, stage, event.tables, is_play_off=False),
        tallies=tallies,
        called_at=None,
    )


def _with_tables(
    tournament: Tournament, stage: Stage, tables: tuple[tuple[int, ...], ...], is_play_off: bool
) -> Stage:
    """A game's id follows from who sits at it, so no table can be made twice, or be taken for another."""
    id, table_of, lineups = tournament.id, dict(stage.table_of), list(stage.tables)
    seated = {number for entrants in tables for number in entrants}
    removed = {number for number in seated if tournament.entrants[number].status == REMOVED}  # since the draw
    for entrants in tables:
        digest = sha256(f"{id} {stage.number} {is_play_off:d} {' '.join(map(str, entrants))}".encode())
        table_of |= dict.fromkeys(entrants, len(lineups))
        lineups.append(Lineup(digest.hexdigest()[:24], entrants, is_play_off))
    return stage._replace(
        tables=tuple(lineups), table_of=table_of, unseated=stage.unseated - seated | removed
    )


def _table_ended(tournament: Tournament, event: events.TableEnded) -> Tournament:
    stage, tallies = tournament.stage, list(tournament.tallies)
    table = stage.tables[event.table]._replace(ranks=event.ranks)
    if event.scores:
        add_table(tallies, list(map(Finish, table.entrants, event.ranks, event.points)), event.scores)
    stage = stage._replace(tables=put(stage.tables, event.table, table))
    return tournament._replace(stage=stage, tallies=tuple(tallies))


def _finished(tournament: Tournament, reason: str) -> Tournament:
    if tournament.in_stage:
        before = tournament.stage.tallies_before
        tournament = tournament._replace(
            tallies=before + (Tally(),) * (len(tournament.entrants) - len(before))
        )
    return tournament._replace(status=FINISHED, finish_reason=reason)

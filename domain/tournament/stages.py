"""How a stage begins and ends."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil, comb, inf

from cardshed.domain.events import Entry, Event
from cardshed.domain.tournament import events, knockout
from cardshed.domain.tournament.commands import SeatResult
from cardshed.domain.tournament.evolve import evolve
from cardshed.domain.tournament.lots import lot
from cardshed.domain.tournament.scoring import Finish, shares
from cardshed.domain.tournament.seating import ROTATION, seat, table_sizes
from cardshed.domain.tournament.state import ACTIVE, Tournament

MAX_STAGES = 50


def draw_stage(tournament: Tournament) -> events.StageBegan:
    """The next stage, for a field of two or more."""
    setup, field, tallies = tournament.setup, tournament.field, tournament.tallies
    if setup.format != ROTATION:
        ranks = {placing.who: placing.rank for placing in tournament.standings()}
        field.sort(key=lambda entrant: (ranks[entrant], lot(tournament, "order", entrant)))
    met = {entrant: tallies[entrant].opponents for entrant in field}
    seating = seat(
        setup.format, field, setup.seats, met, {entrant: tallies[entrant].byes for entrant in field}
    )
    tables = tuple(tuple(sorted(table, key=partial(lot, tournament, "seats"))) for table in seating.tables)
    return events.StageBegan(tournament.stage.number + 1, planned_stages(tournament), tables, seating.bye)


def planned_stages(tournament: Tournament) -> int | None:
    """If the next began now. Where the organiser named no number, latecomers can raise it, and nothing lowers it."""
    setup, entrants = tournament.setup, max(2, len(tournament.field))
    if tournament.is_knockout or setup.stages:
        return setup.stages
    if setup.format == ROTATION:  # as many as it takes for everyone to meet everyone
        enough = ceil(comb(entrants, 2) / sum(comb(size, 2) for size in table_sizes(entrants, setup.seats)))
    else:  # as many as it takes to halve the field down to one
        enough = (entrants - 1).bit_length()
    return max(tournament.stages or 0, min(enough, MAX_STAGES))


def end_tables(tournament: Tournament, results: Mapping[str, Sequence[SeatResult]], at: int) -> list[Event]:
    happened: list[Event] = []

    def add(*more: Event) -> None:
        nonlocal tournament
        happened.extend(more)
        tournament = evolve(tournament, Entry(tournament.version, at, more))

    for index, table in enumerate(tournament.stage.tables):
        if table.ranks or not (result := results.get(table.game_id)):
            continue
        gone = (entrant for entrant, seat in zip(table.entrants, result, strict=True) if seat.is_gone)
        absent = (entrant for entrant in gone if entrant not in tournament.stage.unseated)
        add(
            _table_ended(index, result, table.is_play_off),
            *(events.Paused(entrant) for entrant in absent if tournament.entrants[entrant].status == ACTIVE),
        )
        has_time = not (table.is_play_off or tournament.is_final or tournament.called_at)
        ended = tournament.stage.tables[index]
        if tournament.is_knockout and has_time and (tied := knockout.play_off(tournament, ended)):
            add(events.PlayOffCalled(tied))
    if happened and not (stage := tournament.stage).playing:
        if stage.dealt < len(stage.tables):  # they were played before their dealer could say so
            add(events.TablesDealt(len(stage.tables)))
        add(events.StageEnded(knockout.progress(tournament) if tournament.is_knockout else ()))
        if tournament.is_final:
            add(events.Finished(events.PLAYED_OUT))
    return happened


def _table_ended(index: int, result: Sequence[SeatResult], is_play_off: bool) -> events.TableEnded:
    """Ranks are among the entrants, without any stand-ins. Where no round was finished, all who stayed are level."""
    merits = [(seat.is_gone, inf if seat.is_gone else seat.rank or inf) for seat in result]
    ranks = tuple(1 + sum(other < merit for other in merits) for merit in merits)
    points = tuple(seat.points for seat in result)
    scores = () if is_play_off else shares(list(map(Finish, range(len(ranks)), ranks, points)))
    return events.TableEnded(index, ranks, points, tuple(scores))

"""Who goes on in a knockout: the better half of each table, rounded up."""

from math import inf

from cardshed.domain.tournament.lots import lot
from cardshed.domain.tournament.state import ACTIVE, REMOVED, Lineup, Tournament


def play_off(tournament: Tournament, table: Lineup) -> tuple[int, ...]:
    """Those whose tie at a table decides who goes on. A tie among the absent is left to the lots."""
    merits, places = _merits(tournament, table), _places(table)
    last_in, first_out = sorted(merits.values())[places - 1 : places + 1]
    tied = tuple(entrant for entrant, merit in merits.items() if merit == last_in == first_out)
    return tied if tied and tournament.entrants[tied[0]].status == ACTIVE else ()


def progress(tournament: Tournament) -> tuple[tuple[int, int], ...]:
    """The steps that the entrants make by a stage whose tables have all ended."""
    stage = tournament.stage
    if tournament.is_final:
        (final,) = stage.tables
        beaten = (sum(rank < other for other in final.ranks) for rank in final.ranks)
        return tuple(zip(final.entrants, beaten, strict=True))
    going_on = [
        one for table in stage.tables if not table.is_play_off for one in _going_on(tournament, table)
    ]
    return tuple((entrant, 1) for entrant in (*going_on, stage.bye) if entrant is not None)


def _going_on(tournament: Tournament, table: Lineup) -> list[int]:
    merits, stage = _merits(tournament, table), tournament.stage

    def merit(entrant: int) -> tuple[object, ...]:
        latest = stage.tables[stage.table_of[entrant]]
        in_play_off = latest.ranks[latest.entrants.index(entrant)] if latest.is_play_off else inf
        is_removed, rank, is_away = merits[entrant]
        return is_removed, rank, in_play_off, is_away, lot(tournament, "going on", entrant)

    return sorted(table.entrants, key=merit)[: _places(table)]


def _merits(tournament: Tournament, table: Lineup) -> dict[int, tuple[bool, int, bool]]:
    """Lower is better."""
    statuses = (tournament.entrants[entrant].status for entrant in table.entrants)
    return {
        entrant: (status == REMOVED, rank, status != ACTIVE)
        for entrant, rank, status in zip(table.entrants, table.ranks, statuses, strict=True)
    }


def _places(table: Lineup) -> int:
    return (len(table.entrants) + 1) // 2

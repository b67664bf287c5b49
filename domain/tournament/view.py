"""A tournament as it is shown. Names are passed in, since its events hold none."""

from collections.abc import Mapping

from cardshed.domain.moves import Json
from cardshed.domain.table.view import timestamp
from cardshed.domain.tournament.entering import has_room_for_bot, takes_newcomers
from cardshed.domain.tournament.scoring import Placing, shown_score
from cardshed.domain.tournament.stages import planned_stages
from cardshed.domain.tournament.state import ACTIVE, REMOVED, Tournament

ORGANISER, ENTRANTS, TIME, TABLES = WAITS = ("organiser", "entrants", "time", "tables")
_SETTINGS = (
    *("id", "name", "game", "organiser", "format", "seats", "rounds", "turn_seconds", "bot_seconds"),
    *("style", "pause_seconds", "public", "club"),
)


def public_view(tournament: Tournament) -> Json:
    """All but the standings, and what only some may see."""
    setup, stage, due = tournament.setup, tournament.stage, tournament.next_stage_at
    is_running = tournament.in_stage and not tournament.is_over
    is_open = takes_newcomers(tournament)
    return {
        **{name: getattr(setup, name) for name in _SETTINGS},
        "rules": dict(setup.rules),
        "status": tournament.status,
        "finish_reason": tournament.finish_reason,
        "version": tournament.version,
        "created_at": timestamp(tournament.created_at),
        "updated_at": timestamp(tournament.at),
        "starts_at": setup.starts_at and timestamp(setup.starts_at),
        "stage": stage.number,
        "stages": tournament.stages if is_running or tournament.is_over else planned_stages(tournament),
        "stages_finished": tournament.stages_finished,
        "is_last_stage": tournament.is_final,
        "takes_newcomers": is_open,
        "takes_bots": is_open and has_room_for_bot(tournament),
        "entrants": sum(entrant.status != REMOVED for entrant in tournament.entrants),
        "tables": len(stage.tables),
        "tables_playing": len(stage.playing) if is_running else 0,
        "waits_for": _waits_for(tournament),
        "next_stage_at": due and timestamp(due),
    }


def show_placing(tournament: Tournament, placing: Placing, name: str) -> Json:
    number, stage = placing.who, tournament.stage
    entrant, tally, table = (
        tournament.entrants[number],
        tournament.tallies[number],
        tournament.table_of(number),
    )
    return {
        "id": entrant.id,
        "player": entrant.player,
        "bot": entrant.bot,
        "name": name,
        "rank": placing.rank,
        "score": shown_score(tally.score),
        "points": tally.points,
        "opponents_score": shown_score(placing.opponents_score),
        "played": tally.played,
        "wins": tally.wins,
        "byes": tally.byes,
        "paused": entrant.status != ACTIVE,
        "removed": entrant.status == REMOVED,
        "out": tournament.is_out(number),
        "game_id": table and table.game_id,
        "table": table and stage.table_of[number] + 1,
        "has_bye": stage.bye == number and tournament.in_stage and not tournament.is_over,
        "was_seated": number in stage.table_of,
        "in_play_off": bool(table and table.is_play_off),
    }


def show_table(tournament: Tournament, index: int, names: Mapping[int, str]) -> Json:
    """One of the latest stage."""
    table = tournament.stage.tables[index]
    entrants = (tournament.entrants[number] for number in table.entrants)
    ranks = table.ranks or (None,) * len(table.entrants)
    return {
        "table": index + 1,
        "game_id": table.game_id,
        "play_off": table.is_play_off,
        "playing": not (table.ranks or tournament.is_over),
        "entrants": [
            {
                "id": entrant.id,
                "player": entrant.player,
                "bot": entrant.bot,
                "name": names[number],
                "rank": rank,
            }
            for number, entrant, rank in zip(table.entrants, entrants, ranks, strict=True)
        ],
    }


def _waits_for(tournament: Tournament) -> str | None:
    if tournament.is_over:
        return None
    if tournament.in_stage:
        return TABLES
    if len(tournament.field) < 2:
        return ENTRANTS
    return ORGANISER if tournament.next_stage_at is None else TIME

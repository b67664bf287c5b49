"""News as a feed or a webhook shows it."""

from collections.abc import Mapping

from cardshed.domain.moves import Json
from cardshed.domain.table.view import timestamp
from cardshed.service.games.summary import (
    GAME_ENDED,
    ROUND_ENDED,
    TOURNAMENT_ENDED,
    News,
    Summary,
    TournamentSummary,
    Wait,
)
from cardshed.service.ladder.shown import about_game, name_of


def show(item: News, names: Mapping[str, str]) -> Json:
    summary = item.summary
    about = (
        _of_game(item, summary, names)
        if isinstance(summary, Summary)
        else _of_tournament(item, summary, names)
    )
    return {
        "id": item.id,
        "type": item.type,
        "at": timestamp(summary.at),
        "version": summary.version,
        "club": summary.club,
        **about,
    }


def _of_game(item: News, summary: Summary, names: Mapping[str, str]) -> Json:
    return {
        "path": f"/g/{summary.game_id}",
        "tournament": summary.tournament,
        **about_game(summary, names),
        "round": summary.round,
        **({"places": item.places, "points": item.points} if item.type == ROUND_ENDED else {}),
        **({"finish_reason": summary.finish_reason} if item.type == GAME_ENDED else {}),
        **(_of_wait(summary.wait, names) if summary.wait else {}),
    }


def _of_wait(wait: Wait, names: Mapping[str, str]) -> Json:
    return {
        "players": wait.players,
        "names": [name_of(player, None, names) for player in wait.players],
        "deadline": timestamp(wait.deadline),
    }


def _of_tournament(item: News, summary: TournamentSummary, names: Mapping[str, str]) -> Json:
    return {
        "path": f"/t/{summary.subject}",
        "tournament": summary.subject,
        "name": summary.name,
        "stage": summary.stage,
        "game": summary.game,
        "game_id": None,
        "rated": False,
        "round": None,
        "standings": [
            leader._asdict() | {"name": name_of(leader.player, leader.bot, names), "seat": None}
            for leader in summary.leaders
        ],
        **({"finish_reason": summary.finish_reason} if item.type == TOURNAMENT_ENDED else {}),
    }

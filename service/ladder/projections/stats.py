"""Each player's rounds, wins and points, by game."""

from collections.abc import Sequence

from cardshed.domain.moves import Json
from cardshed.service.ladder.store.parts import LadderStore
from cardshed.service.ladder.store.projection_data import Draft
from cardshed.service.ladder.store.results import Result


def project(results: Sequence[Result], draft: Draft) -> None:
    # Whoever chooses the cards can choose to win, so chosen deals and forks count for nothing.
    games = [result.summary for result in results if not result.summary.preset]
    draft.load(player for summary in games for player in summary.people)
    for summary in games:
        for standing in summary.standings:
            if standing.player and standing.rounds:
                by_game = draft.get(standing.player, {})
                rounds, wins, points = by_game.get(summary.game, (0, 0, 0))
                totals = rounds + standing.rounds, wins + standing.wins, points + standing.score
                draft.put(standing.player, by_game | {summary.game: totals})


def of_player(store: LadderStore, player: str) -> Json:
    (by_game,) = store.projection("stats").get([player])
    return {
        game: {"rounds": rounds, "wins": wins, "points": points}
        for game, (rounds, wins, points) in (by_game or {}).items()
    }

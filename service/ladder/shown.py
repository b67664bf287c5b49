"""Results and ratings as the API shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardshed.domain.moves import Json
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.commands import bot_occupant
from cardshed.domain.table.erasure import ERASED_NAME
from cardshed.domain.table.view import timestamp
from cardshed.service.games.summary import Summary
from cardshed.service.ladder import anchors
from cardshed.service.ladder.projections import ratings, stats
from cardshed.service.ladder.rating import Rating
from cardshed.service.ladder.store.parts import LadderStore
from cardshed.service.players.names import shown_name
from cardshed.service.players.store import KINDS, PERSON, Players


@dataclass
class Standings:
    ladder: LadderStore
    players: Players

    def record(self, player: str) -> Json:
        known = ratings.of_players(self.ladder, ((game, player) for game in RULESETS))
        return {
            "stats": stats.of_player(self.ladder, player),
            "ratings": {
                game: _rating(rating) | {"settled": rating.is_settled}
                for game, rating in zip(RULESETS, known, strict=True)
                if rating
            },
        }

    def results(self, player: str, ids: Sequence[str]) -> list[Json]:
        """Of those games that the player was dealt into."""
        games = [result.summary for result in self.ladder.results.get(ids) if player in result.summary.people]
        changes = ratings.changes(self.ladder, player, [summary.game_id for summary in games])
        known = self.names_in(games)
        return [
            {
                **about_game(summary, known),
                "finished_at": timestamp(summary.at),
                "finish_reason": summary.finish_reason,
                "rounds_finished": summary.rounds_finished,
                "rating": change and change._asdict(),
            }
            for summary, change in zip(games, changes, strict=True)
        ]

    def leaderboard(self, game: str, kind: str | None, limit: int, cursor: str | None) -> Json:
        """The listed players and, as marks on the scale, the levels."""
        store = self.ladder
        levels = {} if kind == PERSON else anchors.level_ratings(game)
        level_places = {
            ratings.place(rating, level.encode().hex()): level for level, rating in levels.items()
        }
        places = ratings.board(store, game, [kind] if kind else KINDS, limit + 1, cursor)
        places = sorted(
            [*places, *(place for place in level_places if place < (cursor or "~"))], reverse=True
        )
        known = self.players.many(ratings.id_at(place) for place in places[:limit])
        rated = dict(zip(known, ratings.of_players(store, ((game, id) for id in known)), strict=True))
        played, rows = ratings.games_of_levels(store, game), []
        for place in places[:limit]:
            if level := level_places.get(place):
                who = {"player": None, "bot": level, "name": bot_occupant(level).name, "kind": "bot"}
                rows.append(who | _leader(Rating(levels[level], 0, played.get(level, 0))))
            elif (rating := rated.get(id := ratings.id_at(place))) and not known[id].banned:
                who = {"player": id, "bot": None, "name": shown_name(known[id]), "kind": known[id].kind}
                rows.append(who | _leader(rating))
        return {"items": rows, "next": places[limit - 1] if places[limit:] else None}

    def names_in(self, games: Sequence[Summary]) -> dict[str, str]:
        known = self.players.many({player for summary in games for player in summary.people})
        return {id: shown_name(player) for id, player in known.items()}


def _leader(rating: Rating) -> Json:
    return _rating(rating) | {"provisional": not rating.is_settled}


def _rating(rating: Rating) -> Json:
    return {"rating": round(rating.value), "deviation": round(rating.deviation), "games": rating.games}


def about_game(summary: Summary, known: Mapping[str, str]) -> Json:
    standings = [
        {
            "player": standing.player,
            "bot": standing.bot,
            "name": bot_occupant(standing.bot).name
            if standing.bot
            else known.get(standing.player or "", ERASED_NAME),
            "seat": standing.seat,
            "score": standing.score,
            "wins": standing.wins,
            "rank": standing.rank,
            "left": standing.left,
        }
        for standing in summary.standings
    ]
    return {"game_id": summary.game_id, "game": summary.game, "rated": summary.rated, "standings": standings}

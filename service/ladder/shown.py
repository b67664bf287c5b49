"""Results and ratings as the API shows them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from cardshed.domain.moves import Json
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.commands import bot_occupant
from cardshed.domain.table.erasure import ERASED_NAME
from cardshed.domain.table.view import timestamp
from cardshed.service.database.facts import Moving
from cardshed.service.games.summary import Summary
from cardshed.service.ladder import anchors
from cardshed.service.ladder.projections import history, ratings, stats
from cardshed.service.ladder.rating import LISTED_AFTER, Rating
from cardshed.service.ladder.records import Records
from cardshed.service.players.names import shown_name
from cardshed.service.players.store import KINDS, PERSON, Players


@dataclass
class Standings:
    records: Moving[Records]
    players: Players

    def record(self, player: str) -> Json:
        totals, known = self.records.ask(lambda records: (records.stats(player), records.ratings([player])))
        return {
            "stats": {game: dict(zip(stats.TOTALS, sums, strict=True)) for game, sums in totals.items()},
            "ratings": {
                game: _rating(rating)
                | {
                    "settled": rating.is_settled,
                    "matches_until_listed": 0 if rating.is_listed else LISTED_AFTER - rating.games,
                }
                for game in RULESETS
                if (rating := known.get((player, game)))
            },
        }

    def finished(
        self, player: str, games: Iterable[str], limit: int, cursor: str | None
    ) -> tuple[list[str], str | None]:
        """Some games' ids, newest first, and the cursor of the next page."""
        found = self.records.ask(
            lambda records: _merged(records.history(player, game, limit + 1, cursor or "~") for game in games)
        )
        return list(map(history.id_at, found[:limit])), found[limit - 1] if found[limit:] else None

    def results(self, player: str, ids: Sequence[str]) -> list[Json]:
        """Of those games that the player was dealt into."""
        results, changes = self.records.ask(
            lambda records: (records.results(ids), records.changes(player, ids))
        )
        games = [result.summary for result in results if player in result.summary.people]
        known = self.names_of({player for summary in games for player in summary.people})
        return [
            {
                **about_game(summary, known),
                "finished_at": timestamp(summary.at),
                "finish_reason": summary.finish_reason,
                "rounds_finished": summary.rounds_finished,
                "rating": (change := changes.get(summary.game_id)) and change._asdict(),
            }
            for summary in games
        ]

    def leaderboard(self, game: str, kind: str | None, limit: int, cursor: str | None) -> Json:
        """The listed players and, as marks on the scale, the levels."""
        return self.records.ask(lambda records: self._leaders(records, game, kind, limit, cursor or "~"))

    def names_of(self, players: Iterable[str]) -> dict[str, str]:
        return {id: shown_name(player) for id, player in self.players.many(players).items()}

    def _leaders(self, records: Records, game: str, kind: str | None, limit: int, below: str) -> Json:
        levels = {} if kind == PERSON else anchors.level_ratings(game)
        level_places = {
            ratings.place(rating, level.encode().hex()): level for level, rating in levels.items()
        }
        boards = [records.board(game, one, limit + 1, below) for one in ([kind] if kind else KINDS)]
        places = _merged([*boards, (place for place in level_places if place < below)])
        known = self.players.many(ratings.id_at(place) for place in places[:limit])
        rated, played, rows = records.ratings(list(known)), records.games_of_levels(game), []
        for place in places[:limit]:
            if level := level_places.get(place):
                who = {"player": None, "bot": level, "name": bot_occupant(level).name, "kind": "bot"}
                rows.append(who | _leader(Rating(levels[level], 0, played.get(level, 0))))
            elif (rating := rated.get((id := ratings.id_at(place), game))) and not known[id].banned:
                who = {"player": id, "bot": None, "name": shown_name(known[id]), "kind": known[id].kind}
                rows.append(who | _leader(rating))
        return {
            "items": rows,
            "next": places[limit - 1] if places[limit:] else None,
            "listed_after": LISTED_AFTER,
        }


def _merged(lists: Iterable[Iterable[str]]) -> list[str]:
    return sorted(chain(*lists), reverse=True)


def _leader(rating: Rating) -> Json:
    return _rating(rating) | {"provisional": not rating.is_settled}


def _rating(rating: Rating) -> Json:
    return {"rating": round(rating.value), "deviation": round(rating.deviation), "games": rating.games}


def name_of(player: str | None, bot: str | None, known: Mapping[str, str]) -> str:
    return bot_occupant(bot).name if bot else known.get(player or "", ERASED_NAME)


def about_game(summary: Summary, known: Mapping[str, str]) -> Json:
    standings = [
        {
            "player": standing.player,
            "bot": standing.bot,
            "name": name_of(standing.player, standing.bot, known),
            "seat": standing.seat,
            "score": standing.score,
            "wins": standing.wins,
            "rank": standing.rank,
            "left": standing.left,
        }
        for standing in summary.standings
    ]
    return {"game_id": summary.game_id, "game": summary.game, "rated": summary.rated, "standings": standings}

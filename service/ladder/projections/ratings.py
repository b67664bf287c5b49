"""Each player's rating by game, what each rated game did to it, and the leaderboards."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardshed.service.ladder.rating import Entrant, Rating, Rivalry, rate, rivals_of
from cardshed.service.ladder.store.parts import LadderStore
from cardshed.service.ladder.store.projection_data import Draft
from cardshed.service.ladder.store.results import Result
from cardshed.service.levels import level_for

VERSION = 2
_NAME = "ratings"
_DIGITS = 5


class Change(NamedTuple):
    before: int
    after: int
    deviation: int


def project(results: Sequence[Result], draft: Draft) -> None:
    rated = [result for result in results if result.summary.rated]
    draft.load(f"rating {summary.game} {player}" for summary, *_ in rated for player in summary.people)
    for result in rated:
        _take_in(result, draft)


def of_players(store: LadderStore, wanted: Iterable[tuple[str, str]]) -> list[Rating | None]:
    """For each game and player."""
    stored = store.projection(_NAME).get([f"rating {game} {player}" for game, player in wanted])
    return [fields and Rating(*fields) for fields in stored]


def changes(store: LadderStore, player: str, game_ids: Sequence[str]) -> list[Change | None]:
    stored = store.projection(_NAME).get([f"change {id} {player}" for id in game_ids])
    return [fields and Change(*fields) for fields in stored]


def games_of_levels(store: LadderStore, game: str) -> dict[str, int]:
    return store.projection(_NAME).get([f"levels {game}"])[0] or {}


def board(store: LadderStore, game: str, kinds: Iterable[str], count: int, cursor: str | None) -> list[str]:
    """The places of the best listed players below a cursor."""
    return store.projection(_NAME).page((f"{game}.{kind}" for kind in kinds), count, cursor)


def place(rating: float, id: str) -> str:
    """Places sort as ratings do."""
    return f"{round(rating) + 10**_DIGITS // 2:0{_DIGITS}d}{id}"


def id_at(place: str) -> str:
    return place[_DIGITS:]


def _take_in(result: Result, draft: Draft) -> None:
    game, entrants = result.summary.game, _entrants(result, draft)
    rivalries = {
        (entrant.player, rival): f"rivalry {game} {entrant.player} {rival}"
        for entrant in entrants
        if entrant.player
        for rival in rivals_of(entrant, entrants)
    }
    draft.load(rivalries.values())
    for entrant in entrants:
        if player := entrant.player:
            known = {
                rival: Rivalry(*draft.get(rivalries[player, rival], ()))
                for rival in rivals_of(entrant, entrants)
            }
            after, known = rate(entrant, entrants, known, result.anchors.values())
            for rival, rivalry in known.items():
                draft.put(rivalries[player, rival], rivalry)
            _record(result, draft, player, entrant.rating, after)
    for level in {level_for(standing.bot) for standing in result.summary.standings if standing.bot}:
        games = draft.get(f"levels {game}", {})
        draft.put(f"levels {game}", games | {level: games.get(level, 0) + 1})


def _entrants(result: Result, draft: Draft) -> list[Entrant]:
    summary = result.summary
    return [
        Entrant(
            standing.player,
            Rating(result.anchors[standing.bot], 0)
            if standing.bot
            else Rating(*draft.get(f"rating {summary.game} {standing.player}", ())),
            len(summary.standings) + 1 if standing.rated_last or standing.rank is None else standing.rank,
        )
        for standing in summary.standings
    ]


def _record(result: Result, draft: Draft, player: str, before: Rating, after: Rating) -> None:
    summary, board = result.summary, f"{result.summary.game}.{result.kinds[player]}"
    draft.put(f"rating {summary.game} {player}", after)
    draft.put(
        f"change {summary.game_id} {player}",
        Change(round(before.value), round(after.value), round(after.deviation)),
    )
    if before.is_listed:
        draft.remove(board, place(before.value, player))
    if after.is_listed:
        draft.add(board, place(after.value, player))

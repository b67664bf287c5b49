"""Tournaments as the API shows them, under today's names. What all viewers share is built once."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from more_itertools import chunked

from cardshed.domain.moves import Json
from cardshed.domain.table.commands import bot_occupant
from cardshed.domain.table.erasure import ERASED_NAME
from cardshed.domain.tournament.scoring import Placing
from cardshed.domain.tournament.state import Tournament
from cardshed.domain.tournament.view import public_view, show_placing, show_table
from cardshed.service import clock
from cardshed.service.caches import Cache
from cardshed.service.limits import InTurns
from cardshed.service.players.names import numbered, shown_name
from cardshed.service.players.store import Players
from cardshed.service.tournaments.announcements import Announcements

FIRST_PAGE = 20
_ALL_NAMED = 100
"""In a field up to this size, namesakes have the same numbers on every page."""
_NAMES_AT_ONCE = 25
_CACHED_MEGABYTES = 8


class _Shared(NamedTuple):
    key: tuple[int, ...]
    """It holds while this is the same."""
    view: Json
    placings: dict[int, Placing]
    """By entrant, best first."""
    names: dict[int, str]
    is_organiser_welcome: bool


class TournamentViews:
    def __init__(self, players: Players, announcements: Announcements) -> None:
        self._players, self._announcements = players, announcements
        self._shared: Cache[_Shared] = Cache(_CACHED_MEGABYTES, lambda one: 40_000 + 200 * len(one.placings))

    def view(self, tournament: Tournament, player: str | None) -> Json:
        shared, number = self._shared_by_all(tournament), tournament.numbers.get(player or "")
        view = dict(shared.view)
        if number is not None and number in shared.placings:
            name = shared.names.get(number) or names_of(tournament, [number], self._players)[number]
            view["you"] = show_placing(tournament, shared.placings[number], name)
            view["your_game"] = view["you"]["game_id"]
        if player == tournament.setup.organiser or tournament.is_entered(player):
            view["invite"] = None if tournament.is_over else tournament.invite
            view["announcements"] = (
                self._announcements.latest(tournament) if shared.is_organiser_welcome else []
            )
        return view

    def is_listed(self, tournament: Tournament) -> bool:
        """Strangers are not shown what someone who is banned or deleted has named."""
        return self._shared_by_all(tournament).is_organiser_welcome

    def placings(self, tournament: Tournament) -> list[Placing]:
        return list(self._shared_by_all(tournament).placings.values())

    def rows(self, tournament: Tournament, placings: Sequence[Placing], in_turns: InTurns) -> Iterator[Json]:
        names = names_of(
            tournament, _to_name(tournament, (one.who for one in placings)), self._players, in_turns
        )
        return (show_placing(tournament, placing, names[placing.who]) for placing in placings)

    def tables(self, tournament: Tournament, indexes: Sequence[int], in_turns: InTurns) -> Iterator[Json]:
        seated = (number for index in indexes for number in tournament.stage.tables[index].entrants)
        names = names_of(tournament, _to_name(tournament, seated), self._players, in_turns)
        return (show_table(tournament, index, names) for index in indexes)

    def _shared_by_all(self, tournament: Tournament) -> _Shared:
        # Word of a new name can be lost, so names are also read again every second.
        key = tournament.version, tournament.at, self._players.cache.changes, clock.now() // 1_000
        shared = self._shared.get(tournament.id)
        if shared and shared.key == key:
            return shared
        is_same = shared and shared.key[:2] == key[:2]
        placings = shared.placings if shared and is_same else {one.who: one for one in tournament.standings()}
        first = list(placings.values())[:FIRST_PAGE]
        names = names_of(tournament, _to_name(tournament, (one.who for one in first)), self._players)
        organiser = self._players.get(tournament.setup.organiser)
        view = public_view(tournament) | {
            "organiser_name": shown_name(organiser) if organiser else ERASED_NAME,
            "standings": [show_placing(tournament, placing, names[placing.who]) for placing in first],
            "ranked": len(placings),
            **{"invite": None, "you": None, "your_game": None, "announcements": []},
        }
        shared = _Shared(key, view, placings, names, bool(organiser and not organiser.banned))
        self._shared.put(tournament.id, shared)
        return shared


def names_of(
    tournament: Tournament, numbers: Iterable[int], players: Players, in_turns: InTurns = iter
) -> dict[int, str]:
    """Of some entrants. Namesakes among them are numbered in the order in which they entered."""
    numbers = sorted(numbers)

    def each() -> Iterator[str]:
        for some in chunked((tournament.entrants[number] for number in numbers), _NAMES_AT_ONCE):
            known = players.many(entrant.player for entrant in some if entrant.player)
            for entrant in some:
                if entrant.bot:
                    yield bot_occupant(entrant.bot).name
                else:
                    yield shown_name(known[entrant.id]) if entrant.id in known else ERASED_NAME

    return dict(zip(numbers, in_turns(numbered(each())), strict=True))


def _to_name(tournament: Tournament, shown: Iterable[int]) -> Iterable[int]:
    everyone = range(len(tournament.entrants))
    return everyone if len(everyone) <= _ALL_NAMED else set(shown)

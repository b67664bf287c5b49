"""Deals that may lie behind what a seat has seen. `Game.sample` plays the round again on them.

A game's guesses heed what is known of each hand. The rules themselves then refuse the few that are still wrong.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from cardshed.domain.events import RoundEnded
from cardshed.domain.moves import Json
from cardshed.domain.table.commands import Moment, Occupant
from cardshed.domain.table.events import TABLE_EVENTS, RoundBegan
from cardshed.domain.table.record import Record
from cardshed.workers.lab.offline.sampling import tienlen, vandtia
from cardshed.workers.lab.offline.setup import new_setup

_GUESSES = {"tienlen": tienlen.guesses, "vandtia": vandtia.guesses}
_MAX_GUESSES = 2_000
_ABOUT_THE_TABLE = frozenset(event.type for event in TABLE_EVENTS)
_OF_ONE_TABLE = ("version", "at")
_MOVED_BY_FORFEITS = ("places", "points")


class Told:
    """What a seat, or a spectator, was told of a round. Raises ValueError if a part is missing."""

    def __init__(self, view: Mapping[str, Any], events: Sequence[Json]) -> None:
        if view["game"] not in _GUESSES:
            raise ValueError(f"only {' and '.join(_GUESSES)} can be sampled, not {view['game']}")
        starts = [at for at, event in enumerate(events) if event["type"] == RoundBegan.type]
        if not starts or not view["table"] or len(events) == starts[-1] + 1:
            raise ValueError("a sample needs a round that has been dealt, and its events from round_began on")
        self.view, self.seat = view, view["you"]
        self._began, self.events = events[starts[-1]], of_the_round(events[starts[-1] :])

    def possible_deals(self, chance: Random) -> Iterator[Record]:
        """Tables like the seat's, each just dealt."""
        lineup = [Occupant(**occupant) for occupant in self._began["lineup"]]
        setup = new_setup(self.view["game"], len(lineup))
        setup = replace(
            setup, rules=self.view["rules"], style=self.view.get("style"), opener=self._began["opener"]
        )
        guesses = _GUESSES[setup.game](self.view, [self._began, *self.events], chance)
        for deal in filter(None, islice(guesses, _MAX_GUESSES)):
            yield Record(replace(setup, deal=deal), lineup, Moment(0, ""))

    def begins_with(self, events: list[Json]) -> bool:
        return all(map(_agree, self.events, events))

    def is_all_of(self, events: list[Json], view: Json) -> bool:
        return (
            len(events) == len(self.events)
            and self.begins_with(events)
            and _agree(self.view["table"], view["table"])
        )


def of_the_round(events: Iterable[Json]) -> list[Json]:
    """The events of the cards, without those of the people who hold them."""
    kept = []
    for event in events:
        if event["type"] not in _ABOUT_THE_TABLE:
            kept.append(event)
        if event["type"] == RoundEnded.type:
            break
    return kept


def _agree(told: Json, shown: Json) -> bool:
    ignored = _OF_ONE_TABLE + (_MOVED_BY_FORFEITS if shown.get("type") == RoundEnded.type else ())
    return all(told.get(field, value) == value for field, value in shown.items() if field not in ignored)

"""An evening as each viewer's stream would bring it."""

from bisect import bisect_left
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from cardshed.domain.events import Entry
from cardshed.domain.refusals import Refused
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.commands import Close, OfferRematch, Start
from cardshed.domain.table.events import TABLE_EVENTS
from cardshed.domain.table.evolve import evolve, table_before
from cardshed.domain.table.show import show_entry, sight_of
from cardshed.domain.table.view import player_view
from tests.domain.chance import any_rules
from tests.domain.dsl import PEOPLE, cards
from tests.domain.table.evenings import evening

_OF_INTEREST = {kind.type for kind in TABLE_EVENTS} - {"clock_restarted", "timed_out"} | {
    *("went_out", "paid", "frozen", "round_ended")
}
_RECALLED = 80
_CHOSEN = {"hands": tuple(map(cards, ["3S 9H 2H", "4S 4C 4D 4H", "5S KD", "6S 7D"]))}
_HOSTED = {"match": False, "host": "north", "bots_after_seconds": None}
_KINDS = [
    {},
    {"club": "club"} | _HOSTED,
    {"rounds": 1, "match": True, "rated": True, "host": None, "shuffle_seats": True, "public": False},
    _HOSTED | {"tournament": "cup", "host": None, "turn_seconds": 30, "public": False, "guests": ()},
    {"deal": _CHOSEN, "shuffle_seats": False} | _HOSTED,
    {"turn_seconds": None} | _HOSTED,
]


class Viewer(NamedTuple):
    player: str | None
    is_invited: bool
    """They come by the table's invite, as it is when they open the page."""
    is_member: bool


class Evening:
    def __init__(self, seed):
        self.seed, random = seed, Random(seed)
        changes = dict(_KINDS[seed % len(_KINDS)])
        name = "vandtia" if seed % 10 == 9 and "deal" not in changes else "tienlen"
        changes["rules"] = any_rules(RULESETS[name], random) if name == "tienlen" else {}
        if "deal" in changes:
            changes["rules"] = {"penalties": True}
        if changes.get("match"):
            changes |= {"turn_seconds": 30, "bots_after_seconds": 20.0, "guests": ()}
            changes["seats"] = "north east " + random.choice(["south west", "south open", "open open"])
        if "tournament" in changes:
            changes["seats"] = "north east south bot:greedy"

        for game in evening(name, seed, **changes):
            with suppress(Refused):
                _meddle(game, random)
        if not game.table.setup.tournament:
            with suppress(Refused):
                game.do(OfferRematch(random.choice(PEOPLE[:4]), "rematch"))
        self.game, self.entries = game, game.entries
        self.tables = [table_before(game.entries[0])]
        for entry in game.entries:
            self.tables.append(evolve(self.tables[-1], entry))
        # Each who ever came, and one who never did.
        people = dict.fromkeys(
            [*(member.player for member in game.table.roster), game.table.setup.host, PEOPLE[6]]
        )
        self.viewers = [Viewer(who, random.random() < 0.5, random.random() < 0.5) for who in people if who]
        self.viewers.append(Viewer(None, False, False))
        self.table_at = cache(self._table_at)

    def _table_at(self, version):
        """Also in the middle of a command's events."""
        index = bisect_left(self.entries, version, key=lambda entry: entry.version)
        entry = self.entries[index]
        events = entry.events[: len(entry.events) - (entry.version - version)]
        return evolve(self.tables[index], Entry(version, entry.at, events))

    def scenes(self, viewer):
        """Each is a table, the message that tells of it, and whether the page is opened anew for it.

        Where only cards have changed, the page gets the view alone, and only if something else follows.
        """
        shown = None
        for index, entry in enumerate(self.entries):
            before, table = self.tables[index : index + 2]
            types = {event.type for event in entry.events}
            if not (types & _OF_INTEREST or table.status != "playing"):
                continue
            if shown and shown is not before:
                yield before, self._message(viewer, before, []), False
            if shown:
                yield table, self._message(viewer, table, self._events(viewer, index)), False
            is_reloaded = (index + self.seed) % 16 == 0 or "seats_rearranged" in types
            if not shown or is_reloaded or entry is self.entries[-1]:
                past = [
                    e for at in range(max(0, index - _RECALLED), index + 1) for e in self._events(viewer, at)
                ]
                yield table, self._message(viewer, table, past[-_RECALLED:]), True
            shown = table

    def _events(self, viewer, index):
        table = self.tables[index + 1]
        return show_entry(table.ruleset, self.entries[index], sight_of(table, viewer.player))

    def _message(self, viewer, table, events):
        return {"events": events, "view": player_view(table, viewer.player)}


def _meddle(game, random):
    """What is rare at those evenings, and hard for the page."""
    table, luck = game.table, random.random()
    if luck < 0.001:
        game.do(Close(table.host))
    elif luck < 0.01 and table.people:
        game.leave(random.choice(table.people))
    elif luck < 0.3 and table.status == "between_rounds" and table.open_seats and table.host:
        game.do(Start(table.host, None))

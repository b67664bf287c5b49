"""The games that are played here. An installed package adds one through the entry point `cardshed.rulesets`."""

from importlib.metadata import entry_points
from typing import Any

from cardshed.domain.ruleset import Ruleset
from cardshed.domain.tienlen import TIENLEN
from cardshed.domain.vandtia import VANDTIA

_GAMES: list[Ruleset[Any]] = [
    TIENLEN,
    VANDTIA,
    *(entry.load() for entry in entry_points(group="cardshed.rulesets")),
]
RULESETS = {ruleset.name: ruleset for ruleset in _GAMES}

"""The games that are played here."""

from typing import Any

from domain.ruleset import Ruleset
from domain.tienlen import TIENLEN
from domain.vandtia import VANDTIA

RULESETS: dict[str, Ruleset[Any]] = {TIENLEN.name: TIENLEN, VANDTIA.name: VANDTIA}

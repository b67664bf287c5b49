"""A new table's settings, checked as the API checks them."""

from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import Any

from cardshed.domain.refusals import Invalid
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.events import Created
from cardshed.service.games.schemas.rules import load_deal, load_rules
from cardshed.service.schemas.text import plain_word

OFFLINE = "offline"
"""The id of a game that no server has, and of its host."""


def new_setup(
    game: str,
    seats: int,
    rules: Mapping[str, Any] | None = None,
    style: str | None = None,
    deal: Mapping[str, Any] | None = None,
    **settings: Any,
) -> Created:
    """Raises Refused."""
    ruleset = RULESETS[one_of("game", game, RULESETS)]
    chosen = load_rules(ruleset, rules) if rules else {}
    settings["style"] = style = one_of("style", style, ruleset.styles) if style else None
    options = ruleset.new_rules(chosen, style)
    return Created(
        OFFLINE, ruleset.name, options, seats, OFFLINE, "", deal=load_deal(ruleset, deal), **settings
    )


def secret_of(seed: int | str) -> str:
    """A user's seed in the form that a table deals from."""
    return sha256(str(seed).encode()).hexdigest()


def one_of(field: str, typed: str, choices: Collection[str]) -> str:
    for name in choices:
        if plain_word(typed).replace("-", "_") in (name, name.replace("_", "")):
            return name
    raise Invalid(field, "offline-choose-one", choices=", ".join(choices), count=len(choices))

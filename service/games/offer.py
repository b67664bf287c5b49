"""The games and the bots on offer, as they are shown."""

from typing import Any

from cardshed.domain.moves import Json
from cardshed.domain.ruleset import Ruleset
from cardshed.service.words import say


def described(ruleset: Ruleset[Any], language: str) -> Json:
    game = ruleset.name
    return {
        "name": game,
        "title": ruleset.title,
        "players": {"min": ruleset.players[0], "max": ruleset.players[-1]},
        "options": [
            named(f"{game}-option", option.name, language)
            | {"choices": option.choices, "default": option.default, "needs": option.needs}
            | {"void_at": [case._asdict() for case in option.void_at]}
            for option in ruleset.options
        ],
        "defaults": ruleset.defaults,
        "styles": [
            named(f"{game}-style", name, language) | {"rules": rules}
            for name, rules in ruleset.styles.items()
        ],
    }


def named(kind: str, name: str, language: str) -> Json:
    return {
        "name": name,
        "title": say(f"{kind}-{name}", language),
        "summary": say(f"{kind}-{name}-summary", language),
    }

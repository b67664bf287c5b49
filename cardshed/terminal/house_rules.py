"""A game's options and styles, in the catalogue's words."""

import json
from collections.abc import Iterator
from typing import Any

from rich.console import Group
from rich.padding import Padding
from rich.text import Text

from cardshed.client import Json
from cardshed.domain.ruleset import Ruleset
from cardshed.domain.rulesets import RULESETS
from cardshed.service.words import has
from cardshed.terminal.names import all_of
from cardshed.terminal.words import flag, say


def in_short(view: Json) -> list[str]:
    """A sentence about the rules that are not the usual ones, if there are any."""
    changed = [_setting(view["game"], name, value) for name, value in _unusual(view).items()]
    return [say("terminal-house-rules", rules=all_of(changed))] if changed else []


def in_force(view: Json) -> Group:
    """Each rule that is not the usual one, explained."""
    game = view["game"]
    entries = (
        _entry(_setting(game, name, value), f"{game}-option-{name}") for name, value in _unusual(view).items()
    )
    return Group(*entries) if _unusual(view) else Group(say("terminal-no-house-rules"))


def on_offer(ruleset: Ruleset[Any]) -> Iterator[Group | Text]:
    """Every style and option, with the flag that chooses it."""
    game = ruleset.name
    for style, rules in ruleset.styles.items():
        sets = " ".join(f"{name}={_typed(value)}" for name, value in rules.items())
        title = _or(f"{game}-style-{style}", style)
        yield _entry(
            f"--style {style}  {title}", f"{game}-style-{style}", say("terminal-style-sets", rules=sets)
        )
    for option in ruleset.options:
        id, choices = f"{game}-option-{option.name}", "|".join(map(_typed, option.choices))
        usual = say("terminal-option-default", value=_typed(option.default))
        yield _entry(f"--rule {option.name}={choices}  {_or(id, option.name)}", id, usual)


def _unusual(view: Json) -> Json:
    usual = RULESETS[view["game"]].defaults if view["game"] in RULESETS else {}
    return {name: value for name, value in view["rules"].items() if value != usual.get(name, ...)}


def _setting(game: str, name: str, value: object) -> str:
    id = f"{game}-option-{name}"
    if isinstance(value, bool):
        return say("terminal-rule-switch", rule=_or(id, name), on=flag(value))
    return say(
        "terminal-rule-choice", rule=_or(id, name), choice=_or(f"{id}-{str(value).lower()}", str(value))
    )


def _entry(heading: str, id: str, remark: str = "") -> Group:
    lines = (Text(_or(f"{id}-summary", "")), Text(remark, "dim"))
    return Group(
        Text(heading, "bold"), *(Padding(line, (0, 0, 0, 2), expand=False) for line in lines if line)
    )


def _or(id: str, otherwise: str) -> str:
    """A game from outside need not bring any words."""
    return say(id) if has(id) else otherwise


def _typed(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)

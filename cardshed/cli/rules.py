"""House rules on the command line."""

import json
import unicodedata
from contextlib import suppress
from typing import Any

import click

from cardshed.cli.options import option
from cardshed.cli.remote import language_option


def _read_rules(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    """Only the spelling is read here. Which options a game has is for its table to say."""
    rules: dict[str, Any] = {}
    for rule in given:
        name, _, value = (part.strip().replace("-", "_") for part in _folded(rule).partition("="))
        rules[name] = value or True
        with suppress(ValueError):
            rules[name] = json.loads(_OTHER_SPELLINGS.get(value, value), parse_constant=str)
    return rules


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


_OTHER_SPELLINGS = {"yes": "true", "on": "true", "no": "false", "off": "false", "none": "null"}

rule_option = option(
    "--rule",
    "rules",
    multiple=True,
    metavar="NAME[=VALUE]",
    callback=_read_rules,
    help="A house rule, such as pass_locks_out or scoring=cards_left. Can be repeated.",
)
style_option = option(
    "--style", metavar="NAME", help="A named set of house rules, which --rule then changes."
)


@click.command()
@click.argument("game")
@language_option
def rules(game: str) -> None:
    """List a game's styles and house rules."""
    from cardshed.domain.rulesets import RULESETS
    from cardshed.terminal.house_rules import on_offer
    from cardshed.terminal.names import game_named, one_of
    from cardshed.terminal.text import new_console
    from cardshed.terminal.words import say

    if not (name := game_named(game, RULESETS)):
        raise click.UsageError(say("terminal-no-such-game", games=one_of(RULESETS)))
    console = new_console()
    for entry in on_offer(RULESETS[name]):
        console.print(entry)

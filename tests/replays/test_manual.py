"""The pages on rules and replays say what the code does."""

import json
import re
import subprocess
import sys
from itertools import count, product
from pathlib import Path

import pytest

from cardshed.domain.cards import DECK
from cardshed.domain.events import ROUND_EVENTS
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.shuffle import shuffler
from cardshed.domain.sight import ALL
from cardshed.domain.table.events import TABLE_EVENTS
from cardshed.domain.table.show import show_entry
from tests.domain.chance import eventful_match
from tests.domain.dsl import PEOPLE, Game
from tests.replays.files import file_of

DOCS = Path(__file__).parents[2] / "docs" / "reference"
PAGE = (DOCS / "replays.md").read_text(encoding="utf-8")
DRIVER = """
import json, sys
json.dump([globals()[game](*arguments) for game, *arguments in json.load(sys.stdin)], sys.stdout)
"""


def salted_deal(game, seats, option, value, seed=0):
    """The arguments for the recipe, and the event that the product dealt."""
    salts = ["", "muối 🧂", *PEOPLE][:seats]
    table = Game(game, "open " * seats, rules={option: value}, seed=seed)
    for who, salt in zip(PEOPLE, salts, strict=False):
        table.join(who, salt=salt)
    shown = show_entry(table.table.ruleset, table.entries[-1], ALL)
    return [game, table.table.seed, salts, value], next(event for event in shown if event["type"] == "dealt")


def deal_that_needs_a_second_shuffle():
    deals = (salted_deal("tienlen", 3, "hand_size", None, seed) for seed in count())
    return next(deal for deal in deals if shuffler(*deal[0][1:3])(DECK)[-1] == DECK[0])


def test_the_recipe_gives_the_dealt_cards_without_the_product(tmp_path):
    (recipe,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    deals = [
        *(
            salted_deal("tienlen", seats, "hand_size", size)
            for seats, size in product(range(2, 5), (None, 13))
        ),
        *(salted_deal("vandtia", seats, "deal_size", size) for seats, size in product(range(2, 9), (3, 4))),
        deal_that_needs_a_second_shuffle(),
    ]
    # -I and -S leave only the standard library to import.
    output = subprocess.check_output(
        [sys.executable, "-I", "-S", "-c", recipe + DRIVER],
        input=json.dumps([arguments for arguments, _ in deals]).encode(),
        cwd=tmp_path,
    )
    for cards, (_, dealt) in zip(json.loads(output), deals, strict=True):
        assert "hands" in cards
        assert cards.items() <= dealt.items()


@pytest.mark.parametrize("game", RULESETS)
def test_every_event_is_listed_with_its_fields(game):
    pages = PAGE + (DOCS / f"{game}.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \|([^|]*)\|", pages, re.MULTILINE)
    listed = [(type, set(re.findall(r"\w+", fields))) for type, fields in rows]
    assert {event.type for event in (*TABLE_EVENTS, *ROUND_EVENTS, *RULESETS[game].events)} <= dict(
        listed
    ).keys()
    *_, match = eventful_match(game, 4, {}, seed=1)
    for event in file_of(match)["events"][1:]:
        assert (event["type"], event.keys() - {"version", "type", "at"}) in listed


@pytest.mark.parametrize("game", RULESETS)
def test_every_option_and_every_reason_is_on_the_games_page(game):
    page, ruleset = (DOCS / f"{game}.md").read_text(encoding="utf-8"), RULESETS[game]
    assert [reason for reason in ruleset.reasons if f"| `{reason}` |" not in page] == []
    for option, default in ruleset.defaults.items():
        assert f"| `{option}` | `{json.dumps(default)}` |" in page

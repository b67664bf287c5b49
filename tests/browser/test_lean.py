"""From a lean stream, the page draws what it would have drawn from whole views."""

import json
from random import Random

import pytest

from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.evolve import evolve, table_before
from cardshed.service.games.commands import Step
from cardshed.service.games.live.update import Reader, Update
from tests.browser.test_study import drawn
from tests.domain.chance import any_rules
from tests.domain.table.evenings import evening
from tests.service.test_lean import data_of

FOLLOW = """async (text) => {
    const { withView } = await import("/web/js/table/lean.js");
    const { loadDrawing } = await import("/web/js/games/index.js");
    const messages = JSON.parse(text);
    await loadDrawing(messages[0].view.game);
    let view;
    return JSON.stringify(messages.map((message) => (view = withView(message, view).view)));
}"""


def streams_of(game, seed, player):
    rules = any_rules(RULESETS[game], Random(seed))
    *_, played = evening(game, seed, rounds=1, rules=rules, seats="north east south bot:greedy", guests=())
    table = table_before(played.entries[0])
    for entry in played.entries[:400]:
        update = Update(Step(table := evolve(table, entry), entry), entry, 0)
        yield [data_of(update.message(Reader(player, is_lean))) for is_lean in (False, True)]


def as_drawn(view):
    seats = [seat | {"hand": seat["hand"] and sorted(seat["hand"])} for seat in view["seats"]]
    return view | {"seats": seats, "table": drawn(view["table"] or {})}


@pytest.mark.parametrize("seeds", [[4], pytest.param(range(5, 40), marks=pytest.mark.long)])
@pytest.mark.parametrize("game", ["tienlen", "vandtia"])
def test_briefs_are_filled_in_as_the_server_would(visit, game, seeds):
    visitor, briefs = visit("South"), 0
    visitor.open()
    for seed, player in ((seed, player) for seed in seeds for player in ("north", None)):
        whole, lean = zip(*streams_of(game, seed, player), strict=True)
        briefs += sum("brief" in message for message in lean)
        for view, told in zip(
            json.loads(visitor.page.evaluate(FOLLOW, json.dumps(lean))), whole, strict=True
        ):
            assert as_drawn(view) == as_drawn(told["view"]), (seed, player, told["events"])
    assert briefs > 20

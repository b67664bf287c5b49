"""Lean streams and minimal replies leave out only what their reader can do without."""

import json

import pytest

from cardshed.domain.table.view import player_view
from cardshed.service.games.commands import Step
from cardshed.service.games.live.update import Reader, Update
from tests.domain.dsl import PEOPLE
from tests.domain.table.evenings import evening
from tests.support.api import hands, ok, refusal

TOLD_BY_EVENTS = {"seats", "table"}
NOT_AWAITED = {"moves": [], "playable": [], "must_open_with": None}
MINIMAL = {"Prefer": "return=minimal"}


def data_of(message):
    return json.loads(message.partition(b"data: ")[2])


def beside_the_cards(view):
    people = [{part: seat[part] for part in ("name", "player", "bot", "score")} for seat in view["seats"]]
    return {part: view[part] for part in view.keys() - TOLD_BY_EVENTS} | {"people": people}


@pytest.mark.parametrize(("game", "seed"), [*(("tienlen", seed) for seed in range(4)), ("vandtia", 4)])
def test_a_brief_and_the_last_view_make_the_whole_view_but_for_the_cards(game, seed):
    known, briefs = {}, 0
    for played in evening(game, seed, rounds=2):
        if known and played.entries[-1].version - len(played.entries[-1].events) != known[None]["version"]:
            known = {}  # several commands in one step
        update = Update(Step(played.table, played.entries[-1]), played.entries[-1], 0)
        for player in (None, *PEOPLE[:3]):
            full, lean = (data_of(update.message(Reader(player, is_lean))) for is_lean in (False, True))
            assert lean["events"] == full["events"]
            if "view" in lean:
                assert lean == full
            elif player in known:
                briefs += 1
                filled_in = known[player] | NOT_AWAITED | lean["brief"]
                assert beside_the_cards(filled_in) == beside_the_cards(full["view"])
            known[player] = full["view"]
    assert briefs > 20


@pytest.mark.parametrize(("game", "seed"), [*(("tienlen", seed) for seed in range(7)), ("vandtia", 4)])
def test_views_that_reuse_earlier_ones_are_as_if_built_anew(game, seed):
    earlier, reused = None, 0
    for number, played in enumerate(evening(game, seed, rounds=2)):
        step = Step(played.table)
        if earlier:
            step.follow(earlier)
            reused += step.table.differs_only_by_moves(earlier.table)
        for player in (None, *PEOPLE[:3]) if number % 3 else ():
            assert step.view(player) == player_view(played.table, player)
        earlier = step
    assert reused


@pytest.fixture
def game(north, south):
    game = north.create(["me", "open"], deal=hands("3S 7S 9D", "4S 9C KD"))
    south.join(game)
    return game


@pytest.mark.parametrize("wish", ["return=minimal", 'respond-async, Return = "Minimal"'])
def test_a_minimal_reply_has_only_the_version_also_when_it_is_repeated(north, game, wish):
    for _ in range(2):
        reply = north.move(game, "3S", key="k", headers={"Prefer": wish})
        assert (reply.status_code, reply.content, reply.headers.get("Content-Type")) == (204, b"", None)
        assert int(reply.headers["X-Game-Version"]) == north.view(game)["version"]
    assert ok(north.move(game, "3S", key="k")) == north.view(game)


def test_a_refusal_and_a_wait_are_answered_in_full(north, south, game):
    assert refusal(north.move(game, "KD", headers=MINIMAL)) == (422, "illegal_move")
    assert ok(north.move(game, "3S", headers=MINIMAL, wait=0.01))["turn"] == [1]
    assert ok(south.move(game, "4S", headers={"Prefer": "return=representation"}))["turn"] == [0]

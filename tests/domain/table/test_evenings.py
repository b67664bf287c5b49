"""What holds after every command, whatever people do."""

from collections import Counter

import pytest

from cardshed.domain.table.events import TABLE_EVENTS, RoundBegan
from cardshed.domain.table.evolve import fold, table_before
from cardshed.service.replays.file import write_replay
from tests.domain.table.evenings import evening
from tests.replays.files import bytes_of, verified


def check_evening(name, seed):
    """Returns the types of the events that it had."""
    scores, dealt = Counter(), []
    for game in evening(name, seed):
        for event in game.last_events():
            if event["type"] == "round_began":
                dealt = [seat["player"] for seat in event["lineup"]]
            elif event["type"] == "returned" and event["takes_over"]:
                dealt[event["seat"]] = event["player"]
            elif event["type"] == "round_ended":
                for player, points in zip(dealt, event["points"], strict=True):
                    scores[player] += points
        standings = Counter()
        for row in game.view()["standings"]:
            standings[row["player"]] += row["score"]
            assert not row["player"] or row["left"] == (row["player"] not in game.table.people)
        assert standings == scores
        if game.table.checkpoint == game.table.version:
            assert fold(table_before(game.entries[0]), game.entries[-1:]) == game.table
    if game.table.rounds_finished:
        entries, tables = zip(*verified(bytes_of(game)), strict=True)
        assert b"".join(write_replay(game.table.ruleset, entries)) == bytes_of(game)
        assert sum(member.score for member, _ in tables[-1].standings) == scores.total()
    return {type(event) for entry in game.entries for event in entry.events}


def test_points_go_to_those_dealt_in_a_round_restates_the_table_and_the_replay_verifies():
    seen = set().union(*(check_evening("tienlen", seed) for seed in range(21)), check_evening("vandtia", 3))
    assert {kind.type for kind in set(TABLE_EVENTS) - seen} == {"abandoned", "rematch_offered"}


@pytest.mark.long
@pytest.mark.parametrize("name", ["tienlen", "vandtia"])
def test_the_same_over_many_evenings(name):
    assert RoundBegan in set().union(*(check_evening(name, seed) for seed in range(100, 300)))

"""People who have come and gone do not fill the store or the memory, and are not forgotten."""

import gc
import sys
import weakref
from types import SimpleNamespace

import pytest

from cardshed.domain.ruleset import Ruleset
from cardshed.domain.table.events import RoundBegan
from cardshed.domain.table.evolve import evolve, table_before
from cardshed.service import caches
from cardshed.service.caches import Cache
from cardshed.service.games import history
from cardshed.service.games.store import folding
from cardshed.service.games.store.codec import encode
from cardshed.service.games.store.folding import table_bytes
from cardshed.service.games.store.streams import Streams
from tests.domain.dsl import Game
from tests.support.api import hands, ok, play_round


def crowded(visitors, rounds):
    game = Game("tienlen", "north open", rounds=rounds, rules={"hand_size": 13})
    for number in range(visitors):
        game.join(who := f"visitor {number}").finish_round().leave(who)
    game.join("east")
    while not game.table.is_over:
        game.all_ready().finish_round()
    return game


def stored_bytes(game):
    first_deal_after_them = next(n for n, entry in enumerate(game.entries) if "east" in repr(entry.events))
    return sum(len(encode(entry)) for entry in game.entries[first_deal_after_them:])


def test_a_round_costs_much_the_same_however_many_have_passed_through():
    assert stored_bytes(crowded(240, 40)) < 1.5 * stored_bytes(crowded(1, 40))


def test_every_position_is_read_back_as_it_was_whether_or_not_its_deal_is_a_checkpoint(shed):
    game = crowded(20, 12)
    deals = [event for entry in game.entries for event in entry.events if isinstance(event, RoundBegan)]
    assert {deal.roster is None for deal in deals[1:]} == {True, False}
    id, table, tables = "a" * 24, None, []
    object.__setattr__(game.entries[0].events[0], "id", id)
    for entry in game.entries:
        tables.append(table := evolve(table or table_before(entry), entry))
    shed.services.appends.append(None, list(zip(game.entries, tables, strict=True)), None)
    warm = Streams(stored := shed.services.streams.stored)
    for table in tables[::-17]:
        assert Streams(stored).table_at(id, table.version) == warm.table_at(id, table.version) == table


def real_bytes(value, seen):
    if id(value) in seen or isinstance(value, type | Ruleset):
        return 0
    seen.add(id(value))
    return sys.getsizeof(value) + sum(real_bytes(part, seen) for part in gc.get_referents(value))


@pytest.mark.parametrize(
    "make",
    [lambda: crowded(200, 2), lambda: Game("vandtia", 8).finish_round(), lambda: Game("tienlen", 4)],
    ids=["crowded", "vandtia", "tienlen"],
)
def test_a_table_counts_for_at_least_the_memory_that_it_takes(make):
    table = make().table
    assert real_bytes(table, set()) <= table_bytes(table)


def test_a_cache_drops_the_oldest_by_bytes_and_passes_over_what_is_too_large():
    cache = Cache(1, len)
    for key, kilobytes in enumerate([400, 400, 400, 2_000]):
        cache.put(key, bytes(kilobytes * 1_000))
    assert [cache.get(key) is not None for key in range(4)] == [False, True, True, False]


def test_a_cache_forgets_and_frees_what_was_put_too_long_ago(monkeypatch):
    now = [0]
    monkeypatch.setattr(caches, "time", SimpleNamespace(monotonic=lambda: now[0]))
    cache, old = Cache(1, len, seconds=10), {"old"}
    cache.put("old", old)
    freed, old = weakref.ref(old), None
    now[0] = 9
    assert cache.get("old") == {"old"}
    now[0] = 10
    assert cache.get("old") is None
    cache.put("new", {"new"})
    now[0] = 11
    cache.put("new", {"newer"})
    assert (freed(), cache.take("new")) == (None, {"newer"})


def test_a_very_long_round_is_read_in_slices_with_the_same_answers(shed, north, south, monkeypatch):
    game = north.create(["me", "open"], deal=hands("3S 5S", "4S 6S"))
    south.join(game)
    for _ in range(10):
        ok(south.leave(game, 1))
        south.join(game)
    last = play_round(game, north, south)["version"]

    def answers():
        streams, table = shed.services.streams, shed.services.streams.head(game["id"]).table
        return (
            north.view(game, at=last - 9),
            history.round_end(streams, table, 1),
            history.position(streams, table, last - 9, 2),
        )

    ordinary, sliced = answers(), []
    monkeypatch.setattr(folding, "ORDINARY_ROUND", 5)
    monkeypatch.setattr(shed.services.streams.folding, "in_slices", lambda steps: sliced.append(1) or steps)
    assert answers() == ordinary
    assert len(sliced) > 3

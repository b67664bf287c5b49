"""One contract, on fakeredis and on a real server."""

import random
from collections import defaultdict

import fakeredis
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from redis.crc import key_slot

from cardshed.domain.moves import Move
from cardshed.domain.refusals import Refused
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.commands import Act, Close, DealNext, Occupant, OfferRematch, bot_occupant
from cardshed.domain.table.decide import decide
from cardshed.domain.table.events import Created
from cardshed.domain.table.evolve import evolve, fold, table_before
from cardshed.service import clock
from cardshed.service.games.commands import moment
from cardshed.service.games.store import appends, entries, folding, lists, streams
from cardshed.service.games.store.appends import new_game_id
from cardshed.service.games.store.codec import Unreadable, version_of
from cardshed.service.games.store.retries import Receipt, Retry
from cardshed.service.redis import keys
from cardshed.service.redis.batching import BatchedScript
from cardshed.service.redis.connection import connect
from cardshed.service.schedule.fair_queue import TURN_WORKER, FairQueue
from cardshed.service.schedule.jobs import Kind
from cardshed.service.settings import Settings
from cardshed.service.wiring import Services
from tests.domain.chance import any_rules
from tests.support import databases
from tests.support.processes import RedisServer


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis"), "--appendfsync", "no") as server:
        yield connect(server.url, timeout=60)


@pytest.fixture(params=["fakeredis", "redis"])
def redis(request):
    redis = (
        fakeredis.FakeRedis(protocol=2) if request.param == "fakeredis" else request.getfixturevalue("real")
    )
    redis.flushall()
    vars(redis).pop("database_url", None)
    return redis


def process(redis):
    return Services(Settings("", databases.paired_with(redis)), redis)


def new_table(services, game="tienlen", seats=2, rules=(), **setup):
    occupants = [Occupant(f"Seat {seat}", f"p{seat}") for seat in range(seats)]
    created = Created(new_game_id(), game, dict(rules), seats, "p0", "invite", **setup)
    return services.games.create(created, occupants).table


def some_move(table, choose=lambda moves: moves[0]):
    if table.can_deal:
        return DealNext()
    seat = table.turn[0]
    return Act(
        seat, choose(table.ruleset.choices(table.round, seat)[0]) if not table.places else Move("ready")
    )


def attempt(services, head, retry=None):
    entry = decide(head.table, some_move(head.table), moment())
    return services.appends.append(head, [(entry, evolve(head.table, entry))], 1, retry)


@settings(max_examples=6, suppress_health_check=list(HealthCheck))
@given(st.data(), st.sampled_from(list(RULESETS.values())), st.integers())
def test_the_fold_of_stored_events_equals_the_live_state(redis, data, ruleset, seed):
    rules = any_rules(ruleset, random.Random(seed))
    services, choose = process(redis), random.Random(seed).choice
    table = new_table(services, ruleset.name, data.draw(st.sampled_from(ruleset.players)), rules, rounds=None)
    seen = [table]
    for _ in range(150):
        seen.append(services.games.run(table.id, lambda now: some_move(now, choose)).table)
    cold = process(redis).streams
    assert cold.head(table.id).table == seen[-1]
    assert fold(table_before(cold.first(table.id)), cold.entries(seen[-1])) == seen[-1]
    assert all(cold.table_at(table.id, past.version) == past for past in seen[::25])


def test_an_append_on_an_old_version_writes_nothing(redis):
    services = process(redis)
    head = services.streams.head(new_table(services).id)
    assert attempt(services, head)
    assert attempt(services, head) is None
    assert redis.xlen(keys.game(head.table.id)) == 2


def test_a_stale_cache_neither_refuses_a_good_move_nor_lets_a_bad_one_in(redis):
    here, there = process(redis), process(redis)
    table = new_table(here)
    first = some_move(table)
    after = there.games.run(table.id, lambda _: first).table
    with pytest.raises(Refused):
        here.games.run(table.id, lambda _: first)
    here.streams.remember(streams.Head(table, b"stale"))
    assert here.games.run(table.id, lambda _: Act(after.turn[0], Move("pass"))).table.version > after.version


def test_a_cache_that_holds_a_version_lost_in_a_failover_is_dropped(redis):
    here, there = process(redis), process(redis)
    table = new_table(here)
    key = keys.game(table.id)
    before = redis.xrange(key)
    lost = here.games.run(table.id, some_move).table
    head = here.streams.cached(table.id)
    redis.delete(key)
    redis.xadd(key, before[0][1], id=before[0][0])
    other = decide(table, some_move(table), moment()._replace(at=lost.at + 5))
    assert there.appends.append(there.streams.head(table.id), [(other, evolve(table, other))], None)
    assert attempt(here, head) is None
    assert here.streams.head(table.id).table.at == lost.at + 5


def test_a_retry_gets_the_first_receipt_and_appends_nothing(redis):
    services, retry = process(redis), Retry.of("p0", "route", "key", {"a": 1})
    head = attempt(services, services.streams.head(new_table(services).id), retry)
    assert attempt(services, head, retry) == Receipt(head.table.id, head.table.version)
    assert redis.xlen(keys.game(head.table.id)) == 2
    assert 86_000 < redis.ttl(keys.retry(head.table.id[0], retry.key)) <= 86_400


def a_move(key, request=None):
    return Retry.of("p0", "moves", key, request, in_series=True)


def test_a_moves_receipt_lasts_past_midnight_and_tells_another_request_apart(redis, monkeypatch):
    services, now = process(redis), clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
    head = attempt(services, services.streams.head(new_table(services).id), a_move("key"))
    id, receipt = head.table.id, Receipt(head.table.id, head.table.version)
    (place,) = redis.keys(keys.every("retry"))
    assert 86_000 < redis.ttl(place) <= 86_400
    for days in (-1, 0, 1):
        monkeypatch.setattr(clock, "now", lambda days=days: now + days * 86_400_000)
        assert attempt(services, head, a_move("key")) == services.appends.recall(id, a_move("key")) == receipt
    with pytest.raises(Refused, match="key"):
        attempt(services, head, a_move("key", "another move"))
    assert attempt(services, head, a_move("next key")).table.version > receipt.version
    assert len(redis.keys(keys.every("retry"))) == 2, "a hash that is written every day would never expire"


def test_a_moves_receipt_from_an_earlier_release_still_counts(redis):
    services = process(redis)
    head = attempt(
        services, services.streams.head(new_table(services).id), Retry.of("p0", "moves", "key", None)
    )
    receipt = Receipt(head.table.id, head.table.version)
    assert (
        attempt(services, head, a_move("key"))
        == services.appends.recall(receipt.id, a_move("key"))
        == receipt
    )


def test_an_append_calls_a_worker_and_the_job_brings_the_entries_each_in_one_trip(redis, monkeypatch):
    api, worker = process(redis), process(redis)
    created = Created(new_game_id(), "tienlen", {}, 2, "p0", "", deal={"hands": ((0, 4), (8, 12))})
    id = api.games.create(created, [Occupant("North", "p0"), bot_occupant("greedy")]).table.id
    worker.streams.head(id)
    monkeypatch.setattr(api.budgets, "knows_owners", lambda table: True)
    monkeypatch.delattr(FairQueue, "offer")
    moved = api.games.run(id, some_move).table
    job = worker.schedule.queue.take(TURN_WORKER, 1)
    monkeypatch.setattr(worker.streams.stored, "forwards", None)
    assert worker.streams.head(job.subject, job.latest).table == moved


def test_a_batched_append_loads_the_script_that_redis_has_forgotten(redis):
    services = process(redis)
    services.appends.run = BatchedScript(redis, appends.SCRIPT)
    redis.script_flush()
    assert attempt(services, services.streams.head(new_table(services).id))


def test_a_cold_load_reads_only_the_latest_round(redis, monkeypatch):
    services = process(redis)
    created = Created(new_game_id(), "tienlen", {"hand_size": 13}, 2, "p0", "", rounds=None)
    table = services.games.create(created, [bot_occupant("greedy")] * 2).table
    while table.number < 12:
        table = services.games.run(table.id, some_move).table
    decoded, decode = [], streams.decode
    for module in (streams, folding):
        monkeypatch.setattr(module, "decode", lambda *args: decoded.append(args) or decode(*args))
    assert process(redis).streams.head(table.id).table == table
    assert len(decoded) == 2  # the creation and the deal


def closed_after_some_moves(services, moves=40):
    seen = [new_table(services, seats=4, rounds=None)]
    for _ in range(moves):
        seen.append(services.games.run(seen[0].id, some_move).table)
    return [*seen, services.games.run(seen[0].id, lambda _: Close("p0")).table]


@pytest.mark.parametrize("in_a_pack", [1, 7, 200])
def test_a_game_reads_the_same_from_every_version_once_it_is_archived_and_revived(
    redis, monkeypatch, in_a_pack
):
    monkeypatch.setattr(entries, "PAGE", in_a_pack)
    services = process(redis)
    seen, stored = closed_after_some_moves(services), services.streams.stored
    id, last = seen[-1].id, seen[-1].version
    before = redis.xrange(keys.game(id))
    for transfer, has_stream in (
        (lambda id: services.archiver.archive([id]), 0),
        (services.transfers.revive, 1),
    ):
        transfer(id)
        assert (redis.exists(keys.game(id)), redis.keys("*restoring*")) == (has_stream, [])
        for version in range(1, last + 1, 5):
            earlier = [entry for entry in before if version_of(entry) <= version]
            assert list(stored.backwards(id, version)) == earlier[::-1]
            assert list(stored.forwards(id, until=version, at_once=2)) == earlier
            assert list(stored.forwards(id, version)) == before[len(earlier) :]
        assert process(redis).streams.head(id).table == seen[-1]
    assert redis.ttl(keys.game(id)) == -1


def test_archiving_disturbs_no_reader_and_no_cache(redis):
    services = process(redis)
    id, stored = closed_after_some_moves(services)[-1].id, services.streams.stored
    before = redis.xrange(keys.game(id))
    onwards, back = stored.forwards(id, at_once=5), stored.backwards(id)
    first, last, head = next(onwards), next(back), services.streams.head(id)
    assert services.archiver.archive([id])
    assert [first, *onwards] == before == [last, *back][::-1]
    rematch = services.games.run(id, lambda _: OfferRematch("p0", new_game_id())).table
    assert services.streams.news(head)[0][1].table == process(redis).streams.head(id).table == rematch


def test_a_game_that_went_on_while_it_was_being_archived_stays_as_it_is(redis):
    services = process(redis)
    head = services.streams.head(closed_after_some_moves(services, 3)[-1].id)
    services.games.run(head.table.id, lambda _: OfferRematch("p0", new_game_id()))
    before = redis.xrange(keys.game(head.table.id))
    assert services.transfers.archive([head]) == []
    assert redis.xrange(keys.game(head.table.id)) == before


def test_due_work_is_claimed_once_until_its_lease_ends(redis):
    services = process(redis)
    table = new_table(services, turn_seconds=10)
    assert services.schedule.claim(Kind.TURNS, table.deadline - 1) == []
    assert services.schedule.claim(Kind.TURNS, table.deadline) == [table.id]
    assert services.schedule.claim(Kind.TURNS, table.deadline + 2_000) == []
    assert services.schedule.overdue_tables(table.deadline + 2_000) == 1
    assert services.schedule.claim(Kind.TURNS, table.deadline + 2_001) == [table.id]


def test_a_late_worker_cannot_overwrite_a_newer_due_time(redis):
    services = process(redis)
    table = new_table(services, turn_seconds=10)
    newer = services.games.run(table.id, some_move).table
    assert not services.whole_games.file(table, None)
    assert list(services.schedule.due_before(Kind.TURNS, newer.deadline)) == [table.id]


def test_lists_page_through_every_shard_and_follow_the_status(redis):
    services = process(redis)
    tables = [new_table(services, public=True) for _ in range(25)]
    services.games.run(tables[0].id, lambda _: Close("p0"))
    found, cursor = services.lists.page(lists.public("playing"), 10)
    while cursor:
        ids, cursor = services.lists.page(lists.public("playing"), 10, cursor)
        found += ids
    assert found == [
        table.id for table in sorted(tables[1:], key=lambda t: (t.created_at, t.id), reverse=True)
    ]
    assert services.lists.page(lists.public("finished", "tienlen"), 10) == ([tables[0].id], None)


def test_all_keys_of_a_shard_share_a_cluster_slot(redis):
    services = process(redis)
    for _ in range(20):
        attempt(services, services.streams.head(new_table(services).id), Retry.of("p0", "", new_game_id(), 0))
    slots = defaultdict(set)
    for key in redis.keys("cardshed:{*"):
        slots[key.split(b":")[1]].add(key_slot(key))
    assert len(slots) > 1
    assert all(len(slot) == 1 for slot in slots.values())


def test_a_token_is_stored_only_as_a_hash(redis):
    player, token = process(redis).players.create("North")
    assert token.partition(".")[2] not in repr((redis.keys(), redis.hgetall(keys.player(player.id))))
    assert process(redis).players.authenticate(token) == player
    assert process(redis).players.authenticate(token[:-1] + ("a" if token[-1] != "a" else "b")) is None


@pytest.mark.parametrize(
    "entry", [{"2": b"\x91\x00"}, {"pack": b"x"}, {"1": b"\xc1"}, {"1": b"\x92\x00\x92\xa6passed\xa1x"}]
)
def test_a_later_format_or_a_damaged_entry_is_never_misread(redis, entry):
    table = new_table(process(redis))
    redis.xadd(keys.game(table.id), entry, id=f"{table.version + 1}-0")
    with pytest.raises(Unreadable):
        process(redis).streams.head(table.id)

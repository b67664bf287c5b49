"""The recovery code, lost replies, and the tokens that a process remembers."""

import gc
import json
import tracemalloc

import pytest

from cardshed.service.admin import backup, restoring
from cardshed.service.players import token_cache
from cardshed.service.players.access import GOOD_FOR, MAX_DEVICES, hash_of
from cardshed.service.players.store import Player
from cardshed.service.redis import keys
from tests.people.helpers import ME, keys_holding
from tests.people.test_players import UNKNOWN, holder, new_code, redeem
from tests.support.api import ok, refusal


def recovery_code(caller, **more):
    return ok(caller.post(f"{ME}/codes", {"lasting": True}, **more))["code"]


def devices(caller):
    return ok(caller.get(f"{ME}/tokens"))["items"]


def sign_out(caller, device):
    id = next(each["id"] for each in devices(device) if each["current"])
    ok(caller.send("DELETE", f"{ME}/tokens/{id}"))


def test_a_recovery_code_works_again_and_again_and_is_not_stored(shed, north):
    reply = north.post(f"{ME}/codes", {"lasting": True})
    code = reply.json()["code"]
    assert (reply.status_code, reply.json()) == (201, {"code": code, "expires_at": None})
    shed.wait(5 * 365 * 86_400)
    for typed in (code, code.lower().replace("-", ""), f" {' – '.join(code.replace('-', ''))}\n"):
        token = ok(redeem(shed, typed, "key"))["token"]
        assert ok(redeem(shed, typed))["id"] == north.id
    assert not any(keys_holding(shed.redis, secret) for secret in (code[-9:].replace("-", ""), token[17:]))


def test_at_least_100_bits_of_a_recovery_code_are_secret(north):
    codes = [recovery_code(north).replace("-", "") for _ in range(12)]
    assert sum(len(set(digits)) > 1 for digits in zip(*codes, strict=True)) * 5 >= 100


def test_a_recovery_code_with_any_wrong_digit_is_refused_and_does_not_tell_of_a_ban(shed, north):
    code = recovery_code(north).replace("-", "")
    shed.services.deletion.set_banned(north.id, True)
    wrong = [code[:at] + ("Z" if digit != "Z" else "Y") + code[at + 1 :] for at, digit in enumerate(code)]
    assert {refusal(redeem(shed, typed)) for typed in (*wrong, code[:-1], "U" * 36)} == {UNKNOWN}
    assert refusal(redeem(shed, code)) == (403, "forbidden")


def test_a_new_recovery_code_replaces_the_old_but_a_repeated_request_does_not(shed, north):
    old, new = recovery_code(north), recovery_code(north, key="key")
    assert recovery_code(north, key="key") == new
    assert refusal(north.post(f"{ME}/codes", key="key")) == (422, "idempotency_key_reused")
    assert (refusal(redeem(shed, old)), ok(redeem(shed, new))["id"]) == (UNKNOWN, north.id)


def test_a_recovery_code_ends_when_its_maker_is_signed_out_from_another_device(shed, north):
    code = recovery_code(north)
    phone, tablet = (holder(shed, redeem(shed, code)) for _ in range(2))
    sign_out(phone, tablet)
    ok(redeem(shed, code))
    sign_out(phone, north)
    assert refusal(redeem(shed, code)) == UNKNOWN


def test_a_recovery_code_outlives_a_last_device_that_signs_itself_out(shed, north):
    code = recovery_code(north)
    sign_out(north, north)
    assert (refusal(north.get(ME)), ok(redeem(shed, code))["id"]) == (UNKNOWN, north.id)


@pytest.mark.parametrize(("method", "path"), [("DELETE", ME), ("POST", f"{ME}/token")])
def test_a_recovery_code_ends_with_the_player_and_with_a_token_that_is_replaced(shed, north, method, path):
    code = recovery_code(north)
    ok(north.send(method, path))
    assert refusal(redeem(shed, code)) == UNKNOWN


def test_a_recovery_code_survives_a_backup(shed, make_shed, north):
    code, restored = recovery_code(north), make_shed()
    list(restoring.restore(restored.services, list(backup.export(shed.services))))
    assert ok(redeem(restored, code))["id"] == north.id


def test_a_recovery_code_gets_in_when_every_place_for_a_device_is_taken(shed, north):
    code = recovery_code(north)
    oldest, *others = (holder(shed, redeem(shed, code)) for _ in range(MAX_DEVICES))
    assert refusal(oldest.get(ME)) == UNKNOWN
    assert {len(devices(caller)) for caller in (north, others[0], others[-1])} == {MAX_DEVICES}


def test_the_codes_that_still_work_are_listed(shed, north):
    def listed():
        return [(code["lasting"], code["made_by"]) for code in ok(north.get(f"{ME}/codes"))["items"]]

    used, _, _ = new_code(north), new_code(north), recovery_code(north)
    maker = devices(north)[0]["id"]
    ok(redeem(shed, used))
    assert listed() == [(True, maker), (False, maker)]
    shed.wait(600)
    assert listed() == [(True, maker)]


@pytest.mark.parametrize("make", [new_code, recovery_code])
def test_a_lost_reply_leaves_one_device_and_can_be_had_for_ten_minutes(shed, north, make):
    code = make(north)
    shed.wait(599)
    first = ok(redeem(shed, code, "key"))
    shed.wait(599)
    assert (ok(redeem(shed, code, "key")), len(devices(north))) == (first, 2)
    shed.wait(1)
    assert redeem(shed, code, "key").json().get("token") != first["token"]


def test_redis_keeps_a_code_for_a_reply_that_is_lost_in_its_last_moment(shed, north):
    assert shed.redis.pttl(keys.code(hash_of(new_code(north).replace("-", "")))) > GOOD_FOR * 1.5


def test_a_player_who_was_stored_before_there_were_recovery_codes_can_make_one(shed, north):
    tokens, codes, _ = json.loads(shed.redis.hget(keys.player(north.id), "access"))
    shed.redis.hset(keys.player(north.id), "access", json.dumps([tokens, codes]))
    assert ok(redeem(shed, recovery_code(north)))["id"] == north.id


def test_remembered_tokens_take_no_more_than_their_bytes(monkeypatch):
    monkeypatch.setattr(token_cache, "MEGABYTES", 0.19)
    cache = token_cache.TokenCache()
    tracemalloc.start()
    for number in range(600):
        id, hashes = f"{number:016x}", tuple(hash_of(f"{number} {each}") for each in range(1 + number % 20))
        cache.put(id, Player(id, f"{number}🂡" * 9), hashes, cache.changes)
    gc.collect()  # which also frees the spare tuples that Python keeps
    taken, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert taken < 200_000
    assert cache.get(id, hashes[0]).id == id


def test_a_token_that_ends_while_redis_answers_is_not_remembered(shed, north, monkeypatch):
    players, read = shed.services.players, shed.redis.hmget

    def read_then_end(*arguments):
        stored = read(*arguments)
        players.end(north.id, shed.now)
        return stored

    with monkeypatch.context() as patch:
        patch.setattr(shed.redis, "hmget", read_then_end)
        assert players.authenticate(north.token)
    assert players.authenticate(north.token) is None

"""Devices, codes, bans and the sign-up key."""

import pytest

from cardshed.service.players.access import MAX_DEVICES
from tests.people.helpers import ME, keys_holding
from tests.support.api import Caller, at, ok, refusal

UNKNOWN = (401, "unauthorized")


def new_code(caller):
    return ok(caller.post(f"{ME}/codes"))["code"]


def redeem(shed, code, key=None, **body):
    return shed.spectator.post("/v1/tokens", {"code": code, **body}, key=key)


def holder(shed, reply):
    caller = Caller(shed.http)
    caller.id, caller.token = ok(reply)["id"], ok(reply)["token"]
    return caller


@pytest.fixture
def phone(shed, north):
    return holder(shed, redeem(shed, new_code(north), device="Phone"))


def test_another_device_plays_the_same_seat_and_no_secret_is_stored(shed, north, phone):
    code, game = new_code(north), north.create(["me", "bot:greedy"])
    assert phone.view(game) == north.view(game)
    secrets = (code, code.replace("-", ""), phone.token.partition(".")[2])
    assert not any(keys_holding(shed.redis, secret) for secret in secrets)


def test_a_code_is_read_as_people_type_it(shed, north):
    for typing in (
        str.lower,
        lambda code: f" {code.replace('-', ' – ')}\n",
        lambda code: code.replace("0", "O"),
    ):
        assert ok(redeem(shed, typing(new_code(north))))["id"] == north.id


def test_a_code_works_once_for_ten_minutes_and_a_lost_reply_can_be_had_again(shed, north):
    code, late = new_code(north), new_code(north)
    shed.wait(599)
    assert ok(redeem(shed, code, "key")) == ok(redeem(shed, code, "key"))
    assert refusal(redeem(shed, code)) == refusal(redeem(shed, code, "another")) == UNKNOWN
    shed.wait(1)
    assert refusal(redeem(shed, late)) == UNKNOWN


def test_guessing_codes_is_limited(make_shed):
    shed = make_shed(rate_limits=True, limits={"codes": 40})
    assert [redeem(shed, "0000-0000-0000").status_code for _ in range(41)] == [401] * 40 + [429]


def test_signing_a_device_out_ends_its_token_and_the_codes(shed, north, phone):
    listed, code = north.get(f"{ME}/tokens"), new_code(phone)
    devices = ok(listed)["items"]
    assert [(each["device"], each["current"]) for each in devices] == [(None, True), ("Phone", False)]
    assert refusal(shed.player("South").send("DELETE", f"{ME}/tokens/{devices[1]['id']}"))[0] == 404
    ok(north.send("DELETE", f"{ME}/tokens/{devices[1]['id']}"))
    assert refusal(phone.get(ME)) == refusal(redeem(shed, code)) == UNKNOWN


def test_only_so_many_devices_are_signed_in(shed, north):
    statuses = [redeem(shed, new_code(north)).status_code for _ in range(MAX_DEVICES)]
    assert statuses == [201] * (MAX_DEVICES - 1) + [403]


def test_a_new_token_ends_all_else_and_the_old_one_can_only_ask_again_for_ten_minutes(shed, north, phone):
    code = new_code(north)
    new = holder(shed, north.post(f"{ME}/token", key="key"))
    others = [north.get(ME), phone.get(ME), redeem(shed, code), north.post(f"{ME}/token", key="another")]
    assert set(map(refusal, others)) == {UNKNOWN}
    assert ok(north.post(f"{ME}/token", key="key"))["token"] == new.token
    shed.wait(600)
    assert (refusal(north.post(f"{ME}/token", key="key")), ok(new.get(ME))["id"]) == (UNKNOWN, north.id)


def test_a_sign_up_key_is_asked_of_new_players_only(make_shed):
    shed = make_shed(sign_up_key="open sesame")

    def sign_up(key):
        return shed.spectator.post(
            "/v1/players", {"name": "North"}, headers={"Authorization": f"Bearer {key}"}
        )

    north = holder(shed, sign_up("open sesame"))
    assert {refusal(sign_up(key)) for key in ("", "sesame", north.token)} == {UNKNOWN}
    assert ok(redeem(shed, new_code(north)))["id"] == north.id


def test_a_banned_player_can_do_nothing_and_no_table_waits_for_them(shed, north, south):
    playing, alone, code = (
        south.join(north.create(["me", "open"])),
        north.create(["open", "open"]),
        new_code(north),
    )
    shed.services.deletion.set_banned(north.id, True)
    tries = [
        north.get(ME),
        north.post(at(playing, "seats"), {}),
        north.post(f"{ME}/token"),
        redeem(shed, code),
    ]
    assert set(map(refusal, tries)) == {(403, "forbidden")}
    view = south.view(playing)
    assert (view["host"], view["seats"][0]["stand_in_for"]) == (south.id, north.id)
    assert south.view(alone)["finish_reason"] == "closed"
    shed.services.deletion.set_banned(north.id, False)
    assert ok(north.post(at(playing, "seats"), {}))["you"] == 0


def test_a_rematch_does_not_wait_for_someone_who_is_banned(shed, north, south):
    game = south.join(north.create(["me", "open"]))
    ok(north.post(at(game, "close")))
    shed.services.deletion.set_banned(north.id, True)
    assert ok(south.post(at(game, "rematch")))["seats"][0]["bot"] == "normal"

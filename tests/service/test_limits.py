"""Rates and counts per player and address."""

import pytest

from tests.support.api import Caller, at, ok, refusal

LIMITS = {"players": 4, "games_per_player": 3} | {
    f"{rate}_per_player": 2 for rate in ("hints", "reviews", "imports")
}


@pytest.fixture
def shed(make_shed):
    return make_shed(rate_limits=True, limits=LIMITS, trusted_proxies=("127.0.0.8/30",))


def new_players(shed, address, forwarded):
    caller = Caller(shed.http_from(address))
    replies = [
        caller.post("/v1/players", {"name": "N"}, headers={"X-Forwarded-For": hops}) for hops in forwarded
    ]
    return [reply.status_code for reply in replies]


def test_a_rate_holds_across_processes_and_says_when_to_retry(shed, make_shed, north):
    elsewhere = north.through(make_shed(shed.redis, rate_limits=True, limits=LIMITS).http)
    for caller in (north, elsewhere, north):
        caller.create(["me", "open"])
    response = elsewhere.post("/v1/games", {"game": "tienlen", "seats": ["me", "open"]})
    assert refusal(response) == (429, "rate_limited")
    assert 1 <= int(response.headers["retry-after"]) <= 60


@pytest.mark.parametrize("route", ["hints", "reviews", "../../replays"])
def test_costly_requests_have_rates(north, route):
    game = north.create(["me", "open"])
    assert [north.post(at(game, route), {}).status_code == 429 for _ in range(3)] == [False, False, True]


def test_a_forwarded_address_counts_only_from_a_trusted_proxy(shed):
    forged = [f"127.0.1.{n}" for n in range(5)]
    assert new_players(shed, "127.0.0.2", forged) == [201] * 4 + [429]
    assert new_players(shed, "127.0.0.9", forged) == [201] * 5
    assert new_players(shed, "127.0.0.9", [f"{own}, 127.0.2.1, 127.0.0.10" for own in forged]) == [
        201
    ] * 4 + [429]


@pytest.mark.parametrize("hop", ["127.0.3.1:{}", "[::1]:{}", "[::ffff:127.0.3.1]:{}"])
def test_a_hop_that_is_written_with_a_port_counts_as_its_address(shed, hop):
    assert new_players(shed, "127.0.0.9", [hop.format(port) for port in range(4000, 4005)]) == [201] * 4 + [
        429
    ]


def test_a_rate_does_not_last_longer_because_the_clock_stepped_back(shed, north):
    north.create(["me", "open"])
    (key,) = shed.redis.keys(f"cardshed:rate:*games*:{north.id}")
    shed.redis.expire(key, 3_600)
    north.create(["me", "open"])
    assert shed.redis.ttl(key) <= 60


def test_unfinished_games_are_counted_until_they_end(shed, north):
    shed.services.limits.values["unfinished_games_per_player"] = 1
    body = {"game": "tienlen", "seats": ["open", "open"]}
    game = ok(north.post("/v1/games", body, key="k"))
    assert refusal(north.post("/v1/games", body)) == (429, "rate_limited")
    assert ok(north.post("/v1/games", body, key="k")) == game
    ok(north.post(at(game, "close")))
    assert north.post("/v1/games", body).status_code == 201


def test_streams_are_counted_until_they_close_and_a_refused_wait_makes_no_move(shed, north):
    shed.services.limits.values["streams_per_player"] = 1
    game = north.create(["me", "bot:normal"], "vandtia")
    with shed.app.test_client().get(at(game, "stream"), headers=north.headers):
        assert refusal(north.get(at(game, "stream"))) == (429, "rate_limited")
        assert refusal(north.move(game, "ready", wait=1)) == (429, "rate_limited")
    assert ok(north.move(game, "ready", wait=0.01))["version"] == game["version"] + 1


def test_the_flag_lifts_the_rates(shed, make_shed):
    assert new_players(make_shed(rate_limits=False), "127.0.0.2", [""] * 6) == [201] * 6

"""Every request is limited and shared by address, whatever its route declares."""

import io
import re
import time
from itertools import count
from types import SimpleNamespace

import click
import gevent
import httpx
import pytest
from click.testing import CliRunner
from gevent.event import Event

from cardshed import Client
from cardshed.cli.limits import limit_options
from cardshed.client.errors import ApiError
from cardshed.service.api.openapi import reference
from cardshed.service.http import admission, request_rates, waiting
from tests.support.api import Caller, at, ok, refusal

GREEDY, OTHER = "127.0.0.2", "127.0.0.3"
HEALTH_CHECKS = {"/healthz", "/readyz"}
NEW_GAME = {"game": "tienlen", "seats": ["me", "open"]}


@pytest.fixture(autouse=True)
def time_stands_still(monkeypatch):
    """No bucket refills, and no request counts as stuck, however slow the machine is."""
    monkeypatch.setattr(request_rates, "time", SimpleNamespace(monotonic=lambda: 0))
    monkeypatch.setattr(admission, "time", SimpleNamespace(monotonic=lambda: 1))
    monkeypatch.setattr(admission, "_STUCK_SECONDS", 60)


@pytest.fixture
def limited(make_shed):
    return lambda **limits: make_shed(rate_limits=True, limits=limits)


def limit_of(response):
    assert refusal(response) == (429, "rate_limited")
    limit = response.json()["message"]["params"]["limit"]
    assert limit in response.json()["detail"]
    assert int(response.headers["Retry-After"]) >= 1
    return limit


def test_a_flood_on_any_route_is_refused_but_on_the_health_checks(limited):
    shed, addresses = limited(requests=2, files=2), (f"127.0.1.{number}" for number in count())
    shed.app.add_url_rule("/declares-nothing", view_func=lambda: "")
    routes = [
        (method, re.sub("<[^>]+>", "1", rule.rule))
        for rule in shed.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    ]
    unlimited = set()
    for method, path in [*routes, ("GET", "/nowhere"), ("PUT", "/v1/games"), ("OPTIONS", "/v1/games")]:
        http = shed.http_from(next(addresses))  # which also checks the refusal against the reference
        first, _, last = (http.request(method, path) for _ in range(3))
        assert first.status_code != 429
        if last.status_code != 429 or limit_of(last) not in ("requests", "files"):
            unlimited.add(path)
    assert unlimited == HEALTH_CHECKS


def test_the_reference_lists_the_refusal_for_all_routes_but_the_health_checks():
    paths = reference()["paths"]
    assert {
        path for path in paths for one in paths[path].values() if "429" not in one["responses"]
    } == HEALTH_CHECKS


def test_guessing_tokens_is_limited(limited):
    http = limited(requests=2).http
    replies = [http.get("/v1/players/me", headers={"Authorization": f"Bearer {n}"}) for n in range(3)]
    assert [reply.status_code for reply in replies] == [401, 401, 429]


def test_a_player_who_floods_leaves_the_rest_of_the_address_its_requests(limited):
    shed = limited(requests=6, requests_per_player=2)
    north, south = shed.player("North"), shed.player("South")
    replies = [north.get("/v1/players/me") for _ in range(10)]
    assert {limit_of(reply) for reply in replies[2:]} == {"requests_per_player"}
    assert [south.get("/v1/players/me").status_code for _ in range(2)] == [200, 200]


def test_a_request_that_the_address_limit_refuses_is_not_charged_to_the_player(limited):
    shed = limited(games=1, games_per_player=2)
    north = shed.player()
    north.create(["me", "open"])
    assert limit_of(north.post("/v1/games", NEW_GAME)) == "games"
    north.through(shed.http_from(OTHER)).create(["me", "open"])


def test_a_request_that_a_later_limit_refuses_gets_back_what_it_was_charged(limited):
    north = limited(games_per_player=2, unfinished_games_per_player=1, requests_per_player=3).player()
    game = north.create(["me", "open"])
    assert {limit_of(north.post("/v1/games", NEW_GAME)) for _ in range(3)} == {"unfinished_games_per_player"}
    ok(north.post(at(game, "close")))
    north.create(["me", "open"])


def flood(shed, path, times, address=GREEDY):
    client = shed.app.test_client()
    return [gevent.spawn(client.get, path, environ_base={"REMOTE_ADDR": address}) for _ in range(times)]


def test_a_burst_from_one_address_lets_another_address_go_first(limited):
    shed, served = limited(), []
    shed.app.add_url_rule("/note/<who>", view_func=lambda who: served.append(who) or "")
    gevent.joinall(
        [*flood(shed, "/note/greedy", 50), *flood(shed, "/note/other", 1, OTHER)], raise_error=True
    )
    assert len(served) == 51
    assert served.index("other") < 10


def test_an_address_runs_a_few_requests_at_a_time_and_may_queue_only_so_many(limited):
    shed, running, go_on = limited(at_once=7), [], Event()
    shed.app.add_url_rule("/slow", view_func=lambda: running.append(1) or str(go_on.wait()))
    requests = flood(shed, "/slow", 7)
    gevent.idle()
    assert len(running) == admission.MAX_RUNNING
    assert limit_of(shed.http_from(GREEDY).get("/v1/bots")) == "at_once"
    ok(shed.http_from(OTHER).get("/v1/bots"))
    go_on.set()
    assert [request.get().status_code for request in requests] == [200] * 7
    ok(shed.http_from(GREEDY).get("/v1/bots"))


def test_requests_that_wait_do_not_hold_up_their_address(limited):
    shed = limited()
    game = shed.player().create(["me", "open"])
    waits = flood(shed, f"{at(game)}?wait=60", 3 * admission.MAX_RUNNING)
    ok(gevent.spawn(shed.http_from(GREEDY).get, at(game)).get(timeout=30))
    assert not any(wait.ready() for wait in waits)
    shed.app.extensions["cardshed"].hub.close()
    assert {wait.get().status_code for wait in waits} == {200}


def test_a_wait_of_a_minute_is_answered_before_a_proxy_gives_up(shed, north, monkeypatch):
    game, waited = north.create(["me", "open"]), []
    monkeypatch.setattr(
        "cardshed.service.games.live.channel.Channel.wait_until",
        lambda _, __, seconds: waited.append(seconds),
    )
    monkeypatch.setattr(
        waiting, "time", SimpleNamespace(perf_counter=lambda: time.perf_counter() + sum(waited))
    )
    assert north.view(game, wait=60) == game
    assert 0 < sum(waited) <= 55


def test_a_wait_for_a_hint_ends_with_its_token(shed, north, monkeypatch):
    game = north.create(["me", "bot:normal"], "vandtia", hints=True)
    hint = north.post(at(game, "hints")).headers["Location"]
    replace_token = SimpleNamespace(sleep=lambda _: ok(north.post("/v1/players/me/token")))
    monkeypatch.setattr("cardshed.service.analyses.routes.time", replace_token)
    assert refusal(north.get(hint, wait=60)) == (401, "unauthorized")


@pytest.mark.parametrize(
    ("framing", "arrived"),
    [
        ({"CONTENT_LENGTH": "15"}, b""),
        ({"CONTENT_LENGTH": "15"}, b"{}"),
        ({"HTTP_TRANSFER_ENCODING": "chunked"}, b""),
    ],
)
def test_a_request_whose_body_is_cut_off_is_not_run(shed, north, framing, arrived):
    game = north.create(["me", "open", "open"])
    reply = shed.app.test_client().post(
        at(game, "start"),
        headers=north.headers,
        environ_overrides=framing | {"wsgi.input": io.BytesIO(arrived)},
    )
    assert (reply.status_code, reply.json["message"]["id"]) == (400, "body-cut-short")
    assert north.view(game) == game


def test_the_client_does_not_sit_out_a_refusal_that_lasts_a_day(limited, monkeypatch):
    shed = limited(bytes_imported=1)
    client = Client("http://shed", shed.player().token, transport=httpx.WSGITransport(shed.app))
    monkeypatch.setattr("cardshed.client.connection.time.sleep", pytest.fail)
    with client, pytest.raises(ApiError, match="bytes_imported") as refused:
        client.import_replay(b"{}")
    assert refused.value.problem["retry_after"] == 86_400


def chosen_limits(*arguments):
    chosen = {}
    command = click.command()(limit_options(lambda limits, no_rate_limits: chosen.update(limits)))
    outcome = CliRunner().invoke(command, arguments)
    return outcome.output if outcome.exit_code else chosen


def test_the_operator_can_set_several_limits():
    assert chosen_limits("--limit", "Games-per-player=7", "--limit", "bytes_imported=2GB") == {
        "games_per_player": 7,
        "bytes_imported": 2_000_000_000,
    }


@pytest.mark.parametrize(
    ("setting", "advice"), [("gams=5", "games_per_player"), ("games", "NAME=VALUE"), ("games=0", "from 1")]
)
def test_a_mistyped_limit_is_explained(setting, advice):
    assert advice in chosen_limits("--limit", setting)


def test_no_address_is_stored(limited):
    shed = limited()
    Caller(shed.http_from(GREEDY), "North").create(["me", "bot:normal"])
    assert not [key for key in shed.redis.scan_iter() if GREEDY.encode() in key + shed.redis.dump(key)]

"""The reference, health, metrics, CORS and logs."""

import logging
import re
from inspect import getfullargspec
from threading import Event

from flask import request
from prometheus_client.parser import text_string_to_metric_families

from cardshed.service import logs
from cardshed.service.api import openapi
from cardshed.service.api.blueprints import documented
from cardshed.service.schedule.jobs import Kind, rq_queue
from cardshed.workers.runtime import dispatch
from tests.support.api import at, hands, ok, refusal


def test_the_reference_is_served(shed):
    assert shed.spectator.get("/openapi.yaml").text == openapi.document()


def test_the_docs_page_needs_only_this_server(shed):
    files = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', shed.spectator.get("/docs").text)
    assert len(files) == 3
    assert all(file.startswith("docs/") and shed.spectator.get(file).status_code == 200 for file in files)
    assert shed.http.get("/docs/", follow_redirects=True).url.path == "/docs"


def test_a_location_keeps_the_sub_path_that_a_proxy_names(north):
    def location(prefix):
        body = {"game": "tienlen", "seats": ["me", "open"]}
        return north.post("/v1/games", body, headers={"X-Forwarded-Prefix": prefix}).headers["location"]

    assert location("/cards/").startswith("/cards/v1/games/")
    assert location("//other.example").startswith("/v1/games/")


def test_every_request_passes_through_flask(shed):
    seen = []
    shed.app.before_request(lambda: seen.append(request.endpoint))
    north = shed.player()
    ok(north.move(north.create(["me", "bot:greedy"], deal=hands("3S 7S", "4S 9C")), "3S"))
    assert [endpoint.partition(".")[2] for endpoint in seen] == ["create_player", "create_game", "make_move"]


def test_a_page_is_not_sent_again_while_it_is_unchanged(shed):
    page = shed.spectator.get("/")
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert shed.spectator.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304


def test_ready_means_that_jobs_get_done(shed, monkeypatch):
    shed.sweeper.look_around()
    assert refusal(shed.spectator.get("/readyz")) == (503, "unavailable")
    monkeypatch.setattr(dispatch, "process_services", lambda: shed.worker)
    monkeypatch.setattr(dispatch, "stopping", Event())
    monkeypatch.setattr(shed.worker.schedule.queue, "take", lambda *args: dispatch.stopping.set())
    rq_queue(shed.redis, Kind.TURNS).jobs[0].perform()
    assert ok(shed.spectator.get("/readyz")) == {"status": "ok"}
    shed.wait(4)
    assert refusal(shed.spectator.get("/readyz")) == (503, "unavailable")
    assert ok(shed.spectator.get("/healthz")) == {"status": "ok"}


def test_metrics_add_up_over_processes(shed, north):
    game = north.create(["me", "bot:greedy"], deal=hands("3S 7S", "4S 9C"))
    ok(north.move(game, "3S"))

    def sample(name, **labels):
        families = text_string_to_metric_families(shed.spectator.get("/metrics").text)
        return next(s.value for f in families for s in f.samples if (s.name, s.labels) == (name, labels))

    shed.wait(5)
    assert (sample("cardshed_overdue_turns"), sample("cardshed_queue_lag_seconds", queue="turns") > 0) == (
        1,
        True,
    )
    shed.work()
    shed.worker.metrics.flush()
    for process in ("a", "b"):
        shed.worker.metrics.report_streams(process, 2, shed.now)
    shed.worker.metrics.report_streams("dead", 9, shed.now - 10_000)
    assert (sample("cardshed_moves_total", game="tienlen"), sample("cardshed_open_streams")) == (2, 4)
    assert (
        sample("cardshed_request_seconds_count", operation="make_move"),
        sample("cardshed_overdue_turns"),
    ) == (1, 0)


def test_only_the_origins_that_the_operator_names_may_call_from_a_page(shed, make_shed):
    def allowed(shed, origin):
        preflight = shed.spectator.send("OPTIONS", "/v1/games", headers={"Origin": origin})
        assert preflight.status_code == 200
        return preflight.headers.get("access-control-allow-origin")

    named = make_shed(cors_origins=("https://cards.example/",))
    assert allowed(named, "https://cards.example") == "https://cards.example"
    assert allowed(named, "https://other.example") is None
    assert allowed(shed, "https://cards.example") is None


def test_the_access_log_has_request_ids_and_no_secrets(make_shed, caplog):
    caplog.set_level(logging.INFO, "cardshed")
    north = make_shed(access_log=True).player("North")
    game = north.create(["me", "bot:greedy"], deal=hands("3S 7S", "4S 9C"))
    id = north.move(game, "7S").headers["x-request-id"]
    north.get(at(game), invite=game["invite"], headers={"X-Request-ID": "a\x1bb"})
    text = "\n".join(map(logs.JsonLines().format, caplog.records))
    assert f'"request_id": "{id}", "operation": "make_move", "status": 422, "code": "illegal_move"' in text
    assert not any(
        secret in text for secret in (north.token, game["invite"], game["id"], "3S", "7S", "u001b")
    )


def test_every_part_that_a_route_asks_for_is_wired_and_of_its_type(shed):
    parts = shed.app.extensions["cardshed"].parts
    specs = [getfullargspec(route.handler) for _, route in documented()]
    wanted = {(name, spec.annotations[name]) for spec in specs for name in spec.kwonlyargs}
    assert wanted
    assert {(name, type(parts.get(name))) for name, _ in wanted} == wanted

"""What the client does when the line or the server fails."""

import json
from types import SimpleNamespace

import httpx
import pytest

from cardshed import ApiError, Client, Unreachable
from cardshed.client import connection

OK = httpx.Response(200, json={"version": 1})
REFUSED, LOST = httpx.ConnectError("refused"), httpx.ReadError("reset")


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """A clock that only sleeping moves."""
    slept = []
    monkeypatch.setattr(connection, "time", SimpleNamespace(sleep=slept.append, monotonic=lambda: sum(slept)))
    return slept


def problem(status, code, **headers):
    return httpx.Response(status, json={"code": code, "detail": "not now"}, headers=headers)


def scripted(*answers, **settings):
    """A client whose server gives these answers, the last one for ever, and the requests that it got."""
    requests = []

    def answer(request):
        outcome = answers[min(len(requests), len(answers) - 1)]
        requests.append(request)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    return Client("http://cards.invalid", transport=httpx.MockTransport(answer), **settings), requests


def events(text, then=None):
    def body():
        yield text.encode()
        if then:
            raise then

    return httpx.Response(200, content=body(), headers={"Content-Type": "text/event-stream"})


def message(version, *versions):
    data = {"events": [{"version": each} for each in versions], "view": {"version": version}}
    return f"id: {version}\ndata: {json.dumps(data)}\n\n"


def test_a_move_keeps_its_key_through_retries_and_the_next_move_gets_another():
    client, requests = scripted(LOST, problem(503, "unavailable"), REFUSED, httpx.Response(502), OK)
    client.move("game", {"type": "pass"})
    client.move("game", {"type": "pass"})
    *tries, other = (request.headers["Idempotency-Key"] for request in requests)
    assert tries == [tries[0]] * 5
    assert other != tries[0]


def test_retry_after_is_honoured(pauses):
    client, _ = scripted(problem(429, "rate_limited", **{"Retry-After": "7"}), OK)
    client.start("game")
    assert 7 <= sum(pauses) < 8


def test_a_retry_after_beyond_the_clients_patience_is_reported_at_once(pauses):
    client, _ = scripted(problem(429, "rate_limited", **{"Retry-After": "3600"}), OK)
    with pytest.raises(ApiError, match="not now"):
        client.me()
    assert pauses == []


@pytest.mark.parametrize("failure", [LOST, problem(503, "unavailable")])
def test_a_write_without_a_key_is_not_repeated_if_it_may_have_acted(failure):
    client, requests = scripted(failure, OK)
    with pytest.raises((Unreachable, ApiError)):
        client.start("game")
    assert len(requests) == 1


def test_a_refusal_is_not_repeated():
    client, requests = scripted(problem(409, "not_your_turn"), OK)
    with pytest.raises(ApiError) as refusal:
        client.move("game", {"type": "pass"})
    assert (refusal.value.status, refusal.value.code, len(requests)) == (409, "not_your_turn", 1)


def test_a_server_that_was_never_there_is_reported_at_once(pauses):
    with pytest.raises(Unreachable, match=r"cards\.invalid"):
        scripted(REFUSED, OK)[0].me()
    assert pauses == []


def test_an_outage_is_sat_out_with_growing_pauses_until_patience_ends(pauses):
    client, _ = scripted(OK, REFUSED, patience=20)
    client.me()
    with pytest.raises(Unreachable):
        client.me()
    assert 17 <= sum(pauses) <= 20
    assert pauses[-1] > 10 * pauses[0]


@pytest.mark.parametrize("status", [200, 404])
def test_another_kind_of_server_is_told_apart(status):
    client, _ = scripted(httpx.Response(status, html="<h1>Welcome</h1>"))
    with pytest.raises(Unreachable, match="not as a Cardshed server"):
        client.me()
    with pytest.raises(Unreachable, match="not as a Cardshed server"):
        next(client.stream("game"))


def test_a_broken_stream_goes_on_after_its_last_whole_message():
    client, requests = scripted(
        events(message(2, 1, 2) + ": still here\n\n" + message(3, 3)[:-1], then=LOST),
        REFUSED,
        events(message(2) + message(3, 3) + message(4, 4)[:20]),
        events(message(4, 4) + "event: end\ndata: {}\n\n"),
    )
    updates = list(client.stream("game", after=0))
    assert [[event["version"] for event in update.events] for update in updates] == [[1, 2], [3], [4]]
    assert [request.headers["Last-Event-ID"] for request in requests] == ["0", "2", "2", "3"]


def test_an_id_cannot_steer_a_request_to_another_route():
    client, requests = scripted(OK)
    client.view("a/close?x=")
    assert requests[0].url.raw_path == b"/v1/games/a%2Fclose%3Fx%3D"

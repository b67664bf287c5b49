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


def scripted(*answers, url="http://cards.invalid", **settings):
    """A client whose server gives these answers, the last one for ever, and the requests that it got."""
    requests = []

    def answer(request):
        outcome = answers[min(len(requests), len(answers) - 1)]
        requests.append(request)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    return Client(url, transport=httpx.MockTransport(answer), **settings), requests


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
    client.view("..")
    assert requests[1].url.raw_path == b"/v1/games/%2E%2E"


def test_a_stream_that_answers_no_content_is_over():
    client, requests = scripted(events(message(2, 1, 2), then=LOST), httpx.Response(204))
    assert ([update.view["version"] for update in client.stream("game")], len(requests)) == ([2], 2)


def test_a_line_separator_in_a_name_does_not_split_a_message():
    client, _ = scripted(events('id: 1\ndata: {"events": [], "view": {"version": "a\u2028b"}}\n\n'))
    assert next(client.stream("game")).view == {"version": "a\u2028b"}


def test_chat_that_a_reconnection_restates_is_heard_once():
    def said(id):
        return f"event: chat\ndata: {json.dumps({'id': id})}\n\n"

    client, requests = scripted(
        events(message(2) + said("a"), then=LOST), events(said("a") + said("b") + "event: end\ndata: {}\n\n")
    )
    assert list(client.stream_with_chat("game"))[1:] == [{"id": "a"}, {"id": "b"}]
    assert requests[1].headers["Last-Event-ID"] == "2"


@pytest.mark.parametrize(
    "location",
    [
        "hints/7",
        "/v1/games/g/hints/7",
        "/cards/v1/games/g/hints/7",
        "http://inside.invalid/v1/games/g/hints/7",
    ],
)
def test_a_location_of_any_form_is_followed_under_the_clients_own_address(location):
    accepted, done = (
        httpx.Response(202, headers={"Location": location}),
        httpx.Response(200, json={"status": "done"}),
    )
    client, requests = scripted(accepted, done, url=" http://cards.invalid/cards/#/\n")
    client.hint("g")
    assert [str(request.url.copy_with(query=None)) for request in requests] == [
        "http://cards.invalid/cards/v1/games/g/hints",
        "http://cards.invalid/cards/v1/games/g/hints/7",
    ]


def test_a_token_whose_replacement_was_lost_is_asked_for_again_with_the_same_key():
    client, requests = scripted(LOST, httpx.Response(200, json={"token": "new"}), token="old\r\n")
    client.replace_token()
    assert (
        len({(request.headers["Idempotency-Key"], request.headers["Authorization"]) for request in requests})
        == 1
    )
    assert (client.token, requests[1].headers["Authorization"]) == ("new", "Bearer old")


def test_the_language_is_asked_for():
    client, requests = scripted(OK, language="sv")
    client.me()
    assert requests[0].headers["Accept-Language"] == "sv"


@pytest.mark.parametrize(
    ("host", "is_here"),
    [
        ("127.8.0.1", True),
        ("::1", True),
        ("0.0.0.0", True),
        ("cards.localhost.", True),
        ("localhost.invalid", False),
    ],
)
def test_this_machine_is_known_by_any_of_its_names(host, is_here):
    assert connection._is_this_machine(host) == is_here

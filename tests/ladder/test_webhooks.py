"""Posting the feed. The receivers here are functions in this process."""

import re
from itertools import pairwise

import httpx
import pytest
from standardwebhooks import Webhook

from cardshed.service.settings import DAY
from cardshed.workers.jobs.webhooks import Sender
from tests.ladder.club import feed, pass_on, quick_game, webhook_backlog
from tests.ladder.receiver import SECRET
from tests.support.api import ROOT


@pytest.fixture
def shed(make_shed):
    return make_shed(webhook="http://receiver.invalid/cardshed", webhook_secret=SECRET)


def sender_to(shed, status_for):
    """A sender, and the items that it tries."""
    tried = []

    def receive(request):
        tried.append(item := Webhook(SECRET).verify(request.content, dict(request.headers)))
        assert request.headers["webhook-id"] == item["id"]
        return httpx.Response(status_for(item))

    pass_on(shed)
    return Sender(shed.services.feed, shed.services.metrics, httpx.MockTransport(receive)), tried


def send_all(sender):
    while sender.send_due():
        pass


def metric(shed, name):
    return float(re.search(rf"^cardshed_{re.escape(name)} (.*)", shed.http.get("/metrics").text, re.M)[1])


def test_the_feeds_items_are_posted_signed_and_with_the_hosts_metadata(shed, north, south):
    quick_game(north, south, metadata={"room": "Vindsvåning"})
    sender, tried = sender_to(shed, lambda item: 204)
    send_all(sender)
    assert tried == [item | {"metadata": {"room": "Vindsvåning"}} for item in feed(north)["items"]]
    assert metric(shed, "webhook_backlog") == 0


@pytest.mark.parametrize("status", [302, 404, 500])
def test_an_item_that_fails_holds_up_its_own_game_and_no_other(shed, north, south, status):
    stuck, fine = (quick_game(north, south)["id"] for _ in range(2))
    broken = {stuck}
    sender, tried = sender_to(shed, lambda item: status if item["game_id"] in broken else 200)
    send_all(sender)
    assert (len(tried), metric(shed, "webhook_backlog")) == (4, 3)
    broken.clear()
    shed.wait(1)
    send_all(sender)
    for id, tries in [(fine, 1), (stuck, 2)]:
        types = [item["type"] for item in tried if item["game_id"] == id]
        assert types == ["game_started"] * tries + ["round_ended", "game_ended"]


def test_a_dead_receiver_is_tried_less_and_less_often_for_a_day(shed, north, south):
    def refuse(item):
        times.append(shed.now - began)
        raise httpx.ConnectError("refused")

    quick_game(north, south)
    times, began = [], shed.now
    sender, tried = sender_to(shed, refuse)
    for seconds in [1] * 30 + [DAY - 31]:
        send_all(sender)
        shed.wait(seconds)
    pauses = [later - earlier for earlier, later in pairwise(times)]
    assert pauses == sorted(pauses)
    assert (pauses[0], pauses[-1]) == (1_000, 9_000)
    send_all(sender)
    assert (len({item["id"] for item in tried}), metric(shed, "webhook_backlog")) == (1, 3)
    shed.wait(600)
    send_all(sender)
    assert (metric(shed, "webhook_backlog"), metric(shed, 'webhooks_total{outcome="given_up"}')) == (0, 3)


def test_an_item_that_a_dead_worker_held_is_sent_by_another(shed, north, south):
    quick_game(north, south)
    sender, tried = sender_to(shed, lambda item: 200)
    assert shed.worker.feed.webhooks.claim(shed.now, shed.now + 30_000, 8)
    assert sender.send_due() == []
    shed.wait(30)
    send_all(sender)
    assert len(tried) == 3


def test_without_a_webhook_nothing_is_queued(make_shed):
    shed = make_shed()
    quick_game(shed.player("North"), shed.player("South"))
    pass_on(shed)
    assert webhook_backlog(shed) == 0


def test_the_manuals_receiver_names_each_winner_once_and_refuses_a_forgery(
    shed, north, south, monkeypatch, capsys
):
    code = re.search(
        r"```python\n(# receiver.py.*?)```", (ROOT / "docs/reference/feed.md").read_text(), re.S
    )[1]
    monkeypatch.setenv("CARDSHED_WEBHOOK_SECRET", SECRET)
    exec(code, module := {"__name__": "receiver"})
    receiver = httpx.WSGITransport(module["app"])
    game = quick_game(north, south)
    pass_on(shed)

    def deliver_twice(request):
        forged = httpx.Request("POST", request.url, headers=request.headers, content=request.content[::-1])
        assert receiver.handle_request(forged).status_code == 401
        receiver.handle_request(request)
        return receiver.handle_request(request)

    send_all(Sender(shed.services.feed, shed.services.metrics, httpx.MockTransport(deliver_twice)))
    assert capsys.readouterr().out == f"North won {game['id']}\n"
    assert metric(shed, "webhook_backlog") == 0

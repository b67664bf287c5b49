"""What a receiver may ask of the sender, and what the manual's receiver makes of an item."""

import json
import re
from datetime import UTC, datetime
from email.utils import formatdate

import httpx
import pytest
from standardwebhooks import Webhook

from cardshed.workers.jobs.webhooks import Sender
from tests.ladder.club import pass_on, quick_game
from tests.ladder.receiver import SECRET
from tests.support.api import ROOT


@pytest.fixture
def shed(make_shed):
    return make_shed(webhook="http://receiver.invalid/cardshed", webhook_secret=SECRET)


@pytest.mark.parametrize(
    ("header", "seconds"), [("120", 120), ("a date", 90), ("9" * 30, 3_600), ("-5", 1), ("soon", 1)]
)
def test_a_receiver_is_left_alone_for_as_long_as_it_asks_up_to_an_hour(shed, north, south, header, seconds):
    def sender(services, *reply, **more):
        return Sender(
            services.feed, services.metrics, httpx.MockTransport(lambda _: httpx.Response(*reply, **more))
        )

    shed.now += -shed.now % 1_000  # a date has whole seconds
    if header == "a date":
        header = formatdate(shed.now // 1_000 + seconds, usegmt=True)
    quick_game(north, south)
    pass_on(shed)
    assert sender(shed.services, 429, headers={"Retry-After": header}).send_due() == [False]
    quick_game(north, south)
    pass_on(shed)
    another = sender(shed.worker, 204)
    if seconds > 1:
        shed.wait(seconds - 1)
        assert another.send_due() == []
    shed.wait(1)
    assert another.send_due() == [True, True]


@pytest.mark.parametrize(
    ("ranks", "said"),
    [([1, 1, 3], "North and East won g\n"), ([1, 2, None], "North won g\n"), ([None] * 3, "")],
)
def test_the_manuals_receiver_names_everyone_who_is_first(monkeypatch, capsys, ranks, said):
    code = re.search(
        r"```python\n(# receiver.py.*?)```", (ROOT / "docs/reference/feed.md").read_text(), re.S
    )[1]
    monkeypatch.setenv("CARDSHED_WEBHOOK_SECRET", SECRET)
    exec(code, module := {"__name__": "receiver"})
    standings = [
        {"name": name, "rank": rank} for name, rank in zip(["North", "East", "South"], ranks, strict=True)
    ]
    body = json.dumps({"id": "i", "type": "game_ended", "game_id": "g", "standings": standings})
    now = datetime.now(UTC)
    headers = {
        "webhook-id": "i",
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(SECRET).sign("i", now, body),
    }
    assert module["app"].test_client().post("/cardshed", data=body, headers=headers).status_code == 204
    assert capsys.readouterr().out == said

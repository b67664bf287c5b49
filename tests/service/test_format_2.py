"""A store of format 2 keeps opening, from its raw keys and from its backup. See tests/formats/README.md."""

import json
from unittest.mock import patch

import fakeredis
import httpx
import pytest
from standardwebhooks import Webhook

from cardshed.service.admin import reindexing, restoring, upgrades
from cardshed.service.ladder import anchors
from cardshed.service.redis import keys
from cardshed.workers.jobs.webhooks import Sender
from tests.formats import raw_keys
from tests.ladder.club import pass_on
from tests.ladder.receiver import SECRET
from tests.people.helpers import finish_deletions
from tests.service.test_formats import FORMATS, as_then, play_to_the_end, problems, quick_bots, with_token
from tests.support.api import at, ok
from tests.support.processes import RedisServer

__all__ = ["quick_bots"]
FOLDER = FORMATS / "2"
ABOUT = json.loads((FOLDER / "about.json").read_bytes())
SEEN = [json.loads(line) for line in (FOLDER / "seen.jsonl").read_bytes().splitlines()]
UNFINISHED = {
    reply["body"]["id"]: reply["body"]
    for reply in SEEN
    if reply["topic"] == "views" and reply["body"]["status"] != "finished"
}
LEVELS_THEN = {
    "tienlen": {"random": 999, "greedy": 1431, "normal": 1500, "hard": 1674, "expert": 1805},
    "vandtia": {"random": 1128, "greedy": 1415, "normal": 1500, "hard": 1648, "expert": 1797},
}
"""A leaderboard shows the levels at their latest fit, which is no part of a store."""
COMPUTED = {"lists", "results", "feeds", "profiles", "leaderboards"}
long = pytest.mark.long


@pytest.fixture
def real(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture
def shed(request, make_shed):
    """The store as a worker has found it on starting, at the time when the files were made."""
    source, _, real = request.param.partition(" in ")
    redis = request.getfixturevalue("real").client if real else fakeredis.FakeRedis(protocol=2)
    if source == "keys":
        raw_keys.load(redis, FOLDER / "redis.jsonl")
    shed = make_shed(redis, webhook="http://receiver.invalid/", webhook_secret=SECRET)
    shed.now, shed.source = ABOUT["now"], source
    if source == "backup":
        restored = restoring.restore(shed.services, (FOLDER / "backup.jsonl").read_bytes().splitlines())
        assert sorted(restored) == sorted(ABOUT["games"].values())
    list(upgrades.upgrade(shed.worker))
    return shed


def stores(*quick):
    every = ("keys", "backup", "keys in Redis", "backup in Redis")
    return pytest.mark.parametrize(
        "shed", [name if name in quick else pytest.param(name, marks=long) for name in every], indirect=True
    )


def callers(shed):
    return {name: with_token(shed, token) for name, token in {**ABOUT["tokens"], "spectator": None}.items()}


def without_the_banned(body):
    """Their name and chat were on show then."""
    if "items" in body:
        body = body | {"items": [item for item in body["items"] if item.get("text") != "Something rude"]}
    return json.loads(json.dumps(body).replace("Upwind", "Banned player"))


@patch.object(anchors, "_FITTED", LEVELS_THEN)
def assert_shows_what_it_showed(shed, topics):
    everyone = callers(shed)
    for seen in SEEN:
        if seen["topic"] in topics:
            reply = everyone[seen["who"]].get(seen["path"])
            assert reply.status_code == seen["status"], (seen["who"], seen["path"])
            if reply.is_success:
                now, then = without_the_banned(reply.json()), without_the_banned(seen["body"])
                assert as_then(now, then) == then, (seen["who"], seen["path"])


@stores("keys")
def test_everyone_is_shown_what_they_were_shown_then(shed):
    topics = {seen["topic"] for seen in SEEN}
    assert_shows_what_it_showed(shed, topics - {"review"} if shed.source == "backup" else topics)
    for file in (FOLDER / "replays").iterdir():
        game, then = {"id": ABOUT["games"][file.name.partition(".")[0]]}, json.loads(file.read_bytes())
        assert as_then(ok(shed.spectator.get(at(game, "replay"))), then) == then, file.name


@stores("backup")
def test_results_and_ratings_stay_as_they_were_through_a_reindex(shed):
    list(reindexing.reindex(shed.services))
    assert_shows_what_it_showed(shed, COMPUTED)


@stores("keys")
def test_what_was_pending_is_finished(shed):
    delivered = []

    def receive(request):
        delivered.append(Webhook(SECRET).verify(request.content, dict(request.headers)))
        return httpx.Response(204)

    shed.wait(60)
    sender, refused = (
        Sender(shed.services.feed, shed.services.metrics, httpx.MockTransport(receive)),
        ABOUT["refused_webhook"],
    )
    while sender.send_due():
        pass
    assert [item["type"] for item in delivered] == ["game_started", "round_ended", "game_ended"]
    assert as_then(delivered[0], refused) == refused

    retry = ABOUT["retry"]
    again = ok(callers(shed)[retry["who"]].post(retry["path"], retry["body"], key=retry["key"]))
    assert again["id"] == ABOUT["games"]["made-with-a-key"]

    assert shed.redis.exists(keys.DELETIONS) == (shed.source == "keys")  # an import does them itself
    finish_deletions(shed)
    assert not shed.redis.exists(keys.DELETIONS)
    for name in ("banned-player", "match-with-banned"):
        assert "Upwind" not in shed.spectator.get(f"/v1/games/{ABOUT['games'][name]}/events").text

    for _ in range(20):
        shed.wait(2.5)
        shed.beat()
        shed.work()
    match = UNFINISHED[ABOUT["games"]["match-mid-round"]]
    assert "timed_out" in [event["type"] for event in shed.spectator.events(match, match["version"])]


@stores()
def test_every_game_is_played_to_its_end_and_verifies(shed, quick_bots):
    assert problems(shed) == {}
    everyone = callers(shed)
    for who in ("west", "north"):
        seated = ok(
            everyone[who].post("/v1/matches", {"game": "tienlen", "seats": 3, "bots_after_seconds": None})
        )
        assert seated["id"] == ABOUT["games"]["match-waiting"]
    for who in ("west", "north"):
        ok(everyone[who].leave(seated, everyone[who].view(seated)["you"]))
    for game in UNFINISHED.values():
        assert play_to_the_end(shed, game, everyone)["version"] > game["version"]
    pass_on(shed)
    assert ok(everyone["north"].get(f"/v1/players/me/results/{ABOUT['games']['match-mid-round']}"))["rating"]
    assert problems(shed) == {}

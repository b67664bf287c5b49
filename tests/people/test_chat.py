"""Talk at a table."""

import pytest

from cardshed.service.chat.store import KEPT
from cardshed.service.redis import keys
from tests.ladder.club import quick_game
from tests.people.helpers import heard, let_pass, say
from tests.support.api import at, ok, refusal


@pytest.fixture
def game(north, south):
    return south.join(north.create(["me", "open", "open"]))


def test_only_the_seated_write_and_only_they_and_the_host_read(north, south, east, game):
    ok(north.leave(game, 0))
    assert ok(say(south, game, "hej")).items() >= {"player": south.id, "name": "South", "seat": 1}.items()
    for outsider in (north, east):
        assert (
            refusal(say(outsider, game, "hej"))
            == refusal(outsider.get(at(game, "chat")))
            == (403, "not_seated")
        )
    hosted = north.create(["open", "open"])
    south.join(hosted)
    ok(say(south, hosted, "hej"))
    assert heard(north, hosted) == ["hej"]


def test_chat_is_no_event_and_in_no_replay(north, south):
    game = quick_game(north, south, rounds=2)
    ok(say(south, game, "well played"))
    assert north.view(game)["version"] == game["version"]
    assert "well played" not in north.get(at(game, "replay")).text + north.get(at(game, "events")).text


def test_a_public_table_takes_only_phrases(north):
    game = north.create(["me", "open"], public=True)
    assert refusal(say(north, game, "hello")) == (403, "forbidden")
    ok(north.post(at(game, "chat"), {"phrase": "Hello"}))
    assert heard(north, game) == ["hello"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("<b>x</b> {$a}", "<b>x</b> {$a}"), (" a\r\n\nb ", "a b"), ("a\u030a", "å"), ("x" * 280, "x" * 280)],
)
def test_text_stays_text_on_one_line(north, game, typed, kept):
    ok(say(north, game, typed))
    assert heard(north, game) == [kept]


def test_what_is_empty_too_long_or_no_text_is_refused(north, game):
    texts = [{"text": text} for text in ("", " ", "\u3164", "x" * 281, "\x1b[2J", 7)]
    for body in [{}, {"text": "a", "phrase": "hello"}, {"phrase": "boo"}, *texts]:
        assert north.post(at(game, "chat"), body).json()["code"] == "invalid_request", body
    assert heard(north, game) == []


def test_a_retry_says_it_once(north, game):
    assert ok(say(north, game, "hej", key="1")) == ok(say(north, game, "hej", key="1"))
    assert say(north, game, "då", key="1").json()["code"] == "idempotency_key_reused"
    assert heard(north, game) == ["hej"]


def test_the_latest_lines_are_kept_and_read_by_the_page(north, game, monkeypatch):
    monkeypatch.setattr("cardshed.service.chat.store.KEPT", 3)
    for number in range(5):
        ok(say(north, game, str(number)))
    first = ok(north.get(at(game, "chat"), limit=2))
    second = ok(north.get(at(game, "chat"), cursor=first["next"], limit=KEPT))
    assert ([line["text"] for line in first["items"] + second["items"]], second["next"]) == (
        list("234"),
        None,
    )


def test_a_player_says_thirty_lines_a_minute(make_shed):
    north = make_shed(rate_limits=True).player()
    game = north.create(["me", "open"])
    assert [say(north, game, "hej").status_code for _ in range(31)] == [201] * 30 + [429]


def test_chat_outlasts_a_restart_and_goes_with_its_game(make_shed, shed, north, south):
    shed.services.retention.change(keep_days=1)
    game = quick_game(north, south)
    ok(say(south, game, "good game"))
    shed = make_shed(shed.redis)
    assert heard(north.through(shed.http), game) == ["good game"]
    let_pass(shed, 86_401)
    assert not shed.redis.exists(keys.chat(game["id"]), keys.game(game["id"]))

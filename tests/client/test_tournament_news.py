"""What the terminal says of a tournament, and how it reads an organiser's words. No server is needed."""

import io
import time
from datetime import datetime

import pytest
from rich.console import Console

from cardshed.cli.start_time import time_meant
from cardshed.terminal import words
from cardshed.terminal.tournament import news
from cardshed.terminal.tournament.organising import entrant_meant
from cardshed.terminal.typed import Unclear


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr(words, "_chosen", "en")


def row(name, **fields):
    return {
        **{"id": name.lower() + "-id", "name": name, "bot": None, "rank": 1, "score": 0.0, "points": 0},
        **{"played": 0, "byes": 0, "game_id": None, "table": None},
        **dict.fromkeys(["paused", "removed", "out", "has_bye"], False),
        **fields,
    }


def view(you=None, others=(), **fields):
    rows = [*others, *([you] if you else [])]
    return {
        **{"name": "Friday", "game": "tienlen", "format": "swiss", "seats": 4, "rounds": 1, "rules": {}},
        **{"style": None, "turn_seconds": 30, "organiser_name": "West", "status": "playing"},
        **{"stage": 1, "stages": 3, "stages_finished": 0, "tables": 1, "tables_playing": 1},
        **{"waits_for": "tables", "next_stage_at": None, "announcements": [], "finish_reason": None},
        **{"you": you, "your_game": you and you["game_id"], "standings": rows, "entrants": len(rows)},
        **fields,
    }


def told(parts):
    console = Console(file=io.StringIO(), width=200, markup=False)
    for part in parts:
        console.print(part)
    return " ".join(console.file.getvalue().split())


SEATED = [row(name, game_id="g", table=1) for name in ("East", "South")]
BETWEEN = {"waits_for": "organiser", "tables_playing": 0, "stages_finished": 1}


@pytest.mark.parametrize(
    ("now", "sentence"),
    [
        (view(stage=0, waits_for="entrants"), "Waiting until at least two entrants can play."),
        (view(waits_for="entrants", next_stage_at="2020-01-01T12:00:00Z"), "the tournament ends here"),
        (view(stage=0, waits_for="organiser"), "Waiting for West to start the tournament."),
        (view(stage=0, waits_for="entrants", next_stage_at="2999-01-01T12:00:00Z"), "It begins on 1/"),
        (view(others=SEATED), "Waiting for table 1, with East and South."),
        (view(others=SEATED, entrants=90, tables_playing=2), "Waiting for 2 tables to finish."),
        (view(row("North"), SEATED), "This stage has begun without you. You get a table in the next."),
        (view(row("North"), SEATED, stage=3), "The last stage has begun without you"),
        (view(row("North", has_bye=True, byes=1), SEATED), "Stage 1 of 3 You have a bye"),
        (view(row("North", paused=True), **BETWEEN, format="knockout"), "are out if a stage begins"),
    ],
)
def test_whoever_arrives_is_told_where_they_stand(now, sentence):
    assert sentence in told(news.on_arrival(now))


def test_someone_at_a_table_hears_only_the_organiser_and_each_announcement_once():
    you, first = row("North", game_id="h", table=2), {"id": "1", "text": "Welcome"}
    before = view(you, SEATED, tables=2, tables_playing=2, announcements=[first])
    after = view(you, [row("East"), row("South"), row("Late")], tables=2)
    after["announcements"] = [first, {"id": "2", "text": "[red]Tea"}]
    assert told(news.since(before, after)) == "┃ The organiser: [red]Tea"
    assert told(news.since(after, after)) == ""


def test_the_standings_are_shown_even_if_the_pause_was_never_seen():
    after = view(row("North", played=1, score=2 / 3), SEATED, stage=2, stages_finished=1)
    text = told(news.since(view(row("North", game_id="f", table=1), SEATED), after))
    assert text.startswith("Standings after stage 1")
    assert "North (you) 0.67 0 1 Stage 2 of 3" in text


def test_a_stage_that_was_over_before_it_was_seen_is_not_said_to_begin():
    before = view(row("North"), stage=0, waits_for="organiser")
    assert "Stage 1 of 3" not in told(news.since(before, view(row("North", played=1), **BETWEEN)))


def test_someone_far_down_a_large_field_sees_their_own_row():
    after = view(row("North", rank=412), **BETWEEN, standings=SEATED, entrants=500)
    assert "412 North (you)" in told(news.since(after | {"stages_finished": 0}, after))


def test_being_out_is_told_once():
    playing, out = view(row("North", game_id="g", table=1)), view(row("North", out=True), **BETWEEN)
    assert "You are out" in told(news.since(playing, out))
    assert "You are out" not in told(news.since(out, view(out["you"], SEATED, stage=2, stages_finished=1)))


@pytest.mark.parametrize("afterwards", [None, row("North", removed=True, paused=True, played=1)])
def test_a_removal_is_told_with_or_without_results(afterwards):
    text = told(news.since(view(row("North"), SEATED), view(afterwards, SEATED)))
    assert text == "You have been removed from the tournament."


@pytest.mark.parametrize(
    ("format", "played", "byes", "is_play_off"),
    [("knockout", 1, 0, False), ("knockout", 0, 1, False), ("knockout", 1, 1, True), ("swiss", 2, 0, False)],
)
def test_a_second_table_in_a_knockouts_stage_is_a_play_off(format, played, byes, is_play_off):
    now = view(row("North", played=played, byes=byes, game_id="g", table=3), format=format, stage=2)
    assert ("one more round" in told([news.own_table(now)])) == is_play_off


FIELD = [row("Åsa Berg"), row("Åsa"), row("Hard bot (2)", bot="hard"), row("Gone", removed=True)]


@pytest.mark.parametrize(
    ("typed", "name"), [("åsa", "Åsa"), ("ÅSA  berg", "Åsa Berg"), ("hard bot (2)", "Hard bot (2)")]
)
def test_an_entrant_is_removed_by_their_whole_name(typed, name):
    assert entrant_meant(typed, FIELD)["name"] == name


def test_nobody_is_removed_on_a_guess():
    for typed in ("Berg", "Gone", ""):
        with pytest.raises(Unclear, match="No entrant is called"):
            entrant_meant(typed, FIELD)
    namesakes = [row("Kim", id="a1"), row("kim", id="b2")]
    with pytest.raises(Unclear, match="a1 or b2"):
        entrant_meant("Kim", namesakes)
    assert entrant_meant("b2", namesakes) is namesakes[1]


@pytest.fixture
def friday_evening(monkeypatch):
    """In central Europe, two days before summer time begins."""
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield datetime.fromisoformat("2027-03-26T18:00+01:00")
    time.tzset()


@pytest.mark.parametrize(
    ("spellings", "meant"),
    [
        (
            ["19:30", "19.30", "19h30", "7:30 PM", "today at 7.30pm", "kl. 19.30", "fri 19:30"],
            "26T19:30+01:00",
        ),
        (["in 90m", "+1.5h", "om 1h 30m", "2027-03-26T18:30Z", "2027-03-26 7:30pm"], "26T19:30+01:00"),
        (["9:00", "9am", "tomorrow 9:00", "imorgon 9.00", "ngày mai 9h00", "lørdag 9:00"], "27T09:00+01:00"),
        (["12am"], "27T00:00+01:00"),
        (["Sunday, 7pm", "söndag 19:00", "chủ nhật 19h00", "2027-03-28 19:00"], "28T19:00+02:00"),
        (["today 17:00"], "26T17:00+01:00"),
    ],
)
def test_a_start_is_read_in_the_organisers_own_zone(friday_evening, spellings, meant):
    expected = datetime.fromisoformat(f"2027-03-{meant}")
    assert {typed: time_meant(typed, friday_evening) for typed in spellings} == dict.fromkeys(
        spellings, expected
    )


def test_a_weekday_whose_time_has_passed_is_next_weeks(friday_evening):
    assert time_meant("friday 17:00", friday_evening) == datetime.fromisoformat("2027-04-02T17:00+02:00")


@pytest.mark.parametrize(
    "typed", ["", "19", "2h", "in 10", "25:00", "13pm", "friday", "2027-03-28", "3/4 19:00", "in 999999999w"]
)
def test_a_start_that_could_mean_anything_is_not_guessed(friday_evening, typed):
    assert time_meant(typed, friday_evening) is None

"""A game of days in the terminal."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from cardshed.cli.clock import seconds_in
from cardshed.terminal import deadlines, words

DEAL = {"hands": [["3S", "9D"], ["7S", "4D"]]}


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        *[("90", 90), ("45s", 45), ("5 min", 300), ("1.5h", 5_400), ("12H", 43_200), ("3 days", 259_200)],
        *[("1d12h", 129_600), ("1d 12h", 129_600), ("2w", 1_209_600)],
        *[(unclear, None) for unclear in ("", "d", "-3d", "1h30", "3 months", "500ms", "1,5h", "3d!")],
    ],
)
def test_a_time_is_read_as_people_write_it(typed, seconds):
    assert seconds_in(typed) == seconds


@pytest.mark.parametrize("typed", ["15d", "0", "soon"])
def test_a_time_that_no_table_takes_is_refused_with_examples(cardshed, typed):
    result = cardshed("play", "tienlen", "--turn-time", typed)
    assert (result.exit_code, "from 1s to 14d, such as" in result.output) == (2, True)


@pytest.mark.parametrize(
    ("flag", "typed", "seconds"), [("--turn-time", "3d", 259_200), ("--turn-seconds", "45", 45)]
)
def test_either_flag_sets_the_clock(cardshed, player, flag, typed, seconds):
    output = cardshed("play", "tienlen", "--friends", 1, flag, typed, "--name", "North").output
    assert [view["turn_seconds"] for view in player("North").my_games()] == [seconds]
    assert ("Each move may take 3 days." in output) == (typed == "3d")


@pytest.mark.parametrize(
    ("left", "told"),
    [
        (timedelta(days=14), "in 2 weeks"),
        (timedelta(hours=30), "in 30 hours"),
        (timedelta(minutes=50), "in 50 minutes"),
        (timedelta(minutes=5), r"You have \d+ seconds"),
        (timedelta(hours=-1), "The time is up"),
    ],
)
def test_a_deadline_is_told_in_a_unit_that_suits_it(monkeypatch, left, told):
    monkeypatch.setattr(words, "_chosen", "en")
    view = {"turn_seconds": 1_209_600, "deadline": (datetime.now(UTC) + left).isoformat()}
    assert re.search(told, deadlines.own_time(view))


def test_a_player_finds_the_games_that_await_them_moves_and_goes(cardshed, player):
    north, east = player("North"), player("East")
    assert "no unfinished game" in cardshed("games", "--name", "North").output
    ids = []
    for days in (3, 5, None):
        game = north.create_game("tienlen", ["me", "open"], deal=DEAL, turn_seconds=days and days * 86_400)
        ids.append(east.join(game["id"], invite=game["invite"])["id"])

    def listed():
        lines = cardshed("games", "--name", "North").output.splitlines()[:-1]
        return [(line.split()[0], "your turn" in line) for line in lines]

    assert listed() == [(id, True) for id in ids]
    output = cardshed("play", "--name", "North", typed=["3", "3s"]).output
    steps = "your turn. Time runs out in 3 days.*Waiting for East.*need not wait.*Your seat is kept"
    assert re.search(steps, output, re.DOTALL), output
    assert listed() == [(ids[1], True), (ids[2], True), (ids[0], False)]
    assert north.view(ids[0])["you"] == 0

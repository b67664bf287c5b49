"""`cardshed review`, beside a server's review of the same game."""

import json
import re

import pytest
from click.testing import CliRunner

from cardshed import Game
from cardshed.cli import main
from cardshed.terminal import words
from cardshed.workers.bots import analysis
from tests.support.api import ROOT, at, hands, ok, play_round

SAVED = ROOT / "tests/formats/2/replays"
TWO_ROUNDS = SAVED / "tienlen-chat-and-review.replay.json"


@pytest.fixture
def review(monkeypatch):
    monkeypatch.setattr(words, "_chosen", "en")  # put back afterwards
    return lambda *arguments: CliRunner().invoke(
        main,
        ["review", *map(str, arguments)],
        env={"LC_ALL": "C", "FORCE_COLOR": None},
        catch_exceptions=False,
    )


@pytest.fixture
def harsh(monkeypatch):
    """Every move is a mistake, and the first listed one is best. Notes the version of each that is judged."""
    judged = []

    def judge(view, events, played, seed):
        judged.append(view["version"])
        points = {"played_points": 0.5, "best_points": 1.5, "loss": 1.0, "mistake": True}
        return {"played": played, "best": view["moves"][0], **points}

    monkeypatch.setattr(analysis, "judge", judge)
    return judged


def test_the_verdicts_are_the_servers_own(shed, north, south, review, tmp_path):
    game = north.create(["me", "open"], deal=hands("3S 3C 7H 9D", "4S 9C 9H KD"))
    south.join(game)
    play_round(game, north, south)
    location = north.post(at(game, "reviews")).headers["location"]
    shed.work()
    decisions = ok(north.get(location))["decisions"]
    (tmp_path / "game.json").write_bytes(north.get(at(game, "replay")).content)
    printed = json.loads(review(tmp_path / "game.json", "--json").stdout)
    assert printed == {"game": "tienlen", "rounds": [{"round": 1, "decisions": decisions}]}
    assert len(decisions) > 2


def test_a_mistake_is_told_with_the_hand_and_the_better_move(review, tmp_path):
    game = Game("tienlen", 2, deal={"hands": [["3S", "4S", "2H"], ["3H", "5S"]]})
    for seat, card in [(0, "3S"), (1, "3H"), (0, "4S"), (1, "5S")]:
        game.push(seat, {"type": "play", "cards": [card]})
    (file := tmp_path / "game.json").write_text(game.replay().decode(), "utf-16")
    lines = review(file, "--seat", 0).stdout.splitlines()
    assert lines[:2] == ["Round 1", "Seat 0  Seat 0: 1 clear mistake in 1 decision."]
    assert re.fullmatch(r"  Move 3: [\d.]+ points lost .* 4♠ 2♥", lines[2])
    assert lines[4] == "    Better: Play 2♥ (1.00 points expected)"
    assert "Bättre: Lägg 2♥ (väntat: 1,00 p)" in review(file, "--language", "sv").stdout


def test_only_the_chosen_round_and_player_are_judged(review, harsh):
    (round,) = json.loads(review(TWO_ROUNDS, "--round", 2, "--player", " north", "--json").stdout)["rounds"]
    assert (round["round"], {decision["name"] for decision in round["decisions"]}) == (2, {"North"})
    assert harsh == [decision["version"] for decision in round["decisions"]]


def test_nobody_is_blamed_for_a_move_that_a_bot_made_for_them(review, harsh):
    file = SAVED / "timeouts-and-absence.replay.json"
    assert "Öster: 0 clear mistakes in 0 decisions." in review(file).stdout
    assert "A bot chose" not in review(file).stdout
    assert "A bot chose: Play 3♣ (0.50 points expected)" in review(file, "--all").stdout


def test_every_kind_of_move_in_vandtia_has_its_words(review, harsh):
    output = review(SAVED / "vandtia-finished.replay.json").stdout
    for words_for_it in ("Swap ", "Stack ", "Say that you are done", "Pick up the pile", "Play "):
        assert f": {words_for_it}" in output


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        (["--round", 3], "The last round in this file is round 2."),
        (["--seat", 3], "seats 0 to 2"),
        (["--player", "West"], "Nobody called West"),
    ],
)
def test_what_the_file_lacks_is_named(flags, problem, review):
    result = review(TWO_ROUNDS, *flags)
    assert (result.exit_code, problem in result.output) == (2, True)


def test_a_file_that_does_not_verify_gets_no_verdict(review, harsh, tmp_path):
    file = json.loads(TWO_ROUNDS.read_bytes())
    file["events"][-2]["places"].reverse()
    file["events"][-2]["points"][0] += 1
    (tmp_path / "edited.json").write_text(json.dumps(file))
    result = review(tmp_path / "edited.json", "--round", 1)
    assert (result.exit_code, "edited.json: At event" in result.output, harsh) == (1, True, [])

"""`cardshed dataset` on replay files."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from cardshed.cli import main
from cardshed.domain.table.commands import Leave, Moment, Occupant
from cardshed.domain.table.record import Record
from cardshed.workers.lab.offline.game import Game
from cardshed.workers.lab.offline.setup import new_setup

SAVED = Path(__file__).parents[1] / "formats/2/replays"
TIENLEN, VANDTIA, TIMEOUTS = (
    SAVED / f"{name}.replay.json"
    for name in ("tienlen-chat-and-review", "vandtia-finished", "timeouts-and-absence")
)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(*arguments, out="out.jsonl"):
    return CliRunner().invoke(main, ["dataset", *map(str, arguments), "--out", out], catch_exceptions=False)


def written(name="out.jsonl"):
    return [json.loads(line) for line in Path(name).read_bytes().splitlines()]


def test_the_arenas_replays_give_the_arenas_decisions():
    def comparable(line):
        return line | {"view": line["view"] | {"id": None, "imported": None}, "replay": None, "player": None}

    match = ["--game", "tienlen", "--bots", "normal,greedy", "--rounds", 2, "--processes", 1]
    run(*match, "--events", "--replays", "saved/deep", out="played.jsonl")
    Path("saved/._junk.json").write_text("")
    assert run("saved", "--events").exit_code == 0
    assert [*map(comparable, written())] == [*map(comparable, written("played.jsonl"))] != []


def test_a_decision_holds_no_card_that_its_seat_had_not_seen():
    run(TIENLEN, "--events")
    events = json.loads(TIENLEN.read_bytes())["events"]
    for line in written():
        past = events[: line["view"]["version"]]
        dealt = [event for event in past if event["type"] == "dealt"][-1]
        played = {card for event in past[dealt["version"] :] for card in event.get("cards", ())}
        others = {card for seat, hand in enumerate(dealt["hands"]) if seat != line["seat"] for card in hand}
        text = json.dumps(line)
        assert [card for card in others - played if f'"{card}"' in text] == []
        assert '"seed"' not in text
    assert {line["round"] for line in written()} == {1, 2}


def test_what_a_bot_chose_for_someone_is_left_out_and_the_others_moves_stay():
    assert "late or gone: " in run(TIMEOUTS).output
    assert {(line["bot"], line["replay"]) for line in written()} == {("South", str(TIMEOUTS))}


def test_a_forfeited_round_and_a_repeated_one_are_left_out():
    seats = [Occupant(name, player=name) for name in ("North", "South")]
    setup = new_setup("tienlen", 2, deal={"hands": [["3S"], ["4S"]]}, quitting_forfeits=True)
    game = Game.of(Record(setup, seats, Moment(0, "0" * 64)))
    game.record.run(Leave("North", 0), Moment(0, ""))
    game.push(0, {"type": "play", "cards": ["3S"]})
    Path("forfeited.json").write_bytes(game.replay())
    output = run("forfeited.json", TIMEOUTS, shutil.copy(TIMEOUTS, "again.json")).output
    assert "settled their places: 1." in output
    assert "an earlier file has them too: 1." in output
    assert {(line["round"], line["replay"]) for line in written()} == {(1, str(TIMEOUTS))}


def test_lines_can_mix_games_and_arrays_need_one_chosen():
    run(TIMEOUTS, VANDTIA)
    assert {line["view"]["game"] for line in written()} == {"tienlen", "vandtia"}
    result = run(TIMEOUTS, VANDTIA, out="out.npz")
    assert (result.exit_code, "--game" in result.output, Path("out.npz").exists()) == (1, True, False)
    assert run(VANDTIA, TIMEOUTS, "--game", "Tiến Lên", out="out.npz").exit_code == 0
    with np.load("out.npz") as arrays:
        assert arrays["player"].tolist() == [row["player"] for row in written() if row["round"] == 1]
        assert arrays["mask"][np.arange(len(arrays["action"])), arrays["action"]].all()


def test_a_bad_file_is_named_and_gives_nothing_while_the_good_ones_are_written():
    file = json.loads(TIENLEN.read_bytes())
    file["events"][-2]["points"][0] += 1
    Path("edited.json").write_text(json.dumps(file))
    result = run("edited.json", TIMEOUTS)
    assert (result.exit_code, "edited.json: At event" in result.output) == (1, True)
    assert {line["replay"] for line in written()} == {str(TIMEOUTS)}
    before = written()
    assert "nothing was written" in run("edited.json").output
    assert written() == before


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ([TIMEOUTS, "--rounds", 3], "--rounds cannot be used with replay files"),
        ([TIMEOUTS, "--game", "poker"], "choose one of"),
        (["--game", "tienlen"], "Missing option '--bots'"),
        (["absent.json"], "does not exist"),
        (["out.jsonl"], "it is one of the replay files"),
    ],
)
def test_flags_that_cannot_be_are_refused(arguments, problem):
    shutil.copy(TIMEOUTS, "out.jsonl")
    result = run(*arguments)
    assert (result.exit_code, problem in result.output) == (2, True)

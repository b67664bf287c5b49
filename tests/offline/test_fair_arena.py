"""The arena rewards no broken bot, and shows no bot more than its seat sees."""

import json
import subprocess
import sys
from collections import Counter

import pytest
from click.testing import CliRunner

from cardshed.bots import ARENA_HOST
from cardshed.cli.arena import arena
from cardshed.domain.table.commands import Moment
from cardshed.domain.table.record import Record
from cardshed.game import Game
from cardshed.service.replays.verify import verify
from cardshed.workers.bots import choose
from cardshed.workers.lab.arena.entrants import occupant
from cardshed.workers.lab.arena.faults import Late
from cardshed.workers.lab.arena.match import Match, play_match
from cardshed.workers.lab.arena.round import play_round
from cardshed.workers.lab.offline.setup import new_setup, secret_of
from cardshed.workers.lab.offline.turns import NamedBot
from tests.support.processes import CARDSHED

WITNESS = """
import json, os, sys, uuid
ME = uuid.uuid4().hex

def play(view, events):
    with open(f"seen-{ME}", "a") as notes:
        print(view["commitment"], view["you"], file=notes)
    return view["moves"][0]

if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(play(**json.loads(line))), flush=True)
"""
SEED = "8675309123"
CURIOUS = """
import gc, os, sys

def play(view, events):
    seed = "".join(map(str, [86753, "09123"]))
    with open("found", "a") as notes:
        print(*{type(each).__name__ for each in gc.get_objects()} & {"Game", "Record", "Table", "Match"}, file=notes)
        print(*(text for text in [*sys.argv, *sys.orig_argv, *os.environ.values()] if seed in text), file=notes)
    return view["moves"][0]
"""
WITHOUT_LOADING = """
from numba.core.event import install_recorder

def play(view, events):
    with install_recorder("numba:compiler_lock") as loading:
        move = bot(view, events)
    assert not loading.buffer
    return move
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def greedy(view, events):
    return choose("greedy", view, events)


def illegal(view, events):
    return {}


def late(view, events):
    raise Late


def played(game, bots, seed, style=None):
    lineup = [NamedBot(f"bot:{bot.__name__}", bot) for bot in bots]
    setup = new_setup(game, len(bots), style=style, quitting_forfeits=True)
    seated = [occupant(bot.name, seat) for seat, bot in enumerate(lineup)]
    round = Game.of(Record(setup, seated, Moment(0, secret_of(seed))))
    return round, play_round(round, lineup)


@pytest.mark.parametrize(("game", "style"), [("tienlen", None), ("tienlen", "southern"), ("vandtia", None)])
@pytest.mark.parametrize("fault", [illegal, late])
def test_a_lapse_is_last_whatever_the_stand_in_makes_of_the_hand(game, style, fault):
    for seed in range(3):
        honest, _ = played(game, [greedy] * 3, seed, style)
        winner = honest.places.index(min(honest.places))
        round, lapses = played(game, [fault if seat == winner else greedy for seat in range(3)], seed, style)
        assert [lapse.kind for lapse in lapses] == [fault.__name__]
        assert round.places == [
            3 if seat == winner else place - 1 for seat, place in enumerate(honest.places)
        ]
        assert round.points[winner] == min(round.points) <= min(honest.points)


def test_the_first_to_forfeit_is_below_the_second():
    round, _ = played("tienlen", [illegal, illegal, greedy], seed=0)
    first, second = (event["seat"] for event in round.events() if event["type"] == "left")
    assert (round.places[first], round.places[second], round.places[2]) == (3, 2, 1)


def test_a_bot_can_sample_a_round_that_another_has_forfeited():
    def sampler(view, events):
        assert Game.sample(view, events, seed=0).moves(view["you"]) == view["moves"]
        return greedy(view, events)

    for seat in (0, 1):
        round, _ = played("tienlen", [illegal if each == seat else sampler for each in (0, 1)], seed=0)
        assert round.places[seat] == 2
        assert Game.sample(round.view(0), round.events(0), seed=0).over


@pytest.mark.parametrize("bot", ["broken:play", f"exec:{sys.executable} -S broken.py"])
def test_a_bot_that_never_moves_never_wins_and_its_replays_say_why(home, bot):
    (home / "broken.py").write_text(
        "import sys\nplay = lambda view, events: {1}\n"
        "for _ in sys.stdin if __name__ == '__main__' else (): print('{}', flush=True)"
    )
    flags = ["--game", "tienlen", "--rounds", "4", "--processes", "1", "--replays", "saved", "--json"]
    result = CliRunner().invoke(arena, [*flags, "--bots", f"{bot},random"], catch_exceptions=False)
    row = json.loads(result.stdout)["bots"][0]
    assert (row["first_place_rate"], row["mean_points"], row["illegal_moves"]) == (0, 0, 4)
    assert f"In round 1, {bot} made the illegal move" in result.stderr
    assert json.loads(result.stderr.splitlines()[-1])["moves"]
    for number in range(4):
        replay = (home / "saved" / f"tienlen-0-{number + 1}.json").read_bytes()
        *_, (_, table) = verify(replay)
        left = [
            (event["seat"], event["bot"]) for event in json.loads(replay)["events"] if event["type"] == "left"
        ]
        assert (left, table.places[number % 2]) == ([(number % 2, "greedy")], 2)


@pytest.mark.parametrize("processes", [1, pytest.param(2, marks=pytest.mark.long)])
@pytest.mark.parametrize("bot", ["witness:play", f"exec:{sys.executable} -S witness.py"])
def test_no_process_plays_two_hands_of_a_deal_and_few_are_started(home, bot, processes):
    (home / "witness.py").write_text(WITNESS)
    outcomes = list(play_match(Match("tienlen", {}, (bot, bot), ARENA_HOST, 12, seed=0), processes))
    assert [outcome.number for outcome in outcomes] == [1, 3, 5, 7, 9, 11, 2, 4, 6, 8, 10, 12]
    seen = [set(file.read_text().splitlines()) for file in home.glob("seen-*")]
    assert all(max(Counter(hand.split()[0] for hand in hands).values()) == 1 for hands in seen)
    # Each of six deals has two hands, and each hand is played in two rotations.
    assert Counter(Counter(hand for hands in seen for hand in hands).values()) == {2: 12}
    assert len(seen) <= 4 * processes


def test_a_function_finds_neither_the_table_nor_the_seed_in_its_process(home, monkeypatch):
    (home / "curious.py").write_text(CURIOUS)
    monkeypatch.setenv("CARDSHED_SEED", SEED)
    monkeypatch.setattr(sys, "argv", ["cardshed", "arena", "--seed", SEED])
    CliRunner().invoke(arena, ["--game", "tienlen", "--bots", "curious:play,greedy", "--rounds", "1"])
    assert (home / "found").read_text().isspace()
    assert "curious" not in sys.modules


@pytest.mark.long
def test_a_function_gets_the_same_results_from_any_number_of_processes(home):
    (home / "witness.py").write_text(WITNESS)
    match = Match("tienlen", {}, ("witness:play", "random", "normal"), ARENA_HOST, 31, seed=3)
    assert list(play_match(match, 1)) == list(play_match(match, 3))


@pytest.mark.long
def test_breakpoint_reads_the_arenas_input(home):
    (home / "stuck.py").write_text("def play(view, events):\n    breakpoint()\n")
    command = [CARDSHED, "arena", "--game", "tienlen", "--bots", "stuck:play,greedy", "--rounds", "1"]
    done = subprocess.run(command, input="p view['game'] * 2\nc\n", capture_output=True, text=True)
    assert "(Pdb) 'tienlentienlen'" in done.stderr
    assert "Rounds that stuck:play forfeited" in done.stdout


@pytest.mark.long
@pytest.mark.timeout(900)
@pytest.mark.parametrize("game", ["tienlen", "vandtia"])
@pytest.mark.parametrize(
    "bot",
    [
        "from cardshed.bots import level\nbot = level('hard', seed=0)",
        "from cardshed.env import as_bot\nbot = as_bot(lambda observation, mask: mask.argmax())",
    ],
    ids=["level", "policy"],
)
def test_a_timed_move_does_not_wait_for_our_compiled_code(home, game, bot):
    (home / "compiled.py").write_text(bot + WITHOUT_LOADING)
    (outcome,) = play_match(Match(game, {}, ("compiled:play", "greedy"), ARENA_HOST, 1, 0, move_seconds=600))
    assert outcome.lapses == ()

"""What an entrant does wrong loses it that round, and the report says why."""

import re
import shutil
from html import unescape
from multiprocessing import get_context

import psutil
import pytest

from cardshed.bots import ARENA_HOST
from cardshed.cli.contest import _narrator
from cardshed.domain.tienlen import TIENLEN
from cardshed.service.replays.verify import verify
from cardshed.workers.lab.contest import counters
from cardshed.workers.lab.contest.batch import Batch
from cardshed.workers.lab.contest.entrants import find_entrants
from cardshed.workers.lab.contest.ranking import rank
from cardshed.workers.lab.contest.report import check_folder, write_report
from cardshed.workers.lab.contest.schedule import Round
from cardshed.workers.lab.contest.settings import Contest, Limits
from tests.contest.field import FIRST_MOVE, doing, hand_in
from tests.support.processes import eventually

LONG = pytest.mark.long
IN_SEAT_1 = "view['you'] == 1"
FIRST_TRIAL_WINS_AT_ONCE = 67
"""A seed, for two seats."""
AS_A_PROGRAM = "\nimport json\nfor line in sys.stdin: print(json.dumps(play(**json.loads(line))), flush=True)"


class Table:
    """One entrant against `greedy`."""

    def __init__(self, home, files, **limits):
        self.home, limits = home, Limits(60, 60, 256)._replace(**limits)
        self.entrants, _ = find_entrants(hand_in(home / "bots", files), ["greedy"])
        self.contest = Contest("tienlen", {"hand_size": 13}, 2, 2, 1, limits, ARENA_HOST)
        self.counters = counters.Counters(get_context("spawn"), 2)

    def batch(self):
        return Batch(self.contest, self.entrants, self.counters, self.home)

    def play(self, *seats):
        return self.batch().play([Round(deal, (seat, 1 - seat)) for deal, seat in enumerate(seats)])


def kinds(results):
    return [" ".join(fault.kind for fault in played.faults) for played in results.rounds]


def program(source):
    return {"it/run": f"#!/usr/bin/env python3\n{source}{AS_A_PROGRAM}"}


@pytest.mark.parametrize("as_program", [False, pytest.param(True, marks=LONG)])
@pytest.mark.parametrize(
    ("action", "kind", "told"),
    [
        ("hoard.append(bytearray(300 << 20))", "crashed", "MemoryError"),
        ("while True: print('x' * 999, file=sys.stderr)", "flooded", "printed over 1 MiB"),
        pytest.param("1 / 0", "crashed", "ZeroDivisionError", marks=LONG),
        pytest.param("os.fork() and os._exit(3); time.sleep(600)", "crashed", "exit status 3", marks=LONG),
        pytest.param("return {'type': 'fold'}", "illegal", "fold", marks=LONG),
        pytest.param("return 'x' * 3_000_000", "illegal", "xxx", marks=LONG),
        pytest.param("sum(range(10**15))", "late", "took over 2 s", marks=LONG),
    ],
)
def test_a_fault_loses_that_round_and_no_other(tmp_path, as_program, action, kind, told):
    source = doing(action, IN_SEAT_1, "hoard = []")
    files = program(source) if as_program else {"it.py": source}
    results = Table(tmp_path, files, move_seconds=2 if kind == "late" else 60).play(0, 1, 0)
    assert (kinds(results), results.rounds[1].places, results.out) == (["", kind, ""], (1, 2), {})
    (fault,) = results.rounds[1].faults
    assert told in fault.what + fault.printed
    assert len(fault.what + fault.printed) < 5_000


@LONG
@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"it.py": "def play(:"}, "SyntaxError"),
        ({"it.py": FIRST_MOVE.encode("utf-16")}, "cannot import it.py"),
        ({"it.py": "def main(): pass"}, "it.py has no function play"),
        ({"it.py": "input('Your name? ')"}, "EOFError"),
        ({"it.py": "raise SystemExit"}, "SystemExit"),
        ({"it.py": "while True: pass"}, "took over 3 seconds"),
        ({"it.py": "while True: print('x' * 999)"}, "printed over 1 MiB"),
        ({"it/run": "#!/usr/bin/no-such-language"}, "not found"),
        ({"it/run": "exec yes >&2"}, "printed over 1 MiB"),
        ({"it/run": "cat >/dev/null"}, "Does it flush each line?"),
    ],
)
def test_one_that_cannot_start_is_out_after_its_trial(tmp_path, files, told):
    results = Table(tmp_path, files, start_seconds=3, move_seconds=1).batch().try_out(0)
    (fault,) = results.rounds[0].faults
    assert (results.out, told in fault.what + fault.printed) == ({0: "cannot start"}, True), fault


def test_after_ten_faults_in_a_row_it_is_not_asked_again(tmp_path):
    results = Table(tmp_path, {"it.py": doing("return None")}).play(*[0] * 11)
    assert (kinds(results), results.out) == (["illegal"] * 10 + ["withdrawn"], {0: "kept failing"})


def southern(home, source, seed):
    table = Table(home, {"it.py": source})
    table.contest = table.contest._replace(rules=TIENLEN.new_rules({}, "southern"), seed=seed)
    return table


def test_a_deal_that_wins_at_once_gets_nobody_through_its_trial(tmp_path):
    results = southern(tmp_path, "def play(:", FIRST_TRIAL_WINS_AT_ONCE).batch().try_out(0)
    assert (kinds(results), results.out) == (["", "crashed"], {0: "cannot start"})


@LONG
def test_a_deal_that_wins_at_once_ends_no_run_of_faults_and_is_nobodys_worst_round(tmp_path):
    batch = southern(tmp_path, doing("return None"), FIRST_TRIAL_WINS_AT_ONCE).batch()
    results = batch.play([Round(deal, (0, 1)) for deal in (0, 1, 2, 3, 4, -1, 5, 6, 7, 8, 9)])
    assert (kinds(results), results.out) == (["illegal"] * 5 + [""] + ["illegal"] * 5, {0: "kept failing"})
    assert results.rounds[5].story is None


@LONG
def test_a_crash_after_a_slow_start_is_no_lateness(tmp_path, monkeypatch):
    monkeypatch.setattr(counters, "MAX_SECONDS_LOST", 1)
    table = Table(tmp_path, {"it.py": doing("1 / 0", IN_SEAT_1, "time.sleep(2)")}, move_seconds=2)
    assert kinds(table.play(1, 0)) == ["crashed", ""]


def test_an_answer_that_is_nested_too_deeply_to_show_is_an_illegal_move(tmp_path):
    run = f"read -r question; echo '{'[' * 1_020}{']' * 1_020}'"
    assert kinds(Table(tmp_path, {"it/run": run}).play(0)) == ["illegal"]


@LONG
def test_one_that_keeps_the_contest_waiting_is_not_asked_in_any_batch(tmp_path, monkeypatch):
    monkeypatch.setattr(counters, "MAX_SECONDS_LOST", 1)
    table = Table(tmp_path, {"it.py": doing("time.sleep(600)", IN_SEAT_1)}, move_seconds=1)
    assert (kinds(table.play(0, 1, 0)), kinds(table.play(0))) == (["", "late", "withdrawn"], ["withdrawn"])


def test_rare_lateness_never_puts_an_entrant_out():
    shared = counters.Counters(get_context("spawn"), 1)
    for seconds in ([0] * 19 + [10]) * 50:
        shared.add_time(0, seconds)
        assert not shared.holds_up(0)


@LONG
def test_children_rest_between_moves_end_with_their_parent_and_do_not_answer_for_it(tmp_path, monkeypatch):
    start = f"if not (child := os.fork()): time.sleep(600)\nopen({str(tmp_path / 'pid')!r}, 'w').write(str(child))"
    table = Table(tmp_path, {"it.py": doing("os.fork()", before=start)})
    children = []

    def after_each_round():
        children.append(psutil.Process(int((tmp_path / "pid").read_text())))
        eventually(lambda: children[-1].status() == psutil.STATUS_STOPPED)

    monkeypatch.setattr(table.counters, "add_round", after_each_round)
    assert kinds(table.play(0, 1)) == ["", ""]
    eventually(lambda: not children[0].is_running() or children[0].status() == psutil.STATUS_ZOMBIE)


@LONG
def test_a_binary_runs_without_its_executable_bit_and_is_left_as_it_was(tmp_path):
    with open(shutil.which("cat"), "rb") as cat:
        table = Table(tmp_path, {"it/run": cat.read()})
    (fault,) = table.play(0).rounds[0].faults
    assert (fault.kind, "{'view'" in fault.what) == ("illegal", True)
    assert not (tmp_path / "bots/it/run").stat().st_mode & 0o111


def test_the_report_keeps_text_as_text_and_puts_what_was_printed_beside_its_move(tmp_path):
    says = "print('<i>', view['seats'][view['you']]['hand'][-1][:-1], len(view['seats'][view['you']]['hand']), end='')"
    source = doing(f"{says}; assert not {IN_SEAT_1}, '<i>'", before="print('<i>loaded')")
    table, out = Table(tmp_path, {"=<i>.py": source}), hand_in(tmp_path / "out", {"notes.txt": "mine"})
    standings = rank(table.entrants, table.play(0, 0, 0, 1), 2)
    write_report(out, table.contest, standings, ["<i>.zip"], _narrator())
    hand_in(out, {"rounds/99.html": "of an earlier report"})
    check_folder(out)
    write_report(out, table.contest, standings, ["<i>.zip"], _narrator())

    index = (out / "index.html").read_text()
    links = set(re.findall(r'href="([^#].*?)"', index))
    files = {str(file.relative_to(out)) for file in out.rglob("*.*")}
    assert files == {"index.html", "notes.txt", *links}
    assert "AssertionError: &lt;i&gt;" in index
    assert "'=<i>," in (out / "ranking.csv").read_text()
    assert all("<i>" not in file.read_text() for file in out.rglob("*.html"))
    moves = []
    for page in out.glob("rounds/*.html"):
        *_, (_, ended) = verify(page.with_suffix(".json").read_bytes())
        assert ended.is_over
        moves += re.findall(r'"quiet">([^<]*)</td>\s*<td><pre[^>]*>([^<]*)', page.read_text())
    assert len(moves) > 5
    for hand, printed in moves:
        assert (
            unescape(printed).removeprefix("<i>loaded\n")
            == f"<i> {hand.split()[-1][:-1]} {len(hand.split())}"
        )

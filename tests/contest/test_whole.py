"""The command, as an organiser runs it."""

import json
import os
import pty
import re
import shlex
import shutil
import signal
import subprocess
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.chromium import DESKTOP, chromium, new_tab
from tests.contest.field import FIRST_MOVE, IN_JAVASCRIPT, LEVEL, command, doing, hand_in, hold, sleepy
from tests.support.processes import CARDSHED, eventually

PAGE = Path(__file__).parents[2] / "docs/reference/contest.md"
IN_ORDER = ["normal", "Blå bot", "Tiến", "script", "random", "twin.py", "twin/"]
BROKEN = ["crash", "flood", "hang", "illegal", "typo"]
CLASS = {
    "normal/bot.py": "from brain import play",
    "normal/brain.py": LEVEL.format("normal"),
    "Bla\u030a bot.PY": "\ufeffprint('hello')\r\n" + sleepy(0).replace("\n", "\r\n"),
    "Tiến/Tiến/Bot.py": sleepy(2),
    "script/run": "#!/bin/sh\r\nexec node bot.js\r\n",
    "script/bot.js": IN_JAVASCRIPT,
    "random.py": "from random import choice\n" + sleepy(6),
    "twin.py": sleepy(8),
    "twin/bot.py": sleepy(10),
    "crash.py": doing("1 / 0"),
    "flood/run": "exec yes >&2",
    "hang.py": doing("time.sleep(600)"),
    "illegal.py": doing("return {'type': 'win'}"),
    "typo.py": "def play(view, events)\n",
    **dict.fromkeys([".DS_Store", "__MACOSX/._twin.py", "notes.txt"], "\0"),
}
# What it plays turns on how long its process has lived, and on the order of a set.
REMEMBERING = """
asked = []
def play(view, events):
    asked.append(1)
    return view["moves"][(len(asked) + len(next(iter({"a", "bb", "ccc"})))) % len(view["moves"])]
"""
WITNESS = """
import os, uuid
notes = open(os.path.join(os.environ["NOTES"], uuid.uuid4().hex), "w", buffering=1)
for process in ("self", os.getppid()):
    for part in ("cmdline", "environ"):
        try: print(ascii(open(f"/proc/{process}/{part}", "rb").read()), file=notes)
        except PermissionError: pass
def play(view, events):
    print("hand", view["commitment"], view["you"], file=notes)
    return view["moves"][0]
"""
PRYING = """
import os
def can(action, path):
    try: action(path)
    except OSError: return False
    return True
def write(path): open(path, "w").close()
def read(path): open(path).close()
found = [path for path in {readable!r} if can(read, path)] + [path for path in {lasting!r} if can(write, path)]
found += [path for path in ("/tmp/note", "/dev/shm/note") if os.path.exists(path) or not can(write, path)]
found += [name for name in os.environ if name == "NOTES"] + [pid for pid in os.listdir("/proc") if pid == "{pid}"]
assert not found, found
"""


def test_a_small_contest_is_held_with_fewer_entrants_than_seats(tmp_path):
    hand_in(tmp_path / "bots", {"only.py": FIRST_MOVE, "typo.py": "def"})
    rows = hold(tmp_path, "--with", "greedy", "--rounds", 3, "--processes", 1)
    assert list(rows["only"])[:2] == ["rank", "name"]
    assert [rows[name]["rounds"] for name in ("only", "greedy")] == ["4", "4"]
    assert (rows["typo"]["rank"], rows["typo"]["status"]) == ("3", "cannot start")
    assert "4 rounds each" in (tmp_path / "report/index.html").read_text()


@pytest.mark.long
@pytest.mark.parametrize(("other", "status"), [(FIRST_MOVE, "ranked"), ("def", "cannot start")])
def test_there_is_a_report_even_if_nobody_has_a_rival_that_starts(tmp_path, other, status):
    hand_in(tmp_path / "bots", {"other.py": other, "typo.py": "def"})
    assert [row["status"] for row in hold(tmp_path).values()] == [status, "cannot start"]
    assert "SyntaxError" in (tmp_path / "report/index.html").read_text()


@pytest.mark.long
@pytest.mark.timeout(600)
def test_a_class_of_twelve_is_ranked_in_the_known_order_and_its_report_can_be_read(tmp_path):
    hand_in(tmp_path / "bots", CLASS)
    rows = hold(tmp_path, "--rounds", 400, "--seed", 1, "--move-seconds", 1)
    assert list(rows) == IN_ORDER + BROKEN
    assert {(rows[name]["rounds"], rows[name]["status"]) for name in IN_ORDER} == {("400", "ranked")}
    assert {rows[name]["rank"] for name in BROKEN} == {"8"}
    assert not list((tmp_path / "bots").rglob("__pycache__"))
    subprocess.run([CARDSHED, "verify", tmp_path / "report/rounds/1.json"], check=True)
    with chromium() as browser:
        tab, asked = new_tab(browser, viewport=DESKTOP, offline=True, bypass_csp=True), []
        tab.on("request", lambda request: asked.append(request.url))
        tab.goto((tmp_path / "report/index.html").as_uri())
        assert tab.locator(".ranking tbody th").all_inner_texts() == IN_ORDER + BROKEN
        assert not Axe().run(tab).response["violations"]
        tab.locator("#entrant-4 a").first.click()
        assert tab.get_by_text(re.compile(r"one of \d+ moves")).first.is_visible()
        assert not Axe().run(tab).response["violations"]
        assert all(url.startswith("file:") for url in asked)


@pytest.mark.long
@pytest.mark.parametrize("game", ["tienlen", "vandtia"])
def test_the_seed_in_the_report_gives_the_same_report_on_any_number_of_cores(tmp_path, game):
    bot = REMEMBERING if game == "tienlen" else LEVEL.format("random")
    hand_in(tmp_path / "bots", {"a.py": bot, "b.py": bot + "\nplay = lambda *seen, own=play: own(*seen)"})

    def report(*flags):
        hold(tmp_path, "--game", game, "--with", "greedy,normal", "--seats", 3, "--rounds", 30, *flags)
        return {file.name: file.read_text() for file in (tmp_path / "report").rglob("*.*")}

    first = report("--processes", 1)
    seed = re.search(r'id="seed">(\d+)', first["index.html"])[1]
    assert int(seed) > 2**64
    assert report("--processes", 3, "--seed", seed) == first


@pytest.mark.long
def test_no_process_sees_two_hands_of_a_deal_or_finds_the_seed(tmp_path):
    seed, notes = "8675309123456789", tmp_path / "notes"
    notes.mkdir()
    hand_in(tmp_path / "bots", {f"{name}.py": WITNESS for name in "abcde"})
    hold(
        tmp_path,
        "--rounds",
        12,
        "--seed",
        seed,
        "--processes",
        1,
        env=os.environ | {"NOTES": str(notes), "CARDSHED_SEED": seed},
    )
    seen = [file.read_text() for file in notes.iterdir()]
    assert not any(seed in text for text in seen)
    hands = [set(re.findall(r"^hand (\w+) (\d)", text, re.MULTILINE)) for text in seen]
    assert all(len(own) == len(dict(own)) for own in hands)
    assert Counter(Counter(hand for own in hands for hand in own).values()) == {
        5: 12 + 1
    }  # one is the trial's


@pytest.mark.long
@pytest.mark.parametrize(
    ("kill", "number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM), (os.kill, signal.SIGKILL)]
)
def test_it_shows_a_bar_and_leaves_no_process_when_it_is_stopped(tmp_path, kill, number):
    stuck = doing(f"os.fork(); open({str(tmp_path / 'stuck')!r}, 'w'); time.sleep(600)", "len(deals) > 1")
    stuck = stuck.replace(
        "def play(view, events):", "deals = set()\ndef play(view, events):\n    deals.add(view['commitment'])"
    )
    hand_in(tmp_path, {"bots/a.py": stuck, "bots/b.py": FIRST_MOVE, "temporary/.keep": ""})
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "TMPDIR": str(tmp_path / "temporary")}
    running = psutil.Popen(
        command("--move-seconds", 600), cwd=tmp_path, stderr=terminal, env=environment, start_new_session=True
    )
    os.close(terminal)
    shown = b""
    while not ((tmp_path / "stuck").exists() and b"/1000" in shown):
        shown += os.read(screen, 65_536)
    family = running.children(recursive=True)
    kill(running.pid, number)
    with suppress(OSError):
        while more := os.read(screen, 65_536):
            shown += more
    os.close(screen)
    assert running.wait() != 0
    eventually(lambda: not any(map(is_alive, family)))
    assert not (tmp_path / "report").exists()
    if number != signal.SIGKILL:
        assert (b"Traceback" in shown, b"Warning" in shown) == (False, False), shown[-2000:]
        assert os.listdir(tmp_path / "temporary") == [".keep"]


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.long
def test_in_the_docs_sandbox_an_entrant_writes_nothing_that_lasts_and_reads_no_rivals_files(tmp_path):
    assert shutil.which("bwrap"), "install bubblewrap"
    (recipe,) = (
        block for block in re.findall(r"```sh\n(.*?)```", PAGE.read_text(), re.DOTALL) if "bwrap" in block
    )
    wrap = shlex.split(recipe)[-1]
    rivals = [f"{up}/{file}" for up in ("..", tmp_path / "bots") for file in ("lone.py", "script/bot.js")]
    lasting = ["note", "../note", str(tmp_path / "note")]
    prying = PRYING.format(readable=rivals, lasting=lasting, pid=os.getpid())
    files = {"lone.py": prying + FIRST_MOVE, "folder/bot.py": prying + LEVEL.format("normal")}
    hand_in(tmp_path / "bots", files | {name: CLASS[name] for name in ("script/run", "script/bot.js")})
    before = set(tmp_path.rglob("*"))
    rows = hold(tmp_path, "--rounds", 8, "--wrap", wrap, env=os.environ | {"NOTES": "mine"})
    assert {(row["status"], row["forfeits"]) for row in rows.values()} == {("ranked", "0")}, json.dumps(rows)
    assert {path for path in tmp_path.rglob("*") if "report" not in path.parts} == before

    # Without the sandbox, the same look finds what it is after.
    own = PRYING.format(readable=rivals, lasting=lasting[:1], pid=0).replace(
        '"/tmp/note", "/dev/shm/note"', ""
    )
    hand_in(tmp_path / "bots", {"lone.py": FIRST_MOVE, "folder/bot.py": own + FIRST_MOVE})
    assert hold(tmp_path, "--rounds", 4)["folder"]["status"] == "cannot start"
    assert "../lone.py" in (tmp_path / "report/index.html").read_text()
    assert (tmp_path / "bots/folder/note").exists()

"""What the server does to the page's code and words before it sends them."""

import re
import subprocess
from pathlib import Path

import httpx

from cardshed.service.words.page import words_for_page

ROOT = Path(__file__).parents[2]
CODE = ROOT / "cardshed/web/js"
# Each of these is fetched without `withAllWords`.
FIRST = "main screens/home/home screens/game/game screens/name screens/recovery-offer"


def minified(folder, into):
    sources = sorted(folder.rglob("*.js"))
    options = [
        "--minify-whitespace",
        "--format=esm",
        "--tsconfig-raw={}",
        "--log-level=error",
        f"--outdir={into}",
    ]
    subprocess.run([ROOT / "node_modules/.bin/esbuild", *sources, *options], check=True)
    return {path.relative_to(into): path.read_text() for path in into.rglob("*.js")}


def test_the_code_is_sent_without_its_comments_and_with_all_else(server, tmp_path):
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        for source in CODE.rglob("*.js"):
            name = source.relative_to(CODE)
            (sent := tmp_path / "sent" / name).parent.mkdir(parents=True, exist_ok=True)
            sent.write_text(http.get(f"/web/js/{name}").text)
            assert "@param" not in sent.read_text()
    assert minified(tmp_path / "sent", tmp_path / "one") == minified(CODE, tmp_path / "other")


def test_the_first_screens_need_only_the_first_words():
    waiting = [*(CODE / f"{name}.js" for name in FIRST.split()), *CODE.glob("games/*/drawing.js")]
    code = {}
    while waiting:
        if (path := waiting.pop().resolve()) not in code:
            code[path] = path.read_text()
            waiting += [path.parent / name for name in re.findall(r'from "(\.[^"]+)"', code[path])]
    used = set(re.findall(r'"(page-[\w-]+)"', "".join(code.values())))
    assert len(used) > 100
    assert used - set(re.findall(r"^([\w-]+) =", words_for_page("en"), re.MULTILINE)) == set()

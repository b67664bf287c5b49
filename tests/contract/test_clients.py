"""Clients that are generated from the reference play both games, with no cast and no edit."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.api import ROOT

HERE = Path(__file__).parent
CLIENTS = ROOT / ".venv" / "clients" / "bin"
GENERATED = ("openapi.yaml", "cardshed/types.py", "cardshed/web/api.d.ts")


def run(*command, cwd=ROOT):
    done = subprocess.run([*map(str, command)], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("trusts_stamps", [True, pytest.param(False, marks=pytest.mark.long)])
def test_the_generated_files_are_up_to_date(tmp_path, trusts_stamps):
    """Types that are stamped with the present reference are not made again, which hides only an edit by hand."""
    if trusts_stamps:
        (tmp_path / "cardshed" / "web").mkdir(parents=True)
        for name in GENERATED[1:]:
            shutil.copy(ROOT / name, tmp_path / name)
    run(sys.executable, "scripts/generate", tmp_path)
    stale = [name for name in GENERATED if (ROOT / name).read_bytes() != (tmp_path / name).read_bytes()]
    assert not stale, "run `make openapi`"


def test_a_generated_python_client_plays_both_games(server, tmp_path):
    (tmp_path / "config.yaml").write_text("post_hooks: []")  # they only format the code
    options = ["--meta", "none", "--output-path", "generated", "--config", "config.yaml", "--fail-on-warning"]
    run(
        CLIENTS / "openapi-python-client", "generate", "--path", ROOT / "openapi.yaml", *options, cwd=tmp_path
    )
    lines = run(CLIENTS / "python", shutil.copy(HERE / "play.py", tmp_path), server.url).splitlines()
    assert lines == ["TienlenView TienlenDealtEvent finished", "VandtiaView VandtiaDealtEvent finished"]


def test_a_strict_typescript_client_plays_both_games(server, tmp_path):
    options = (
        "--strict --noUncheckedIndexedAccess --skipLibCheck --module nodenext --target es2022 --types node"
    )
    run("npx", "--no", "--", "tsc", *options.split(), "--outDir", tmp_path, HERE / "play.mts")
    library = Path(run("node", "-p", "require.resolve('openapi-fetch/package.json')").strip())
    os.symlink(library.parent.parent, tmp_path / "node_modules")
    lines = run("node", tmp_path / "play.mjs", server.url).splitlines()
    assert lines == ["tienlen finished 2", "vandtia finished 2"]

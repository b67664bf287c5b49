"""The wheel, outside the checkout."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import flask

from tests.support.api import ROOT, Caller, hands, http_to
from tests.support.processes import Server


def test_a_wheel_serves_from_a_folder_with_the_users_own_service_and_domain(tmp_path):
    venv, home = tmp_path / "venv", tmp_path / "home"
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name.split("/")[0] for name in wheel.namelist() if ".dist-info" not in name} == {"cardshed"}
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python"]
    subprocess.run(
        [*pip, "install", "--no-deps", "--no-index", "--no-compile", *tmp_path.glob("*.whl")], check=True
    )
    # The dependencies are borrowed. A borrowed folder's own .pth files are not read, so the checkout stays out.
    (next(venv.glob("lib/*/site-packages")) / "borrowed.pth").write_text(
        str(Path(flask.__file__).parent.parent)
    )
    (home / "service").mkdir(parents=True)
    for name in ("service/__init__.py", "domain.py", "workers.py"):
        (home / name).write_text("raise SystemExit('the user’s own code was imported')")
    with Server(tmp_path, program=venv / "bin/cardshed", cwd=home) as server:
        north = Caller(http_to(server.url), "North")
        game = north.create(["me", "bot:normal"], deal=hands("3S 9D", "4S 5C"))
        assert north.play_out(game)["status"] == "finished"
        assert [north.get(path).status_code for path in ("/", "/docs", "/openapi.yaml")] == [200] * 3
    subprocess.run([venv / "bin/python", "-c", "import cardshed; cardshed.Client"], cwd=home, check=True)
    subprocess.run([venv / "bin/cardshed", "example", "learner"], cwd=home, check=True)
    assert (home / "learner.py").read_bytes() == (ROOT / "examples/learner.py").read_bytes()

"""Every way to install gives a version that tells commits apart, or `pip install -U` would keep the old code."""

import shutil
import subprocess
import sys

import pytest

from tests.support.api import ROOT

pytestmark = pytest.mark.long  # pip fetches the build's tools each time
RELEASED = "8995697"


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.fixture
def venv(tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    return tmp_path / "venv"


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", "-q", ROOT, tmp_path / "clone")
    return tmp_path / "clone"


def install(venv, source):
    """The version that is then installed."""
    python = venv / "bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "-U", "--no-deps", "--no-compile", source)
    return run(python, "-I", "-c", "from importlib.metadata import version; print(version('cardshed'))")


def head_of(clone):
    return run("git", "rev-parse", "--short=7", "HEAD", cwd=clone)


def test_pip_upgrades_from_the_release_and_then_from_each_commit_to_the_next(venv, clone):
    assert install(venv, f"git+{clone.as_uri()}@{RELEASED}") == "0.1.0"
    assert f"+g{head_of(clone)}" in install(venv, f"git+{clone.as_uri()}")
    (clone / "cardshed/newer.py").touch()
    run("git", "add", ".", cwd=clone)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Add", cwd=clone)
    assert f"+g{head_of(clone)}" in install(venv, f"git+{clone.as_uri()}")
    assert list(venv.glob("lib/*/site-packages/cardshed/newer.py"))


def test_archives_name_their_commit(venv, clone, tmp_path):
    run("git", "archive", "--prefix=cardshed/", "-o", tmp_path / "archive.tar.gz", "HEAD", cwd=clone)
    assert install(venv, tmp_path / "archive.tar.gz").startswith(f"0.2+g{head_of(clone)}")
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", cwd=clone)
    version = install(venv, *clone.glob("dist/*.tar.gz"))
    assert (version.startswith("0.2.post"), f"+g{head_of(clone)}" in version) == (True, True)


def test_the_images_context_builds_with_the_version_that_it_is_given(venv, tmp_path, monkeypatch):
    context = tmp_path / "context"
    context.mkdir()
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if line.startswith("!"):
            (shutil.copytree if (ROOT / line[1:]).is_dir() else shutil.copy)(
                ROOT / line[1:], context / line[1:]
            )
    assert 'SETUPTOOLS_SCM_PRETEND_VERSION="$VERSION" pip install' in (ROOT / "Dockerfile").read_text()
    for given, version in [("", "0.2"), ("0.2+g1234abc", "0.2+g1234abc")]:
        monkeypatch.setenv("SETUPTOOLS_SCM_PRETEND_VERSION", given)
        assert install(venv, context) == version

"""The systemd units of deploy/, as systemd's own tools read them."""

import subprocess

import pytest

from tests.support.api import ROOT
from tests.support.processes import CARDSHED

pytestmark = pytest.mark.long

SERVICES = ["cardshed.service", "cardshed-backup.service"]


def analyze(*arguments):
    done = subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_systemd_accepts_the_units_without_a_warning(tmp_path):
    for name in (*SERVICES, "cardshed-backup.timer"):
        text = (ROOT / "deploy" / name).read_text()
        (tmp_path / name).write_text(text.replace("/opt/cardshed/venv/bin/cardshed", CARDSHED))
    # A misspelt setting is only a warning.
    assert analyze("verify", *tmp_path.iterdir()) == (0, "")


@pytest.mark.parametrize("name", SERVICES)
def test_a_services_exposure_is_at_most_one_and_a_half_out_of_ten(name):
    code, report = analyze("security", "--offline=true", "--threshold=15", ROOT / "deploy" / name)
    assert code == 0, report

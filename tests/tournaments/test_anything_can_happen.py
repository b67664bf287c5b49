"""What holds after every step of a tournament. `machine.py` has the steps, and `referee.py` the checks."""

import secrets
from collections import Counter
from random import Random

import pytest

from cardshed.domain.tournament.seating import FORMATS
from cardshed.service.tournaments.director import Director
from tests.tournaments.machine import DEEDS, Machine

_SIGHTS = {
    *("absence", "bye", "dropped stage", "ended played_out", "ended closed", "ended deserted"),
    *("table played_out", "table closed", "table deserted", "table lost"),
}


@pytest.fixture
def run(make_shed, monkeypatch):
    attend = Director.attend

    def attend_or_fail(director, id):
        """A worker would log a fault and try again, and so hide it."""
        try:
            attend(director, id)
        except Exception as error:
            pytest.fail(repr(error))

    def run(format, entrants, seed, steps):
        chance = Random(f"secrets {seed}")  # for deals and ids
        monkeypatch.setattr(secrets, "token_bytes", lambda size=None: chance.randbytes(size or 32))
        machine = Machine(make_shed, format, entrants, seed)
        for _ in range(steps):
            if machine.view["status"] != "finished":
                machine.step()
        machine.end()
        return +(machine.done + machine.referee.seen)

    monkeypatch.setattr(Director, "attend", attend_or_fail)
    return run


@pytest.mark.parametrize(("format", "entrants", "seed"), [("swiss", 3, 2), ("knockout", 5, 3)])
def test_each_has_one_table_the_standings_follow_from_the_games_and_time_ends_it(run, format, entrants, seed):
    assert any(sight.startswith("table ") for sight in run(format, entrants, seed, 20))


@pytest.mark.long
@pytest.mark.timeout(900)
@pytest.mark.parametrize("format", FORMATS)
def test_the_same_for_fields_of_every_size_in_which_everything_happens(run, format):
    done, sizes = Counter(), (2, 3, 4, 5, 6, 7, 9, 12, 17, 25, 40)
    wanted = DEEDS | _SIGHTS | ({"play-off", "final"} if format == "knockout" else set())
    for seed, entrants in enumerate(sizes, 100 * FORMATS.index(format)):
        done += run(format, entrants, seed, 100)
    for seed in range(300, 400):  # while something rare has yet to happen
        if wanted - done.keys():
            done += run(format, sizes[seed % 4], seed, 20)
    assert wanted - done.keys() == set()

"""What holds after every step, whatever people do. `evening.py` has the steps and the checks."""

import secrets
from collections import Counter
from random import Random

import pytest

from tests.people.evening import DEEDS, Evening


@pytest.fixture
def deeds_of(make_shed, monkeypatch):
    def deeds_of(game, seed, steps):
        random = Random(seed)
        monkeypatch.setattr(
            secrets, "token_bytes", lambda size: random.randbytes(size or 32)
        )  # deals and ids
        evening = Evening(make_shed, game, seed)
        for _ in range(steps):
            evening.step()
        evening.end()
        return evening.done

    return deeds_of


@pytest.mark.parametrize(("game", "seed"), [("tienlen", 1), ("vandtia", 3)])
def test_cards_stay_hidden_clocks_run_every_record_agrees_and_the_replay_verifies(deeds_of, game, seed):
    assert len(deeds_of(game, seed, 70)) >= len(DEEDS) / 2


@pytest.mark.long
@pytest.mark.timeout(900)
@pytest.mark.parametrize("game", ["tienlen", "vandtia"])
def test_the_same_over_many_evenings_in_which_everything_happens(deeds_of, game):
    done = Counter()
    for seed in range(100, 115):  # five, and more while a rare deed has yet to happen
        if seed < 105 or set(done) != DEEDS:
            done += deeds_of(game, seed, 200)
    assert set(done) == DEEDS

import numpy as np
import pytest

from cardshed.workers.bots.search import weights
from cardshed.workers.bots.search.position import Position
from cardshed.workers.lab.training import train
from tests.bots.tables import move, tienlen


@pytest.fixture
def elsewhere(monkeypatch, tmp_path):
    """Weights are written to a folder of their own, and forgotten afterwards."""
    monkeypatch.setattr(weights, "tables_file", lambda game: tmp_path / "weights.npz")
    monkeypatch.setattr(weights, "networks_file", lambda game: tmp_path / "networks.npz")
    yield
    weights.weights_of.cache_clear()
    weights.networks_of.cache_clear()


@pytest.mark.long
@pytest.mark.usefixtures("elsewhere")
def test_a_short_training_from_nothing_learns_to_shed_low_cards_and_keep_the_twos():
    train("tienlen", with_tables=True, length=0.006)
    game = tienlen("4S 6D 9C JH KD 2S 2H", "5S 7S 8D QS AS", "5C 7C 8H QC AC", "5D 7D 10H QD AD")
    position = Position(game.view, game.events, 0)
    low, twos = position.rate(np.array([position.encode(move(text)) for text in ("4S", "2S 2H")]))
    assert low < twos


def test_the_weights_stay_under_two_megabytes():
    files = [
        file(game) for game in ("tienlen", "vandtia") for file in (weights.tables_file, weights.networks_file)
    ]
    assert sum(file.stat().st_size for file in files) < 2_000_000

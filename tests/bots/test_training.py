import numpy as np
import pytest

from cardshed.domain.tienlen.rules import TWO
from cardshed.workers.bots.search import weights
from cardshed.workers.bots.search.basics import key
from cardshed.workers.bots.search.network import CONTEXT, CRITIC, POLICY
from cardshed.workers.bots.search.position import Position
from cardshed.workers.lab.training import lessons, networks, train
from cardshed.workers.lab.training.learner import ROWS, give_rows, new_learner, new_networks, taken_over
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


@pytest.mark.long
@pytest.mark.parametrize("name", ["tienlen", "vandtia"])
def test_a_run_on_two_threads_learns_the_same_each_time(name):
    start = weights.networks_of(name)
    first, second = ([*networks.train(name, weights.weights_of(name), 0.0001, start)][-1] for _ in range(2))
    assert np.array_equal(first.vectors, second.vectors)
    assert not np.array_equal(first.vectors, taken_over(start, len(start.vectors)).vectors)


@pytest.mark.long
@pytest.mark.parametrize(("trials", "learns"), [(0.0, False), (1e120, True)])
def test_only_a_trial_finds_a_winning_move_that_the_policy_shuns(trials, learns):
    game = tienlen("3S 2H", "9D")
    position = Position(game.view, game.events, 0)
    shunning = position.weights.copy()
    shunning[0, key(1, 1, TWO, 1)] -= 1_000  # to lead a 2, with one rival and one card left
    learner = new_learner(taken_over(position.tools.networks, 3))
    position.tools = position.tools._replace(weights=shunning, networks=learner.network)
    moves = np.array([position.encode(move(text)) for text in ("2H", "3S")])
    loss = position.rate(moves)[0]

    method = lessons.Method(variety=0.0, temperature=1.0, trace=1.0, trials=trials)
    notebook = lessons.new_notebook(shunning, learner.network)
    lessons.learn(position.states[:1], position.states.copy(), learner, notebook, method)
    learner.network.vectors[:] += (5 * np.sign(learner.gradients)).astype(np.int16)
    assert (position.rate(moves)[0] < loss - 0.01) == learns


def test_the_commonest_facts_get_rows_of_their_own_and_rare_ones_none():
    taught = new_networks(1)
    seen = np.zeros(taught.rows.shape, np.int32)
    seen[POLICY, CONTEXT, 0, :3] = seen[CRITIC, CONTEXT, 0, :3] = 1_000, 5, 2_000
    for _ in range(2):
        give_rows(taught, seen)
        assert taught.rows[POLICY, CONTEXT, 0, :3].tolist() == [2, 0, 1]
        assert taught.rows[CRITIC, CONTEXT, 0, :3].tolist() == [ROWS + 2, 0, ROWS + 1]
    give_rows(taught, seen + 1_000)
    assert (taught.rows[POLICY].max(), taught.rows.max()) == (ROWS - 1, 2 * ROWS - 1)


def test_networks_that_are_taken_over_and_widened_rate_moves_as_before():
    game = tienlen("4S 6D 9C JH KD 2S 2H", "5S 7S 8D QS AS", "5C 7C 8H QC AC", "5D 7D 10H QD AD")
    position = Position(game.view, game.events, 0)
    moves = np.array(list(position.distinct(game.view["moves"])))
    before, learned = position.rate(moves), position.tools.networks
    position.tools = position.tools._replace(networks=taken_over(learned, len(learned.vectors) + 1))
    assert position.rate(moves).tolist() == before.tolist()


def test_the_weights_stay_under_two_megabytes():
    files = [
        file(game) for game in ("tienlen", "vandtia") for file in (weights.tables_file, weights.networks_file)
    ]
    assert sum(file.stat().st_size for file in files) < 2_000_000

"""`cardshed.env.env` by PettingZoo's own tests."""

import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.test.state_test import state_test
from pettingzoo.utils import turn_based_aec_to_parallel

from cardshed import IllegalMove
from cardshed.env import encoding, env

# They are advice for environments that are not on PettingZoo's own list of card games.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")

SETTINGS = [
    {"game": "tienlen"},
    {"game": "tienlen", "seats": 3, "style": "count_cards"},
    {"game": "vandtia", "seats": 2},
    {"game": "vandtia", "seats": 8, "style": "shithead", "rules": {"deal_size": 4}},
]


def seeded(table):
    """PettingZoo's tests draw their actions from the spaces."""
    table.reset(seed=0)
    for number, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(number)
    return table


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_the_api_and_seed_tests_pass(settings):
    api_test(seeded(env(**settings)), num_cycles=200)
    seed_test(lambda: env(**settings), num_cycles=100)


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_the_state_test_passes(settings):
    state_test(seeded(env(**settings)), turn_based_aec_to_parallel(env(**settings)), num_cycles=50)


def test_the_state_shows_every_hand_in_seat_order():
    table = seeded(env("tienlen"))
    hands = table.state().reshape(4, -1)[:, encoding("tienlen").layout["hand"]]
    assert hands.sum(axis=0).tolist() == [1] * 52
    assert table.possible_agents[hands[:, 0].argmax()] == table.agent_selection  # the 3♠ opens


def test_a_sample_without_a_mask_is_legal_and_tells_nothing_to_an_agent_that_waits():
    table = seeded(env("tienlen"))
    legal = table.last()[0]["action_mask"]
    for agent in table.agents:
        drawn = [table.action_space(agent).sample() for _ in range(30)]
        assert legal[drawn].all() == (agent == table.agent_selection)


def test_the_render_test_passes():
    render_test(lambda render_mode: seeded(env("tienlen", render_mode=render_mode)))


def test_each_agent_ends_with_its_points_and_only_the_one_in_turn_has_actions():
    table, results = env("tienlen"), {}
    table.reset(seed=3)
    with pytest.raises(IllegalMove):
        table.step(0)  # the opener may not pass
    for agent in table.agent_iter():
        seen, reward, ended, _, info = table.last()
        if ended:
            results[info["place"]] = reward
        else:
            assert [other for other in table.agents if table.observe(other)["action_mask"].any()] == [agent]
        table.step(None if ended else seen["action_mask"].argmax())
    assert results == {1: 3, 2: 2, 3: 1, 4: 0}

"""Tiến Lên's styles have gained options. Programs and games from before that go on as they did."""

import pytest

from cardshed.domain.ruleset import Ruleset
from tests.support.api import at, hands, ok, refusal

OLD = {"pass_locks_out": True, "hand_size": 13, "scoring": "places", "instant_wins": True, "penalties": True}
NEW_ONES_OFF = {"four_pairs_after_pass": False, "more_instant_wins": False}
RED = "3D 4D 5D 7D 8D 9D JD QD KD 2D 4H 8H QH"


def test_a_program_that_turns_off_a_part_of_a_style_is_not_refused(north):
    off = {"pass_locks_out": False, "instant_wins": False}
    assert north.create(["me", "open"], style="southern", rules=off)["rules"] == OLD | off | NEW_ONES_OFF


@pytest.mark.parametrize("language", ["en", "sv", "vi", "nb"])
def test_asking_for_an_option_alone_is_refused_with_what_it_needs(north, language):
    body = {"game": "tienlen", "seats": ["me", "open"], "rules": {"four_pairs_after_pass": True}}
    response = north.send("POST", "/v1/games", body, headers={"Accept-Language": language})
    assert refusal(response) == (422, "invalid_request")
    assert "pass_locks_out" in response.text


def test_a_game_stored_under_the_old_style_keeps_its_rules_in_its_replay_forks_and_rematch(
    shed, north, monkeypatch
):
    with monkeypatch.context() as released:
        released.setattr(Ruleset, "new_rules", lambda *_: OLD)
        seats, deal = ["me", "bot:greedy", "bot:greedy"], hands(RED, "3S 2H 5C", "2S 6C")
        game = north.create(seats, style="southern", deal=deal)
    assert game["status"] == "playing"  # one colour does not win
    shed.work()
    asked = ok(north.move(game, "pass"))["version"]
    shed.work()
    assert north.view(game)["status"] == "finished"  # and North was not asked about the 2s

    imported = ok(north.post("/v1/replays", ok(north.get(at(game, "replay")))))
    fork = ok(north.post(at(imported, "forks"), {"at": asked, "seats": seats}))
    rematch = ok(north.post(at(game, "rematch")))
    for each in (game, imported, fork, rematch):
        assert north.view(each)["rules"] == OLD | NEW_ONES_OFF

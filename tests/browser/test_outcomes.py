"""What the page says of a round that is not simply the player's own."""

import pytest
from playwright.sync_api import expect

from tests.support.api import hands


@pytest.mark.long
def test_a_round_that_is_won_for_a_stand_in_is_not_called_yours(visit):
    south, north = visit("South"), visit("North")
    deal = hands("3S 6D", "2S 2H", "4C")
    id = south.sit_down("tienlen", ["me", "open", "open"], rounds=2, deal=deal)
    game = f"/v1/games/{id}"
    north.post(f"{game}/seats", invite=south.get(game)["invite"])
    north.delete(f"{game}/seats/1")
    south.post(f"{game}/start")
    south.post(f"{game}/moves", type="play", cards=["3S"])
    south.get(game, wait=20)
    north.post(f"{game}/seats")
    north.watch(id)
    south.post(f"{game}/moves", type="pass")
    north.play(*north.get(game)["seats"][1]["hand"])
    south.get(game, wait=20)
    south.post(f"{game}/moves", type="pass")
    expect(north.headline).to_contain_text("North (for the bot)")

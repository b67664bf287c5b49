"""A tournament's table in the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.tournaments import Cup


@pytest.mark.long
def test_it_tells_what_leaving_costs_and_has_no_host_or_rematch(visit):
    south, north = visit("South"), visit("North")
    cup = south.post("/v1/tournaments", name="Cup", game="vandtia", turn_seconds=600, public=True)
    path = f"/v1/tournaments/{cup['id']}"
    for each in (south, north):
        each.post(f"{path}/entrants")
    game = south.post(f"{path}/start?wait=30")["your_game"]
    south.page.goto(f"{south.url}/#/game/{game}")
    south.press("Table menu")
    south.press("Leave the table")
    expect(south.page.get_by_text("you are last at it")).to_be_visible()

    north.page.goto(f"{north.url}/#/game/{game}")
    south.post(f"{path}/close")
    expect(north.page.locator(".lobby")).to_contain_text("The table was closed before its end.")
    expect(north.page.get_by_role("button", name="Rematch")).to_have_count(0)


@pytest.mark.long
def test_it_is_named_and_tells_an_organiser_that_they_are_awaited(visit):
    south, north = visit("South", screen={"width": 320, "height": 568}), visit("North")
    name = "The card club's long winter evening cup"
    cup = Cup(south, south, north, name=name, stages=2, rounds=1)
    south.watch(cup.start()["your_game"])
    expect(south.page.locator(".bar")).to_contain_text(f"Table 1 · {name}")
    for width, height in ((568, 320), (320, 568)):
        south.page.set_viewport_size({"width": width, "height": height})
        assert south.layout_faults() == []
    cup.play(south, north)
    expect(south.page.locator(".table-end")).to_contain_text("Everyone waits for you")

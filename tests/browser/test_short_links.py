"""The addresses that the feed gives."""

import pytest
from playwright.sync_api import expect


@pytest.mark.long
def test_a_short_link_opens_its_table_and_keeps_the_invite(visit):
    host, guest = visit("South"), visit("North")
    for rest in ("?invite=", "#invite=", "#?invite="):
        game = host.post("/v1/games", game="tienlen", seats=["me", "open", "open"])
        guest.page.goto(f"{guest.url}/g/{game['id']}{rest}{game['invite']}", wait_until="commit")
        guest.page.wait_for_url(f"{guest.url}/#/game/{game['id']}*")
        guest.press("Take a seat")
        expect(guest.page.locator(".lobby")).to_contain_text("North")
    cup = host.post("/v1/tournaments", name="Cup", game="tienlen")
    guest.page.goto(f"{guest.url}/t/{cup['id']}?invite={cup['invite']}", wait_until="commit")
    guest.page.wait_for_url(f"{guest.url}/#/tournament/{cup['id']}*")
    guest.press("Enter")
    expect(guest.page.locator(".ranking")).to_contain_text("North")

"""Matches, and the player behind them: their rating, results, name and devices."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tours.steps import play_a_match
from tests.support.processes import Server


def test_play_now_seats_strangers_at_one_table(visit):
    south, north, east = visit("South"), visit(), visit("East")
    for player in (south, north):
        player.open()
        player.page.get_by_role("region", name="Vändtia").get_by_role("button", name="Play now").click()
    north.give_name("North")
    expect(south.page.locator(".standings")).to_contain_text("North")
    expect(south.page.get_by_role("timer")).to_be_visible()
    east.post("/v1/matches", game="vandtia", seats=3)
    for player in (south, north):
        expect(player.page.locator(".hand .slot")).to_have_count(3)
        expect(player.page.locator(".bar")).to_contain_text("rated")
    assert south.page.url == north.page.url


def test_a_match_shows_in_the_profile_and_opens_its_standings(visit):
    south = visit("South")
    id = play_a_match(south, visit("North"))
    rating = south.get(f"/v1/players/{south.id}")["ratings"]["tienlen"]["rating"]
    south.watch(id)
    expect(south.page.locator(".lobby")).to_contain_text(f"Your rating: 1,500 → {rating:,}")
    south.open()
    south.follow("Your profile")
    expect(south.page.locator(".rating")).to_have_text(f"{rating:,}")
    expect(south.page.locator(".chart")).to_have_accessible_name(re.compile(f"from 1,500 to {rating:,}"))
    south.page.get_by_role("region", name="Results").get_by_role("link").click()
    expect(south.page).to_have_url(re.compile(f"game/{id}"))
    expect(south.page.locator(".standings")).to_contain_text("North")

    south.open()
    south.follow("Leaderboards")
    south.page.get_by_label("Show").select_option(label="Bots")
    board = south.get("/v1/leaderboards/tienlen", kind="bot")["items"]
    expect(south.page.locator(".entries li b:last-child")).to_have_text(
        [f"{row['rating']:,}" for row in board]
    )


def test_a_player_is_renamed_taken_to_another_device_and_deleted(visit):
    south, tablet = visit("South"), visit()
    south.open(f"player/{south.id}")
    south.page.get_by_label("Your name").fill("Söder")
    south.press("Rename")
    expect(south.page.locator("h1")).to_have_text("Söder")
    south.press("Play on another device")
    code = south.page.locator("code").inner_text()
    south.press("Close")

    tablet.open()
    tablet.press("Sign in")
    tablet.press("I already play on another device")
    tablet.page.get_by_label("Code").fill("AAAA-BBBB-CCCC")
    tablet.press("Sign in")
    expect(tablet.problem).to_be_visible()
    tablet.page.get_by_label("Code").fill(f" {code.lower()} ")
    tablet.press("Sign in")
    tablet.follow("Your profile")
    expect(tablet.page.locator("h1")).to_have_text("Söder")

    expect(south.button("Sign out")).to_have_count(2)
    south.page.locator("li", has_not_text="This device").get_by_role("button").click()
    south.page.locator(".danger").click()
    expect(tablet.page.locator(".bar")).not_to_contain_text("Your profile")

    # The address in the QR code.
    tablet.open(f"code/{south.post('/v1/players/me/codes')['code'].replace('-', '')}")
    tablet.press("Sign in")
    tablet.follow("Your profile")
    tablet.confirm("Delete my player")
    tablet.press("Sign in")
    expect(tablet.sheet.get_by_label("Your name")).to_be_visible()
    assert south.http.get("/v1/players/me").status_code == 401


@pytest.mark.long
def test_a_server_with_a_sign_up_key_asks_for_it(visit, tmp_path):
    with Server(tmp_path, "--sign-up-key", "open-sesame-0123456789") as server:
        south = visit(at=server)
        south.open()
        south.press("Practise")
        south.give_name("South")
        expect(south.problem).to_contain_text("Ask whoever runs it for the key")
        south.page.get_by_label("sign-up key").fill("open-sesame-0123456789 ")
        south.press("Continue")
        expect(south.page.locator(".hand .slot")).to_have_count(3)

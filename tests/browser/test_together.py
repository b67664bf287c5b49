"""An evening with friends, each in a browser of their own."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP
from tests.browser.visitor import GREEDY
from tests.support.api import hands

MARKUP = "🇻🇳 <img src=x> مرحبا"
SHORT = hands("3S 8C KD", "5H 9D 10S")


def test_friends_meet_play_and_get_one_rematch(visit):
    south = visit("South", remembers={"hurried": [2_000]})
    north, spectator = visit(screen=DESKTOP), visit()
    south.sit_down("tienlen", ["me", "open"], deal=SHORT)
    south.press("Invite friends")
    invite = south.page.get_by_role("textbox", name="Invite to play").input_value()
    spectator.page.goto(south.page.get_by_role("textbox", name="Link for watching").input_value())
    expect(spectator.page.locator(".lobby")).to_contain_text("ask a player for the invite")

    north.page.goto(invite)
    north.press("Take a seat")
    north.give_name(MARKUP)
    expect(south.page.locator(".far .name")).to_have_text(MARKUP)
    expect(north.page.locator(".near .avatar")).to_have_text("🇻🇳")

    south.play("3S")
    north.play("5H")
    north.page.reload()
    expect(north.page.get_by_role("log")).to_contain_text("You played 5♥")
    assert north.cards(".hand") == ["9D", "10S"]
    expect(spectator.page.get_by_role("log")).to_contain_text("played 5♥")
    assert spectator.cards("main") == ["5H"]

    north.press("Chat")
    north.page.get_by_label("Message").fill("<b>Your move</b>")
    north.press("Send")
    north.press("Good luck!")
    expect(south.page.locator(".notices")).to_contain_text("Good luck!")
    south.press("Chat, 2 unread")
    expect(south.page.locator(".chat p")).to_contain_text(["<b>Your move</b>", "Good luck!"])
    south.page.reload()
    south.page.get_by_role("button", name="Chat").click()
    expect(south.page.locator(".chat p")).to_have_count(2)
    south.press("Close")
    expect(spectator.page.get_by_role("button", name="Chat")).to_have_count(0)

    south.play("KD")
    north.move(north.button("Pass"))
    south.play("8C")
    expect(south.headline).to_have_text("You win!")
    for other in (north, spectator):
        expect(other.headline).to_have_text("South wins!")
    north.press("Chat")
    north.press("One more?")
    expect(south.button("Chat, 1 unread")).to_be_visible()

    north.press("Rematch")
    expect(north.page.locator(".standings")).to_contain_text("kept for South")
    south.press("Join the rematch")
    for player in (south, north):
        expect(player.page.locator(".hand .slot")).to_have_count(26)
    assert south.page.url == north.page.url


def test_a_host_who_leaves_is_missed_and_can_come_back(visit):
    south, north = visit("South"), visit("North")
    id = south.sit_down("tienlen", ["me", "open"], rounds=2, deal=SHORT)
    north.join(south, id)
    south.play("3S")
    south.press("Table menu")
    south.confirm("Leave the table")
    expect(north.page.locator(".notices")).to_contain_text(
        "South left. A bot plays their cards. North is now the host."
    )
    expect(north.page.locator(".far .name")).to_have_text("Bot for South")
    expect(south.prompt).to_have_text("You are watching.")
    assert south.cards(".hand") == []

    south.press("Take back your seat")
    expect(north.page.locator(".notices")).to_contain_text("South is back.")
    north.play("5H")
    south.play("KD")
    north.move(north.button("Pass"))
    south.play("8C")

    south.press("Table menu")
    south.confirm("Leave the table")
    rows = north.page.locator(".standings li")
    expect(rows).to_have_text(
        [re.compile("South.*left.*1 pt"), re.compile("North.*0 pt"), re.compile("Open seat")]
    )
    north.press("Table menu")
    north.confirm("End the game")
    expect(north.headline).to_have_text("South wins!")


def test_a_latecomer_finds_a_table_and_reserves_a_seat(visit):
    south, north, east = visit("South"), visit("North"), visit("East")
    id = south.sit_down("tienlen", ["me", "open"], rounds=2, public=True, deal=hands("3S", "5H"))
    east.post(f"/v1/games/{id}/seats")
    east.delete(f"/v1/games/{id}/seats/1")
    south.await_turn()
    north.open()
    north.page.get_by_role("region", name="Live tables").locator(f'[href$="{id}"]').click()
    north.press("Reserve a seat")
    expect(north.button("Give up your reservation")).to_be_visible()
    expect(south.page.locator(".notices")).to_contain_text("A seat is kept for North.")

    south.play("3S")
    north.press("Chat")
    expect(north.sheet.get_by_role("textbox")).to_have_count(0)
    north.press("Hello!")
    for player in (south, north):
        player.press("Next round")
    expect(north.page.locator(".hand .slot")).to_have_count(26)


def test_someone_who_keeps_the_table_waiting_is_hurried_or_removed(visit):
    south, north = visit("South"), visit("North")
    id = south.sit_down("tienlen", ["me", "open"], deal=SHORT)
    north.join(south, id)
    south.play("3S")
    south.press("Table menu")
    south.confirm("Hurry them")
    expect(north.page.locator(".notices")).to_contain_text("South asked North to hurry.")
    expect(north.page.locator(".near").get_by_role("timer")).to_have_text(re.compile(r"[12]:\d\d"))

    south.confirm("Remove North")
    expect(north.page.locator(".notices")).to_contain_text("The host removed North.")
    assert north.cards(".hand") == []
    expect(north.button("Take back your seat")).to_have_count(0)


def test_a_move_made_by_the_clock_is_told_as_such(visit):
    south = visit("South")
    id = south.sit_down("tienlen", ["me", "open"], turn_seconds=1, deal=hands("3S", "5H"))
    south.post(f"/v1/games/{id}/start")
    expect(south.headline).to_have_text("You win!")
    south.press("Table menu")
    expect(south.sheet).to_contain_text("You ran out of time.")


def test_a_deal_that_moves_the_seats_is_seen_from_ones_own(visit):
    south, north = visit("South", remembers={"pace": 0.2}), visit("North")
    id = south.sit_down("vandtia", ["open", "open", GREEDY, "me", "open"], shuffle_seats=True)
    game = f"/v1/games/{id}"
    north.post(f"{game}/seats", invite=south.get(game)["invite"])
    south.confirm("Start as we are")
    expect(south.button("Done swapping")).to_be_enabled()
    view = south.get(game)
    assert south.cards(".hand") == view["seats"][view["you"]]["hand"]
    expect(south.page.locator(".seat")).to_have_count(3)

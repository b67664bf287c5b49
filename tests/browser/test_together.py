"""Several browsers at one table, and what interrupts them."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.support.api import hands
from tests.support.processes import Server

MARKUP = "<img src=x> مرحبا 東"


def test_two_players_and_a_spectator_share_a_table(visit):
    south, north, spectator = visit("South"), visit(screen=DESKTOP), visit()
    south.sit_down("tienlen", ["me", "open"], deal=hands("3S 8C KD", "5H 9D 10S"))
    invite = south.page.get_by_role("textbox", name="Invite to play").input_value()
    spectator.page.goto(south.page.get_by_role("textbox", name="Link for watching").input_value())
    expect(spectator.page.locator(".lobby")).to_contain_text("You are watching")
    expect(spectator.button("Take a seat")).to_have_count(0)

    north.page.goto(invite)
    north.page.get_by_label("Your name").fill(MARKUP)
    north.check_screen()
    north.press("Take a seat")
    expect(south.page.locator(".far .name")).to_have_text(MARKUP)

    south.play("3S")
    north.play("5H")
    north.page.reload()
    expect(north.page.get_by_role("log")).to_contain_text("You played the 5 of hearts.")
    assert north.cards(".hand") == ["9D", "10S"]
    expect(spectator.page.get_by_role("log")).to_contain_text("played the 5 of hearts.")
    assert spectator.cards("main") == ["5H"]
    spectator.check_screen()

    south.play("KD")
    north.move(north.button("Pass"))
    south.play("8C")
    expect(south.headline).to_have_text("You win!")
    for other in (north, spectator):
        expect(other.headline).to_have_text(re.compile("South.? wins!"))


def test_a_host_sets_up_a_table_and_runs_it(visit):
    south, north = visit("South", screen=DESKTOP), visit("North")
    south.open("new/vandtia")
    south.page.get_by_label("Table for").select_option(label="4 players")
    south.page.get_by_label("Seat 3").select_option(label="A friend")
    south.page.get_by_label("Seat 4").select_option(label="Greedy bot")
    south.page.get_by_label("Time per move").select_option(label="5 minutes")
    south.page.get_by_label("Invisible sevens").check()
    south.page.get_by_label("Public").check()
    south.check_screen()
    south.press("Create and invite")
    south.page.get_by_label("Bot for seat 3").select_option(label="Random")
    expect(south.page.locator(".standings")).to_contain_text("Random bot")
    south.check_screen()

    id = south.page.url.rpartition("/")[2]
    view = south.get(f"/v1/games/{id}")
    assert [seat["bot"] for seat in view["seats"]] == [None, None, "random", "greedy"]
    assert (view["turn_seconds"], view["rules"]["invisible_seven"]) == (300, True)

    north.open()
    north.page.get_by_role("region", name="Public tables").locator(f'[href$="{id}"]').click()
    north.press("Take a seat")
    north.await_turn()
    north.press("Rules")
    expect(north.page.get_by_role("dialog")).to_contain_text("Invisible sevens: on")
    north.press("Close")

    expect(south.page.locator(".far")).to_contain_text("North")
    south.press("Table menu")
    south.check_screen()
    south.press("Replace North")
    south.page.get_by_role("dialog", name="Replace North?").get_by_role("button", name="Replace").click()
    expect(north.page.locator(".bar")).to_contain_text("watching")
    assert north.cards(".hand") == []


def test_a_link_is_copied_without_the_clipboard_api(visit):
    south = visit("South")
    id = south.sit_down("tienlen", ["me", "open"])
    assert south.page.evaluate("navigator.clipboard") is None
    south.press("Copy: Link for watching")
    south.page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    south.page.keyboard.press("ControlOrMeta+V")
    expect(south.page.locator("textarea")).to_have_value(f"{south.url}/#/game/{id}")


def test_a_game_goes_on_after_the_server_restarts(visit, tmp_path):
    with Server(tmp_path) as server:
        south = visit("South", at=server)
        south.sit_down("tienlen", ["me", "bot:greedy"], deal=hands("3S KD", "5H 9D"))
        south.play("3S")
        south.await_turn()
        server.kill()
        expect(south.page.locator(".connection")).to_have_text("Reconnecting…")
        server.start()
        expect(south.page.locator(".connection")).to_have_text("Live")
        south.play("KD")
        expect(south.headline).to_have_text("You win!")
    south.errors = [error for error in south.errors if not error.startswith("Failed to load resource")]


def test_a_phone_that_wakes_resumes_where_it_was(visit):
    south = visit("South")
    south.sit_down("tienlen", ["me", "bot:greedy"], deal=hands("3S KD", "5H 9D"))
    with south.page.expect_request(f"**/stream?after={south.version}"):
        south.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    south.play("3S")
    expect(south.prompt).to_have_text("Your turn: beat the 5 of hearts.")


def test_a_move_made_by_the_clock_is_told_as_such(visit):
    south = visit("South")
    id = south.post(
        "/v1/games", game="tienlen", seats=["me", "open"], turn_seconds=1, deal=hands("3S", "5H")
    )["id"]
    south.open(f"game/{id}")
    south.press("Start with bots")
    expect(south.headline).to_have_text("You win!")
    south.press("Table menu")
    expect(south.page.locator(".history li").nth(-2)).to_have_text("You ran out of time.")


def test_a_wrong_address_and_a_forgotten_token_are_survived(visit):
    south = visit("South")
    south.open("game/nothing")
    expect(south.page.get_by_role("heading", level=2)).to_have_text("This page cannot be opened")
    south.was_refused(404)

    south.post("/v1/players/me/token")
    south.follow("All games")
    expect(south.page.get_by_label("Your name")).to_be_visible()
    south.was_refused(401)

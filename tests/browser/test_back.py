"""What the browser's Back does, and the top bar's."""

from playwright.sync_api import expect

from tests.browser.visitor import GREEDY
from tests.support.api import hands


def back(visitor):
    visitor.page.evaluate("history.back()")


def at_a_table(visit):
    south = visit("South")
    south.open("leaders/tienlen")
    south.page.locator("select").wait_for()
    south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S 8C", "5H 9D"))
    return south


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves_the_table(visit):
    south = at_a_table(visit)
    south.choose("3S")
    south.press("Table menu")
    south.press("End the game")
    for left in (1, 0):
        back(south)
        expect(south.page.locator("dialog")).to_have_count(left)
    expect(south.slot("3S")).to_have_attribute("aria-pressed", "true")
    back(south)
    expect(south.page).to_have_url(f"{south.url}/#/leaders/tienlen")


def test_a_sheet_that_was_closed_by_a_tap_costs_no_step_back(visit):
    south = at_a_table(visit)
    for _ in range(2):
        south.press("Table menu")
        south.press("End the game")
        south.press("Cancel")
        south.press("Close")
    back(south)
    expect(south.page.get_by_role("heading", level=1)).to_have_text("Leaderboards")


def test_the_top_bar_leads_back_through_the_lists_that_led_here_even_after_a_reload(visit):
    south = visit("South")
    south.open()
    south.page.locator(".offers").wait_for()
    south.follow("Leaderboards")
    south.open(f"player/{south.id}")
    south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S 8C", "5H 9D"))
    south.page.reload()
    for route, title in [
        (f"player/{south.id}", "South"),
        ("leaders/tienlen", "Leaderboards"),
        ("", "Cardshed"),
    ]:
        south.follow("Back")
        expect(south.page).to_have_url(f"{south.url}/#/{route}")
        expect(south.page.get_by_role("heading", level=1)).to_contain_text(title)

"""The form that sets up a table."""

import re

import pytest
from playwright.sync_api import expect


def switch(visitor, name):
    return visitor.page.get_by_role("switch", name=re.compile(f"^{name}"))


def created(visitor):
    visitor.press("Create and invite")
    return visitor.get(f"/v1/games/{visitor.page.locator('main[data-game]').get_attribute('data-game')}")


def test_a_rule_that_could_never_apply_is_off_and_the_choices_outlast_going_away(visit):
    south = visit("South")
    page = south.page
    south.open("new/tienlen")
    page.locator("summary").click()
    switch(south, "More instant wins").check()
    page.get_by_label("Time per move").select_option(label="14 days")
    page.get_by_label("Table for").select_option(label="3 players")
    for name in ("Instant wins", "More instant wins"):
        expect(switch(south, name)).to_be_disabled()
        expect(switch(south, name)).not_to_be_checked()
    expect(page.locator("details")).to_contain_text("never apply with “Hand size: The whole deck”")
    south.open()
    page.locator(".offers").wait_for()
    page.go_back()
    view = created(south)
    assert (len(view["seats"]), view["turn_seconds"]) == (3, 14 * 86_400)
    assert not view["rules"]["instant_wins"]


@pytest.mark.long
def test_rules_that_the_server_would_refuse_together_cannot_be_chosen_and_a_reload_keeps_the_rest(visit):
    south = visit("South")
    south.open("new/vandtia")
    south.page.locator("summary").click()
    for name in ("Seven or lower", "Chance at will", "Invisible sevens"):
        switch(south, name).check()
    switch(south, "Taking a chance").uncheck()
    south.page.reload()
    rules = created(south)["rules"]
    assert {name for name, choice in rules.items() if choice is True} == {"invisible_seven", "stacking"}


@pytest.mark.long
def test_the_choices_are_forgotten_by_another_day(visit):
    south = visit("South", fresh=True)
    south.page.clock.install()
    south.open("new/tienlen")
    switch(south, "Public").check()
    south.page.clock.fast_forward(86_400_000)
    south.page.reload()
    expect(switch(south, "Public")).not_to_be_checked()

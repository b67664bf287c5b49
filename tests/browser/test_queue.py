"""Nobody is dealt into a match that they are not looking at."""

import pytest
from playwright.sync_api import expect

# No other test asks for a table of this size, and bots never come.
WISH = {"game": "vandtia", "seats": 7, "bots_after_seconds": None}


def queue(visitor):
    visitor.open()
    id = visitor.post("/v1/matches", **WISH)["id"]
    visitor.watch(id)
    expect(visitor.headline).to_have_text("Looking for players")
    return id


def stop_waiting(visitor):
    visitor.press("Stop waiting")
    expect(visitor.page).to_have_url(f"{visitor.url}/#/")


def when_left(visitor, id):
    """The wait ends with the game, which ends when its only player leaves."""
    return visitor.get(f"/v1/games/{id}", wait=30)["finish_reason"]


@pytest.mark.parametrize(
    "leave",
    [
        pytest.param(lambda south: south.page.go_back(), id="the browser's Back"),
        pytest.param(lambda south: south.follow("Back"), id="the bar's Back", marks=pytest.mark.long),
        pytest.param(stop_waiting, id="the button", marks=pytest.mark.long),
    ],
)
def test_leaving_the_screen_leaves_the_queue(visit, leave):
    id = queue(south := visit("South"))
    leave(south)
    assert when_left(south, id) == "deserted"


@pytest.mark.long
def test_leaving_the_page_leaves_the_queue(visit):
    id = queue(south := visit("South", fresh=True))
    south.page.goto(f"{south.url}/web/icon.svg")
    assert when_left(south, id) == "deserted"


@pytest.mark.long
def test_after_a_reload_the_player_is_still_looking_for_the_same_kind_of_match(visit):
    queue(south := visit("South", fresh=True))
    south.page.reload()
    expect(south.headline).to_have_text("Looking for players")
    expect(south.button("Stop waiting")).to_be_visible()
    [view] = south.get("/v1/players/me/games", status="unfinished")["items"]
    assert (view["game"], len(view["seats"]), view["you"]) == ("vandtia", 7, 0)
    assert south.page.url.endswith(view["id"])
    south.follow("Back")
    assert when_left(south, view["id"]) == "deserted"


@pytest.mark.long
def test_closing_a_sheet_with_back_stays_in_the_queue(visit):
    id = queue(south := visit("South"))
    south.press("Table menu")
    south.page.go_back()
    expect(south.page.get_by_role("dialog")).to_have_count(0)
    assert south.get(f"/v1/games/{id}")["you"] == 0
    stop_waiting(south)
    assert when_left(south, id) == "deserted"

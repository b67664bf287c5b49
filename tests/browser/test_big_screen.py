"""A tournament on the big screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.tournaments import REST, Cup

long = pytest.mark.long
PROJECTOR = {"width": 1920, "height": 1080}
TURN = 11_000
IN_SIGHT = """(names) => names.filter((name) => {
    const [own, list] = [name, name.closest("ol")].map((one) => one.getBoundingClientRect());
    const isLarge = parseFloat(getComputedStyle(name).fontSize) >= 28;
    return isLarge && own.left >= list.left && own.right <= list.right + 1 && own.bottom <= innerHeight;
}).map((name) => name.textContent)"""


@long
@pytest.mark.timeout(300)
@pytest.mark.parametrize("count", [8, 60])
def test_the_big_screen_shows_everyones_table_and_place_at_once_in_large_letters(visit, count):
    south = visit("South", screen=PROJECTOR, remembers={"hurried": [REST]})
    cup = Cup(south, stages=3)
    cup.add_people(names := [f"Player {number}" for number in range(count)])
    south.open(f"screen/{cup.id}?invite={cup.view()['invite']}")
    cup.start()
    cup.start(cut_short=True)
    cup.do("announcements", text="Pizza after this stage")
    expect(south.page.locator("header")).to_contain_text(f"Stage 2 of 3 · Waiting for {count // 4} tables")
    expect(south.page.get_by_role("log")).to_have_text("Pizza after this stage")
    south.page.locator(".qr").wait_for()
    for part in (".seating bdi", ".rank-list li:has(b) bdi"):
        expect(south.page.locator(part)).to_have_count(count)
        assert sorted(south.page.locator(part).evaluate_all(IN_SIGHT)) == sorted(names)
    assert south.page.evaluate("document.documentElement.scrollHeight") == PROJECTOR["height"]


@long
@pytest.mark.timeout(300)
def test_what_does_not_fit_the_big_screen_is_shown_by_turns(visit):
    south = visit("South", screen=PROJECTOR, remembers={"hurried": [TURN]})
    cup = Cup(south)
    cup.add_people(names := [f"Player {number}" for number in range(104)])
    cup.start()
    south.open(f"screen/{cup.id}")
    south.page.wait_for_function(
        f"""(seen) => {{
            for (const name of ({IN_SIGHT})([...document.querySelectorAll(".rank-list bdi")])) seen[name] = true;
            return Object.values(seen).every(Boolean);
        }}""",
        arg=dict.fromkeys(names, False),
    )


@long
def test_the_big_screen_shows_only_the_invite_that_was_chosen_and_only_while_it_works(visit):
    south, north, projector = visit("South"), visit("North"), visit()
    cup = Cup(south, north)
    south.open(f"screen/{cup.id}")
    south.button("Show the invite").wait_for()
    expect(south.page.locator("figure")).to_have_count(0)
    south.press("Show the invite")
    south.page.locator(".qr").wait_for()
    projector.page.goto(south.page.url)
    projector.page.locator(".qr").wait_for()
    cup.remove(north)
    for who in (south, projector):
        expect(who.page.locator("figure")).to_have_count(0)
    south.press("Show the invite")
    south.page.wait_for_url(f"**invite={cup.view()['invite']}")

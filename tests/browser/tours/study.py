from tests.browser.tours.steps import close_sheet, open_sheet, play_a_match
from tests.browser.visitor import GREEDY
from tests.support.deals import whole_deal


def study(south, north, words):
    id = play_a_match(south, north)
    south.open(f"study/{id}")
    south.press(words("page-review-round"))
    south.page.locator(".verdict").wait_for(timeout=120_000)
    yield "study"
    open_sheet(south, words("page-fork"), "dialog select")
    yield "fork"
    close_sheet(south)
    open_sheet(south, words("page-embed-or-save"), "dialog input")
    yield "embed or save"
    with south.page.expect_download() as download:
        south.press(words("page-save"))

    south.page.goto(f"{south.url}/embed/{id}")
    south.page.locator(".study").wait_for()
    yield "an embedded replay"
    open_sheet(south, words("page-what-to-show"))
    yield "its choices"
    live = south.post(
        "/v1/games", game="vandtia", seats=["me", "open", GREEDY], deal=whole_deal("vandtia", 3)
    )
    south.page.goto(f"{south.url}/embed/{live['id']}")
    south.page.locator(".standings").wait_for()
    yield "an embedded table that waits"
    north.post(f"/v1/games/{live['id']}/seats", invite=live["invite"])
    south.page.locator(".felt").wait_for()
    yield "an embedded table"
    south.page.goto(f"{south.url}/embed/0123abcd")
    south.problem.wait_for()
    yield "an embedded game that is gone"

    page = download.value.path()
    south.page.goto(page.rename(page.with_suffix(".html")).as_uri())
    south.page.locator(".study").wait_for()
    yield "a saved page"

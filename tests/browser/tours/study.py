from tests.browser.tours.steps import open_sheet, play_a_match


def study(south, north, words):
    south.open(f"study/{play_a_match(south, north)}")
    south.press(words("page-review-round"))
    south.page.locator(".verdict").wait_for(timeout=120_000)
    yield "study"
    open_sheet(south, words("page-fork"), "dialog select")
    yield "fork"

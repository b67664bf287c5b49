from datetime import UTC, datetime, timedelta

from tests.browser.tournaments import Cup
from tests.browser.tours.steps import LONG_NAME, close_sheet, open_sheet, play_out


def tournament(south, north, words):
    page = south.page
    south.open("organise/tournament")
    page.locator(".organise").wait_for()
    yield "setting one up"
    for fold in page.locator(".folds > details > summary").all():
        fold.click()
    yield "all its choices"

    other = Cup(north, north, name=LONG_NAME, starts_at=(datetime.now(UTC) + timedelta(days=3)).isoformat())
    other.show(south)
    page.locator(".now .quiet").wait_for()
    yield "without the invite"
    other.show(south, f"?invite={other.view()['invite']}")
    south.button(words("page-tournament-enter")).wait_for()
    yield "with the invite"

    cup = Cup(south, south, north, name=LONG_NAME, stages=2)
    cup.show(south)
    page.locator(".qr").wait_for()
    yield "gathering"
    for label in ("page-tournament-add-bot", "page-tournament-announce"):
        open_sheet(south, words(label), "dialog :is(.field, form)")
        yield label
        close_sheet(south)
    open_sheet(south, words("page-remove", name=LONG_NAME))
    yield "removing someone"
    close_sheet(south)
    south.open(f"screen/{cup.id}?invite={cup.view()['invite']}")
    page.locator(".big-screen .qr").wait_for()
    yield "the big screen before the start"

    cup.show(south)
    cup.start()
    game = cup.await_at_table(south)
    cup.do("announcements", text="There is pizza after this stage, so do not go far. " * 5)
    page.locator(".announced").wait_for()
    yield "an announcement at the table"
    cup.do("announcements", text="W" * 280)
    south.open("code/away")
    page.locator(".own-table").wait_for()
    page.get_by_text("W" * 280).wait_for()
    yield "away from the table"
    cup.show(south)
    page.locator(".seating li").wait_for()
    yield "the standings in mid-game"
    open_sheet(south, words("page-tournament-share"), ".qr")
    yield "its links"
    close_sheet(south)

    play_out(f"/v1/games/{game}", south, north)
    south.button(words("page-tournament-start", first="false")).wait_for()
    page.locator(".seating b").first.wait_for()
    yield "between stages"
    south.open(f"screen/{cup.id}?invite={cup.view()['invite']}")
    page.locator(".big-screen .seating li").wait_for()
    page.locator(".qr").wait_for()
    yield "the big screen between stages"
    south.watch(game)
    page.locator(".table-end:not(:empty)").wait_for()
    yield "a table that is over"
    cup.do("close")
    cup.show(south)
    page.locator(".connection.ended").wait_for()
    yield "the final standings"

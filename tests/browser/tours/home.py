from tests.browser.tours.steps import LONG_NAME, close_sheet, open_sheet, play_a_match
from tests.browser.visitor import GREEDY
from tests.support.api import hands

DAY = 86_400


def slow_game(leader, friend, seconds):
    """It is the leader's turn."""
    deal = hands("3S 5S 7S", "4H 6H 8H")
    view = leader.post("/v1/games", game="tienlen", seats=["me", "open"], deal=deal, turn_seconds=seconds)
    friend.post(f"/v1/games/{view['id']}/seats", invite=view["invite"])
    return view["id"]


def first_page(south, north, words):
    north.post("/v1/games", game="vandtia", seats=["me", "open", "open"], public=True)
    south.post("/v1/games", game="tienlen", seats=["me", GREEDY, GREEDY, GREEDY], rounds=3)
    south.open()
    south.page.locator(".listing").nth(1).wait_for()
    yield "first page"
    open_sheet(south, words("page-end"))
    yield "ending a practice game"
    south.open("games/mine")
    south.page.locator(".entries li").wait_for()
    yield "all your games"
    for seconds in (14 * DAY - 3_600, DAY + 3_000):
        slow_game(south, north, seconds)
    south.post("/v1/clubs", name=LONG_NAME)
    for organiser in (south, north):
        organiser.post("/v1/tournaments", name=LONG_NAME, game="tienlen", public=True)
    south.open()
    south.page.locator(".listing").nth(3).wait_for()
    south.page.locator(".listing header button").first.click()
    yield "a full first page"
    south.open("games/tournaments")
    south.page.locator(".narrow .entries li").wait_for()
    yield "all your tournaments"
    south.open()
    open_sheet(south, words("page-language"))
    yield "language"
    close_sheet(south)
    for game in ("tienlen", "vandtia"):
        south.open(f"new/{game}")
        south.page.get_by_text(
            words(f"{game}-style-{'southern' if game == 'tienlen' else 'shithead'}")
        ).first.click()
        south.page.locator("summary").click()
        south.page.get_by_label(words("page-table-for")).select_option(index=0)
        south.page.get_by_label(words("page-clock")).select_option(index=11)
        yield f"set-up of {game}"
        open_sheet(south, words("page-rules"), ".house")
        yield f"rules of {game}"


def afterwards(south, north, words):
    play_a_match(south, north)
    south.open(f"player/{south.id}")
    south.page.locator(".chart").wait_for()
    south.button(words("page-sign-out")).wait_for()
    yield "profile"
    open_sheet(south, words("page-other-device"), ".qr")
    yield "code for another device"
    south.open("leaders/tienlen")
    south.page.locator("select").select_option(index=1)
    south.page.locator(".entries li").first.wait_for()
    yield "leaderboard"
    south.watch(south.post("/v1/matches", game="vandtia", seats=7, bots_after_seconds=600)["id"])
    yield "waiting for a match"
    south.press(words("page-stop-waiting"))
    south.page.locator(".offers").wait_for()
    south.open("code/7KQ4M2XD9HRT")
    south.page.locator("form").wait_for()
    yield "signing in"
    south.open("game/nothing")
    south.problem.wait_for()
    yield "a wrong address"
    south.post("/v1/players/me/token")
    south.open()
    open_sheet(south, words("page-sign-in"))
    yield "name"

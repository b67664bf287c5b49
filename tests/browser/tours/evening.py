from tests.browser.tours.steps import LONG_NAME, close_sheet, open_sheet, play_a_match, play_out
from tests.browser.visitor import GREEDY
from tests.support.api import hands


def evening(south, north, words):
    for part in (_among_friends, _coming_and_going, _matches):
        yield from part(south, north, words)


def _among_friends(south, north, words):
    deal = hands("3S 2H", "4S 4C 4D 4H 9C", "5S 2D")
    id = south.sit_down("tienlen", ["me", "open", GREEDY], rounds=2, deal=deal, rules={"penalties": True})
    yield "waiting for a friend"
    open_sheet(south, words("page-invite"), ".qr")
    yield "invite"
    close_sheet(south)
    open_sheet(south, words("page-seat-bot", number=2), "dialog .field")
    yield "seating a bot"
    close_sheet(south)
    game = f"/v1/games/{id}"
    north.post(f"{game}/seats", invite=south.get(game)["invite"])
    north.post(f"{game}/chat", text="Are we playing with penalties? " * 4)
    south.await_turn()
    open_sheet(south, words("page-chat-button", unread=1))
    yield "chat"
    close_sheet(south)
    play_out(game, south, north)
    south.headline.wait_for()
    yield "between rounds"
    open_sheet(south, words("page-remove", name=LONG_NAME))
    yield "a question"
    close_sheet(south)
    north.delete(f"{game}/seats/1")
    south.post(f"{game}/close")
    south.button(words("page-rematch")).wait_for()
    yield "the end"


def _coming_and_going(south, north, words):
    deal, slow = hands("3S 4S", "5S", "6S", "7S"), 3 * 86_400
    view = north.post(
        "/v1/games", game="tienlen", seats=["me", *[GREEDY] * 3], rounds=3, deal=deal, turn_seconds=slow
    )
    game = f"/v1/games/{view['id']}"
    south.open(f"game/{view['id']}?invite={view['invite']}")
    south.page.locator(".joining .quiet").wait_for()
    yield "a latecomer at a full table"
    north.delete(f"{game}/seats/1")
    south.press(words("page-reserve"))
    south.button(words("page-cancel-reservation")).wait_for()
    yield "a seat is reserved"
    play_out(game, north)
    north.delete(f"{game}/seats/0")
    south.button(words("page-start-without")).wait_for()
    yield "a new host, a leaver and an open seat"
    north.post(f"{game}/seats")
    south.post(f"{game}/start")
    south.page.locator(".near").wait_for()
    open_sheet(south, words("page-menu"))
    yield "the host's menu"
    south.press(words("page-free-bots-seat"))
    yield "freeing a bot's seat"
    close_sheet(south)
    south.press(words("page-leave"))
    yield "the warning before leaving"
    south.page.locator(".danger").click()
    south.button(words("page-return")).wait_for()
    yield "coming back or reserving"
    north.post(f"{game}/close")
    south.sit_down("tienlen", ["me", "open", "open", GREEDY], turn_seconds=slow)
    yield "a slow table that waits"


def _matches(south, north, words):
    id = south.post("/v1/matches", game="vandtia", seats=8, bots_after_seconds=3_000)["id"]
    south.watch(id)
    yield "looking for players"
    south.press(words("page-stop-waiting"))
    south.get(f"/v1/games/{id}", wait=30)

    south.watch(id := play_a_match(south, north))
    north.post(f"/v1/games/{id}/rematch")
    south.button(words("page-join-rematch")).wait_for()
    south.page.locator(".rating-change").wait_for()
    yield "after a match"
    gone = south.http.get(f"/v1/games/{'0' * 24}").json()
    south.page.route(f"**/v1/games/{id}", lambda route: route.fulfill(status=404, json=gone))
    south.page.reload()
    south.page.get_by_text(words("page-only-result")).wait_for()
    yield "the result of a deleted game"

    [id] = {each.post("/v1/matches", game="tienlen", seats=2)["id"] for each in (south, north)}
    for each in (south, north):
        each.delete(f"/v1/games/{id}/seats/{each.get(f'/v1/games/{id}')['you']}")
    south.get(f"/v1/players/me/results/{id}", wait=30)
    south.watch(id)
    south.page.locator(".rating-change").wait_for()
    yield "a forfeit"

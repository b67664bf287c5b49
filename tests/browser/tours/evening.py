from tests.browser.tours.steps import LONG_NAME, close_sheet, open_sheet, play_out
from tests.browser.visitor import GREEDY
from tests.support.api import hands


def evening(south, north, words):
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

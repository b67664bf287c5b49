"""A walk through every screen of the page. It knows no word of it, so it works in any language."""

from functools import partial

from cardshed.service.words import say
from tests.browser.visitor import GREEDY
from tests.support.api import hands

LONG_NAME = "W" * 40
RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]


def layers(stock="", **cards):
    """A preset deal of Vändtia."""
    return {layer: [text.split() for text in seats] for layer, seats in cards.items()} | {
        "stock": stock.split()
    }


def tour(south, north, language):
    """Yields the name of each screen while `south`, who has a name, is looking at it. `north` is a friend."""
    for part in (first_page, tien_len, vandtia, evening, afterwards):
        yield from part(south, north, partial(_words, language))


def _words(language, id, **params):
    return say(id, language, **params)


def _sheet(south, name, ready="dialog"):
    south.press(name)
    south.page.locator(ready).last.wait_for()


def _close(south):
    south.page.keyboard.press("Escape")


def first_page(south, north, words):
    north.post("/v1/games", game="vandtia", seats=["me", "open", "open"], public=True)
    south.post("/v1/games", game="tienlen", seats=["me", GREEDY, GREEDY, GREEDY], rounds=3)
    south.open()
    south.page.locator(".listing").nth(1).wait_for()
    yield "first page"
    _sheet(south, words("page-language"))
    yield "language"
    _close(south)
    for game in ("tienlen", "vandtia"):
        south.open(f"new/{game}")
        south.page.get_by_text(
            words(f"{game}-style-{'southern' if game == 'tienlen' else 'shithead'}")
        ).first.click()
        south.page.locator("summary").click()
        yield f"set-up of {game}"
        _sheet(south, words("page-rules"), ".house")
        yield f"rules of {game}"


def tien_len(south, north, words):
    south.sit_down("tienlen", ["me", GREEDY, GREEDY, GREEDY], rounds=3, hints=True, turn_seconds=600)
    south.await_turn()
    yield "Tiến Lên for four"
    mine, theirs = (" ".join(rank + suit for rank in RANKS for suit in suits) for suits in ("SC", "DH"))
    south.sit_down("tienlen", ["me", GREEDY], rounds=3, hints=True, deal=hands(mine, theirs))
    yield "Tiến Lên with 26 cards"
    south.choose("3S 9C")
    south.press(words("page-play"))
    south.page.locator(".refusal").wait_for()
    yield "a long refusal"
    _sheet(south, words("page-menu"))
    yield "menu"


def vandtia(south, north, words):
    many = " ".join(rank + suit for rank in RANKS for suit in "SC").replace("3S 3C", "3S")
    deal = layers(
        hands=[many, "3D 5H", *(f"{rank}H" for rank in RANKS[3:9])],
        face_up=[" ".join(f"{rank}{suit}" for rank in RANKS[start : start + 4]) for suit, start in PILES],
        face_down=["2S", "2D", "2D", "2H", "2H", "AH", "AH", "AS"],
        stock="4H 4H",
    )
    settings = {"rounds": 3, "hints": True, "turn_seconds": 600}
    south.sit_down("vandtia", ["me", *[GREEDY] * 7], rules={"deal_size": 4}, deal=deal, **settings)
    south.choose("KS")
    yield "Vändtia for eight, swapping"
    south.move(south.button(words("page-vandtia-done-swapping")))
    yield "Vändtia for eight, stacking"
    _sheet(south, words("page-vandtia-stack"))
    yield "where to stack"
    _close(south)
    south.move(south.button(words("page-vandtia-done-stacking")))
    south.await_turn()
    yield "Vändtia for eight, playing"
    south.choose("KS")
    south.press(words("page-play"))
    south.page.locator(".refusal").wait_for()
    yield "Vändtia for eight, refused"

    deal = layers(
        hands=["3S 4C", "KS KC 5D"],
        face_up=["AS AC 9D", "5S 6S 7S"],
        face_down=["6D 7D", "7H 8H"],
        stock="4D",
    )
    south.sit_down("vandtia", ["me", GREEDY], deal=deal, rules={"stacking": False}, **settings)
    south.move(south.button(words("page-vandtia-done-swapping")))
    south.await_turn()
    yield "Vändtia for two"
    last_cards(south, words)
    yield "Vändtia's face-up cards"


def last_cards(south, words):
    """Plays on until the hand is empty and the face-up cards are in play."""
    deal = layers(hands=["3S", "KS KC 5D"], face_up=["AS 9C 9D", "5S 6S 7S"], face_down=["6D 7D 8D", "7H"])
    south.sit_down("vandtia", ["me", GREEDY], deal=deal, rules={"stacking": False})
    south.move(south.button(words("page-vandtia-done-swapping")))
    south.await_turn()
    south.choose("3S")
    south.move(south.button(words("page-play")))
    south.await_turn()


PILES = [("D", 0), ("D", 4), ("D", 8), ("D", 4), ("D", 8), ("S", 0), ("C", 0), ("C", 4)]


def evening(south, north, words):
    deal = hands("3S 2H", "4S 4C 4D 4H 9C", "5S 2D")
    id = south.sit_down("tienlen", ["me", "open", GREEDY], rounds=2, deal=deal, rules={"penalties": True})
    yield "waiting for a friend"
    _sheet(south, words("page-invite"), ".qr")
    yield "invite"
    _close(south)
    _sheet(south, words("page-seat-bot", number=2), "dialog .field")
    yield "seating a bot"
    _close(south)
    game = f"/v1/games/{id}"
    north.post(f"{game}/seats", invite=south.get(game)["invite"])
    north.post(f"{game}/chat", text="Are we playing with penalties? " * 4)
    south.await_turn()
    _sheet(south, words("page-chat-button", unread=1))
    yield "chat"
    _close(south)
    _play_out(game, south, north)
    south.headline.wait_for()
    yield "between rounds"
    _sheet(south, words("page-remove", name=LONG_NAME))
    yield "a question"
    _close(south)
    north.delete(f"{game}/seats/1")
    south.post(f"{game}/close")
    south.button(words("page-rematch")).wait_for()
    yield "the end"
    south.follow(words("page-study"))
    south.press(words("page-review-round"))
    south.page.locator(".verdict").wait_for(timeout=120_000)
    yield "study"
    _sheet(south, words("page-fork"), "dialog select")
    yield "fork"


def _play_out(game, *people):
    """Each makes their first listed move until the round is over."""
    while people[0].get(game)["status"] == "playing":
        for person in people:
            if (view := person.get(game))["status"] == "playing" and view["moves"]:
                person.post(f"{game}/moves", **view["moves"][0])


def play_a_match(player, opponent):
    """A match's bots take their time, so two people play it."""
    [id] = {each.post("/v1/matches", game="tienlen", seats=2)["id"] for each in (player, opponent)}
    _play_out(f"/v1/games/{id}", player, opponent)
    player.get(f"/v1/players/me/results/{id}", wait=30)
    return id


def afterwards(south, north, words):
    play_a_match(south, north)
    south.open(f"player/{south.id}")
    south.page.locator(".chart").wait_for()
    south.button(words("page-sign-out")).wait_for()
    yield "profile"
    _sheet(south, words("page-other-device"), ".qr")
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
    _sheet(south, words("page-sign-in"))
    yield "name"

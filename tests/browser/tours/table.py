from tests.browser.tours.steps import close_sheet, layers, open_sheet
from tests.browser.visitor import GREEDY
from tests.support.api import hands

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
PILES = [("D", 0), ("D", 4), ("D", 8), ("D", 4), ("D", 8), ("S", 0), ("C", 0), ("C", 4)]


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
    open_sheet(south, words("page-menu"))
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
    open_sheet(south, words("page-vandtia-stack"))
    yield "where to stack"
    close_sheet(south)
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

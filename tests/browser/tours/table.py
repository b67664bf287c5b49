from tests.browser.tours.steps import close_sheet, layers, open_sheet
from tests.browser.visitor import GREEDY
from tests.support.api import hands
from tests.support.deals import whole_deal

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
PILES = [("D", 0), ("D", 4), ("D", 8), ("D", 4), ("D", 8), ("S", 0), ("C", 0), ("C", 4)]
HALVES = hands(*(" ".join(rank + suit for rank in RANKS for suit in suits) for suits in ("SC", "DH")))
LONG_TALK = "Are we playing with penalties? " * 6
# A notice would be gone before it has been seen at every size.
KEEP_NOTICES = """() => {
    const later = setTimeout;
    setTimeout = (action, delay, ...rest) => later(action, delay === 4500 ? 600_000 : delay, ...rest);
}"""


def tien_len(south, north, words):
    south.sit_down("tienlen", ["me", GREEDY, GREEDY, GREEDY], rounds=3, hints=True, turn_seconds=600)
    south.await_turn()
    yield "Tiến Lên for four"
    south.sit_down("tienlen", ["me", GREEDY], rounds=3, hints=True, deal=HALVES)
    yield "Tiến Lên with 26 cards"
    south.choose("3S 9C")
    south.press(words("page-play"))
    south.page.locator(".refusal").wait_for()
    yield "a long refusal"
    open_sheet(south, words("page-menu"))
    yield "menu"

    deal = hands("7S 7C 8S 8C 9S 9C 10S 10C 4D", "3S 2H 5D", "2S 6C", "3D 4H")
    south.sit_down("tienlen", ["me", GREEDY, GREEDY, GREEDY], style="count_cards", rounds=3, deal=deal)
    south.move(south.button(words("page-tienlen-pass")))
    south.await_turn()
    yield "asked to chop after a pass"
    open_sheet(south, words("page-rules"), "dialog .examples")
    yield "the rules of Tiến Lên"


def fullest_deal():
    """Eight seats of Vändtia with four cards to a layer, and nearly all ranks twice in the first hand."""
    many = " ".join(rank + suit for rank in RANKS for suit in "SC").replace("3S 3C", "3S")
    return layers(
        hands=[many, "3D 5H", *(f"{rank}H" for rank in RANKS[3:9])],
        face_up=[" ".join(f"{rank}{suit}" for rank in RANKS[start : start + 4]) for suit, start in PILES],
        face_down=["2S", "2D", "2D", "2H", "2H", "AH", "AH", "AS"],
        stock="4H 4H",
    )


def vandtia(south, north, words):
    settings = {"rounds": 3, "hints": True, "turn_seconds": 600}
    south.sit_down("vandtia", ["me", *[GREEDY] * 7], rules={"deal_size": 4}, deal=fullest_deal(), **settings)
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

    deal = layers(hands=["4S KS KC 9D", "7S 7C QS"], face_up=["AS", "5S"], stock="QD QC JD JC 9S 9C")
    rules = {"stacking": False, "seven_or_lower": True}
    south.sit_down("vandtia", ["me", GREEDY], deal=deal, rules=rules, **settings)
    south.move(south.button(words("page-vandtia-done-swapping")))
    south.await_turn()
    south.choose("4S")
    south.move(south.button(words("page-play")))
    south.button(words("page-vandtia-chance")).wait_for()
    yield "stopped by a house rule"
    open_sheet(south, words("page-rules"), "dialog .examples")
    yield "the rules of Vändtia"


def company(south, north, words):
    """The table with people at it, who talk, leave and watch."""
    settings = {"rounds": 3, "hints": True, "turn_seconds": 600}
    seats = ["me", "open", "open", *[GREEDY] * 3, "bot:random", "bot:random"]
    id = south.sit_down("vandtia", seats, rules={"deal_size": 4}, deal=fullest_deal(), **settings)
    game, east = f"/v1/games/{id}", guest(south, "East")
    south.page.evaluate(KEEP_NOTICES)
    invite = south.get(game)["invite"]
    north.post(f"{game}/seats", invite=invite)
    east("POST", f"{game}/seats", json={"invite": invite})
    south.page.locator(".far .clock").first.wait_for()
    yield "long names and clocks"
    north.post(f"{game}/moves", type="ready")
    east("DELETE", f"{game}/seats/2")
    south.page.locator(".notices span").wait_for()
    yield "a stand-in, and a notice"
    south.move(south.button(words("page-vandtia-done-swapping")))
    south.await_turn()
    north.post(f"{game}/moves", type="stack", card="3D", seat=0, position=0)
    south.post(f"{game}/moves", type="stack", card="7S", seat=1, position=0)
    south.page.locator(".far .place .count").first.wait_for()
    north.post(f"{game}/chat", text=LONG_TALK)
    south.page.locator('.notices [role="status"] span').wait_for()
    yield "stacked piles, and talk"

    deal = whole_deal("tienlen", 2)
    theirs = north.post("/v1/games", game="tienlen", seats=["me", GREEDY], deal=deal, **settings)["id"]
    south.watch(theirs)
    yield "watching"


def guest(south, name):
    """Someone with no browser. Returns what sends their requests."""
    headers = {"Authorization": f"Bearer {south.post('/v1/players', name=name)['token']}"}
    return lambda *request, **body: south.http.request(*request, headers=headers, **body).raise_for_status()


def last_cards(south, words):
    """Plays on until the hand is empty and the face-up cards are in play."""
    deal = layers(hands=["3S", "KS KC 5D"], face_up=["AS 9C 9D", "5S 6S 7S"], face_down=["6D 7D 8D", "7H"])
    south.sit_down("vandtia", ["me", GREEDY], deal=deal, rules={"stacking": False})
    south.move(south.button(words("page-vandtia-done-swapping")))
    south.await_turn()
    south.choose("3S")
    south.move(south.button(words("page-play")))
    south.await_turn()

"""What the table says is so, and saying it moves no card."""

import pytest
from playwright.sync_api import expect

from cardshed.service.words import LANGUAGES, say
from tests.browser.test_screens import SIZES
from tests.browser.tours.steps import LONG_NAME, layers
from tests.browser.tours.table import HALVES, KEEP_NOTICES, LONG_TALK, fullest_deal, guest
from tests.browser.visitor import GREEDY
from tests.support.api import hands

SLOTS = """() => [...document.querySelectorAll(".near .slot")].map((slot) => {
    const {x, y} = slot.getBoundingClientRect();
    return [Math.round(x), Math.round(y)];
})"""
BANNER = """(text) => {
    const banner = Object.assign(document.createElement("aside"), {className: "banner", textContent: text});
    document.querySelector(".bar").before(banner);
}"""
FULLEST = {
    "tienlen": {"seats": ["me", "open"], "deal": HALVES},
    "vandtia": {"seats": ["me", "open", *[GREEDY] * 6], "deal": fullest_deal(), "rules": {"deal_size": 4}},
}


def messages(south, game, north, language):
    """Brings up each kind of message in turn, and yields its name while it shows."""
    page, held = south.page, []
    yield "a tip"
    south.choose("KS")
    yield "a choice"
    refusal = {"code": "illegal_move", "detail": LONG_TALK}
    page.route("**/moves", lambda route: route.fulfill(status=422, json=refusal))
    page.locator(".actions .primary").last.click()
    page.locator(".refusal").wait_for()
    yield "a refusal"
    page.route("**/hints/*", lambda route: held.append(route))
    with page.expect_request("**/hints/*"):
        south.press(say("page-hint", language))
    expect(south.prompt).to_have_text(say("page-thinking", language))
    yield "waiting for a hint"
    best = {"move": {"type": "play", "cards": south.cards(".hand")}, "expected_points": 1}
    held[0].fulfill(json={"status": "done", "version": 1, "moves": [best]})
    expect(south.prompt).to_contain_text("♠")
    yield "a hint"
    north("POST", f"{game}/chat", json={"text": LONG_TALK})
    page.locator('.notices [role="status"] span').wait_for()
    yield "talk"
    north("DELETE", f"{game}/seats/1")
    page.locator(".notices [aria-hidden] span").wait_for()
    yield "news"
    page.route("**/stream*", lambda route: route.abort())
    page.evaluate("dispatchEvent(new Event('online'))")
    page.locator(".prompt.warning").wait_for()
    yield "a warning"
    page.evaluate(BANNER, LONG_TALK)
    yield "a banner"


@pytest.mark.parametrize(
    ("name", "language", "sizes"),
    [
        ("tienlen", "en", SIZES[:2]),
        *(pytest.param(name, each, SIZES, marks=pytest.mark.long) for name in FULLEST for each in LANGUAGES),
    ],
)
def test_no_message_moves_the_hand(visit, name, language, sizes):
    south = visit("South", locale=language)
    game, north = (
        f"/v1/games/{south.sit_down(name, **FULLEST[name], rounds=3, hints=True)}",
        guest(south, LONG_NAME),
    )
    south.page.evaluate(KEEP_NOTICES)
    north("POST", f"{game}/seats", json={"invite": south.get(game)["invite"]})
    south.await_turn()
    first = {}
    for message in messages(south, game, north, language):
        for width, height in sizes:
            south.page.set_viewport_size({"width": width, "height": height})
            slots = south.page.evaluate(SLOTS)
            assert len(slots) > 12
            assert slots == first.setdefault(width, slots), (message, width)


def test_the_tip_asks_for_a_bomb_where_one_card_will_not_do(visit):
    south, bomb = visit("South"), "5S 5C 5D 5H"
    for mine, prompt, tip in [
        (f"{bomb} 9C", "chop with a bomb", "Only a bomb will do"),
        (f"{bomb} 2H", "beat the card", "Play higher in 2s, or tap a whole bomb"),
        ("9C 2H", "beat the card", "Tap one bright card"),
        ("9C 2S", "You cannot beat that", "You need higher 2s, or a strong enough bomb"),
    ]:
        south.sit_down("tienlen", ["me", GREEDY], deal=hands(f"3S {mine}", "2C 2D"))
        south.play("3S")
        expect(south.prompt).to_contain_text(prompt)
        expect(south.page.locator(".tip")).to_contain_text(tip)


def after_two_plays(south, mine, theirs, **rules):
    """South opens with a 4, and the bot answers with its lowest ordinary card that fits, else a special one."""
    deal = layers(hands=[f"4S {mine}", theirs])
    south.sit_down("vandtia", ["me", GREEDY], deal=deal, rules={"stacking": False, **rules})
    south.move(south.button("Done swapping"))
    south.play("4S")


@pytest.mark.parametrize(
    ("mine", "theirs", "rule"),
    [
        ("10S", "KS KC AS", "no_special_finish"),
        ("AS", "KS KC AC", "no_special_finish"),
        ("9S AS", "7S KC", "seven_or_lower"),
    ],
)
def test_nothing_fits_names_the_house_rule_that_is_the_cause(visit, mine, theirs, rule):
    south = visit("South")
    after_two_plays(south, mine, theirs, no_special_finish=True, seven_or_lower=True)
    title = say(f"vandtia-option-{rule}", "en")
    expect(south.prompt).to_have_text(f"Nothing fits under the house rule “{title}”: pick up.")
    expect(south.page.locator(".tip")).to_have_text(say(f"vandtia-option-{rule}-summary", "en"))


def test_an_invisible_card_is_blamed_only_while_it_lies_on_top(visit):
    south = visit("South")
    deal = layers(hands=["4S 6S 6C", "KS KC AS", "5S 5C"])
    rules = {"stacking": False, "invisible_five": True, "no_special_finish": True}
    south.sit_down("vandtia", ["me", GREEDY, GREEDY], deal=deal, rules=rules)
    south.move(south.button("Done swapping"))
    south.play("4S")
    expect(south.prompt).to_contain_text("“Invisible fives”")
    after_two_plays(south, "6S 6C", "KS KC AS", **rules)
    expect(south.prompt).to_have_text("Nothing fits: pick up the pile.")


def test_a_prompt_asks_only_for_what_can_be_done(visit):
    south = visit("South")
    after_two_plays(south, "2S 6C", "KS KC AS")
    expect(south.prompt).to_have_text("Your turn: only a special card fits.")

    south.sit_down("vandtia", ["me", GREEDY], deal=layers(hands=["4S 9C", "KS"], face_up=["", "9D"]))
    expect(south.prompt).to_have_text("You cannot swap any more.")
    south.move(south.button("Done swapping"))
    expect(south.page.locator(".tip")).to_contain_text(
        "Give low cards away."
    )  # there is no stock to draw from
    south.choose("4S")
    expect(south.prompt).to_have_text("That card matches no pile.")
    south.choose("9C")
    south.move(south.button("Stack"))
    expect(south.page.locator(".tip")).to_contain_text("Press Done stacking")


def test_a_stand_in_is_named_in_full_on_the_narrowest_plate(visit):
    south = visit("South")
    game, east = f"/v1/games/{south.sit_down('vandtia', **FULLEST['vandtia'])}", guest(south, "East")
    east("POST", f"{game}/seats", json={"invite": south.get(game)["invite"]})
    east("DELETE", f"{game}/seats/1")
    expect(south.page.locator(".far .name").first).to_have_text("Bot for East")
    south.move(south.button("Done swapping"))
    south.await_turn()  # stacking begins only when every bot is ready
    south.post(f"{game}/moves?wait=30", type="stack", card="7S", seat=1, position=0)
    south.page.locator(".far .place .count").first.wait_for()
    assert south.layout_faults() == []

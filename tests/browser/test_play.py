"""One person against bots, by clicking."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.support.api import hands

GREEDY = "bot:greedy"


def layers(**cards):
    return {layer: [text.split() for text in seats] for layer, seats in cards.items()}


def test_a_name_and_one_click_start_a_game_over_plain_http(visit):
    south = visit()
    south.open()
    assert south.page.evaluate("[isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
    south.page.get_by_label("Your name").fill("South")
    loaded = south.page.evaluate(
        "performance.getEntriesByType('resource').map((file) => file.decodedBodySize)"
    )
    assert 0 < sum(loaded) < 200_000
    south.check_screen()
    south.page.get_by_role("region", name="Tiến Lên").get_by_role("button", name="Play now").click()

    south.await_turn()
    assert len(south.cards(".hand")) == 13
    assert south.cards(".far") == []
    expect(south.page.locator(".near .name")).to_have_text("South")
    south.press("Rules")
    expect(south.page.get_by_role("dialog")).to_contain_text("Bombs")
    south.check_screen()
    south.press("Close")

    south.follow("Back")
    expect(south.page.get_by_role("region", name="Your games")).to_contain_text("Your turn")


def test_a_round_of_tien_len_and_on_to_the_next(visit):
    south = visit("South")
    south.sit_down("tienlen", ["me", GREEDY], rounds=2, deal=hands("3S 3C 5D 9H KS KH", "4S 4C AS 2H 7D"))
    expect(south.prompt).to_have_text("Your turn: open with the 3 of spades.")
    assert south.cards(".slot.playable") == ["3S", "3C"]

    south.choose("9H")
    south.press("Play")
    expect(south.prompt).to_contain_text("must include 3♠")
    south.was_refused(422)
    south.check_screen()
    south.slot("9H").click()

    south.play("3S 3C")
    expect(south.prompt).to_have_text("Your turn: beat a pair of 4s.")
    south.play("KS KH")
    south.play("9H")
    expect(south.prompt).to_have_text("You cannot beat the ace of spades.")
    south.move(south.button("Pass"))
    expect(south.prompt).to_have_text("You cannot beat the 7 of diamonds.")
    south.move(south.button("Pass"))

    expect(south.headline).to_have_text(re.compile("Greedy bot.? wins round 1"))
    expect(south.page.locator(".standings li")).to_have_text([re.compile(r"1st · \+1"), re.compile("2nd")])
    south.check_screen()
    south.press("Next round")
    expect(south.page.locator(".hand .slot")).to_have_count(26)
    south.check_screen()


def test_a_round_of_vandtia_with_every_kind_of_move(visit):
    south = visit("South", has_touch=True)
    deal = layers(hands=["3S 9C 10S", "AS AC KD"], face_up=["4S 9D", "QS"], face_down=["AH", "2S"]) | {
        "stock": ["4C", "4D", "KH", "5H"]
    }
    south.sit_down("vandtia", ["me", GREEDY], deal=deal)

    south.slot("10S").tap()
    south.move(south.button("Swap for the 4 of spades"))
    assert south.cards(".near .places") == ["10S", "9D"]
    south.move(south.button("Done swapping"))
    south.move(south.button("Stack on the 9 of diamonds (You)"))
    assert south.cards(".hand") == ["3S", "4S", "4C"]
    south.check_screen()
    south.move(south.button("Done stacking"))

    south.play("3S")
    expect(south.prompt).to_have_text("Nothing fits: take a chance or pick up.")
    south.move(south.button("Chance"))
    expect(south.page.locator(".hand .slot")).to_have_count(6)
    south.play("KD")
    expect(south.prompt).to_have_text("Nothing fits: pick up the pile.")
    south.move(south.button("Pick up"))
    south.play("AS AC")
    expect(south.headline).to_have_text(re.compile("Greedy bot.? wins!"))


def test_table_cards_are_played_and_flipped_where_they_lie(visit):
    south = visit("South")
    deal = layers(hands=["3S", "KS KC 4D 4H QD"], face_up=["AS AC", "5S"], face_down=["6D 10H", "7S"])
    south.sit_down("vandtia", ["me", GREEDY], deal=deal, rules={"stacking": False})
    south.move(south.button("Done swapping"))
    south.play("3S")
    expect(south.prompt).to_have_text("Your turn: play a face-up card.")
    south.play("AS AC")
    south.move(south.button("Flip card 2"))
    expect(south.page.locator(".heap.burned")).to_contain_text("Burned 1")
    south.check_screen()
    south.move(south.button("Flip card 1"))
    expect(south.headline).to_have_text("You win!")

    south.press("Play again")
    expect(south.page.locator(".hand .slot")).to_have_count(3)


def test_the_keyboard_is_enough(visit):
    south = visit("South", screen=DESKTOP)
    south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S 3C 2H", "4S 5S"))
    keys = south.page.keyboard
    south.button("Table menu").focus()
    for key in ("Tab", "Space", "ArrowRight", "Enter", "Tab", "Tab", "Enter"):
        keys.press(key)
    expect(south.prompt).to_have_text("Your turn: lead anything.")
    south.await_turn()
    for key in ("ArrowUp", "Space", "Tab", "Tab", "Enter"):
        keys.press(key)
    expect(south.headline).to_have_text("You win!")
    expect(south.headline).to_be_focused()


def test_a_double_click_moves_once(visit):
    south = visit("South")
    id = south.sit_down("vandtia", ["me", GREEDY])
    south.await_turn()
    south.button("Done swapping").dblclick(delay=50)
    expect(south.button("Done stacking")).to_be_enabled()
    events = south.get(f"/v1/games/{id}/events")["items"]
    assert sum(event["type"] == "readied" and event["seat"] == 0 for event in events) == 1


def test_a_move_whose_answer_is_lost_is_made_once(visit):
    south = visit("South")
    id = south.sit_down("vandtia", ["me", GREEDY])

    def lose_the_answer(route):
        request = route.request
        key = {"Idempotency-Key": request.headers["idempotency-key"]}
        south.http.post(f"/v1/games/{id}/moves", json=request.post_data_json, headers=key).raise_for_status()
        route.abort()

    south.page.route("**/moves", lose_the_answer, times=1)
    south.press("Done swapping")
    expect(south.button("Done stacking")).to_be_enabled()
    assert south.get(f"/v1/games/{id}")["table"]["phase"] == "stack"
    assert "ERR_FAILED" in south.errors.pop()


def test_instant_bot_moves_are_shown_one_by_one(visit):
    south = visit("South", pace=0.2, reduced_motion="no-preference")
    south.sit_down("tienlen", ["me", *[GREEDY] * 3], deal=hands("3S AH", "4S 9C", "5S 9D", "6S 9H"))
    south.page.evaluate("""() => {
        window.seen = new Set();
        new MutationObserver(() => {
            for (const place of [".trick", "#flights"])
                for (const card of document.querySelectorAll(`${place} [data-card]`))
                    seen.add(`${place} ${card.dataset.card}`);
        }).observe(document.body, {childList: true, subtree: true});
    }""")
    south.play("3S")
    expect(south.prompt).to_have_text("Your turn: beat the 6 of spades.")
    expected = [f"{place} {card}" for card in ("3S", "4S", "5S", "6S") for place in (".trick", "#flights")]
    assert south.page.evaluate("[...seen]") == expected


def test_a_hint_chooses_the_cards(visit):
    south = visit("South")
    south.sit_down("tienlen", ["me", GREEDY], hints=True, deal=hands("3S 4C 5D", "2H"))
    south.press("Hint")
    expect(south.prompt).to_contain_text("Hint: play 3♠", timeout=120_000)
    assert south.cards('[aria-pressed="true"]') == ["3S", "4C", "5D"]


def test_the_fullest_table_fits_a_phone(visit):
    south = visit("W" * 40)
    south.sit_down("vandtia", ["me", *[GREEDY] * 7], rules={"deal_size": 4}, rounds=3, turn_seconds=3600)
    expect(south.page.get_by_role("timer")).to_have_text(re.compile(r"1 h|5\d:\d\d"))
    expect(south.page.locator(".far .place")).to_have_count(28)
    expect(south.button("Done swapping")).to_be_in_viewport(ratio=1)
    south.check_screen()

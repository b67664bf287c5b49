"""One person against bots."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP
from tests.browser.tours.steps import layers
from tests.browser.visitor import GREEDY
from tests.support.api import hands


def test_two_taps_lead_a_newcomer_to_their_first_card_over_plain_http(visit):
    south = visit()
    south.open()
    assert south.page.evaluate("[isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
    south.page.get_by_role("region", name="Tiến Lên").get_by_role("button", name="Practise").click()
    south.give_name("South")

    expect(south.page.locator(".hand .slot")).to_have_count(13)
    assert south.cards(".far") == []
    expect(south.page.locator(".near .name")).to_have_text("South")
    south.await_turn()
    south.follow("Back")
    expect(south.page.get_by_role("region", name="Your games")).to_contain_text("Your turn")


def test_a_round_of_tien_len_with_tips_and_the_next_without(visit):
    south = visit("South")
    tip = south.page.locator(".tip")
    south.sit_down("tienlen", ["me", GREEDY], rounds=2, deal=hands("3S 3C 5D 9H KS KH", "4S 4C AS 2H 7D"))
    expect(south.prompt).to_contain_text("open with 3♠")
    expect(tip).to_contain_text("Tap your lowest card")
    assert south.cards(".slot.playable") == ["3S", "3C"]

    south.choose("9H")
    south.press("Play")
    expect(south.prompt).to_contain_text("must include the 3♠")
    south.slot("9H").click()

    south.play("3S 3C")
    expect(south.prompt).to_have_text("Your turn: beat the pair, or pass.")
    expect(tip).to_contain_text("Tap two bright cards of one rank")
    south.play("KS KH")
    south.play("9H")
    expect(south.prompt).to_have_text("You cannot beat that, so pass.")
    south.move(south.button("Pass"))
    south.move(south.button("Pass"))

    expect(south.headline).to_have_text("Greedy bot wins round 1")
    rows = [re.compile("Greedy bot.*1st.*1 pt"), re.compile("South.*2nd.*0 pt")]
    expect(south.page.locator(".standings li")).to_have_text(rows)
    south.press("Next round")
    expect(south.page.locator(".hand .slot")).to_have_count(26)
    south.await_turn()
    expect(tip).to_have_count(0)


def test_a_round_of_vandtia_with_every_kind_of_move(visit):
    south = visit("South")
    deal = layers(
        hands=["3S 9C 10S", "AS AC KD"], face_up=["4S 9D", "QS"], face_down=["AH", "2S"], stock="4C 4D KH 5H"
    )
    south.sit_down("vandtia", ["me", GREEDY], deal=deal)

    south.slot("10S").tap()
    south.move(south.button("Swap for the 4 of spades"))
    assert south.cards(".near .places") == ["10S", "9D"]
    south.move(south.button("Done swapping"))
    south.move(south.button("Stack on your 9 of diamonds"))
    assert south.cards(".hand") == ["3S", "4S", "4C"]
    south.move(south.button("Done stacking"))

    south.play("3S")
    expect(south.prompt).to_have_text("Nothing fits: chance or pick up.")
    south.move(south.button("Chance"))
    expect(south.page.locator(".hand .slot")).to_have_count(6)
    south.play("KD")
    expect(south.prompt).to_have_text("Nothing fits: pick up the pile.")
    south.move(south.button("Pick up"))
    south.play("AS AC")
    expect(south.headline).to_have_text("Greedy bot wins!")


def test_vandtia_is_played_to_its_last_flip_by_keyboard_alone(visit):
    south = visit("South", screen=DESKTOP)
    deal = layers(hands=["AS 5C", "KS KC 4D 4H QD"], face_up=["3S 5H", "5S"], face_down=["6D 10H", "7S"])
    south.sit_down("vandtia", ["me", GREEDY], deal=deal)
    south.key_to("5 of clubs, playable", then="ArrowRight Space")
    south.key_to("Swap for the 3 of spades", then="Enter")
    south.key_to("Done swapping", then="Enter")
    south.key_to("Stack", then="Enter")
    south.key_to(re.compile("Stack 5♣.* on your own pile"), then="Enter")
    south.key_to("Done stacking", then="Enter")
    south.key_to("3 of spades, playable", then="Space")
    south.key_to("Play", then="Enter")
    south.key_to("5 of hearts, 0 of 2 chosen, playable", then="Space Space")
    south.key_to("Play", then="Enter")
    south.key_to("ace of spades, playable", then="Space")
    south.key_to("Play", then="Enter")
    south.key_to("Flip card 2", then="Enter")
    south.key_to("Flip card 1", then="Enter")
    expect(south.headline).to_have_text("You win!")
    expect(south.headline).to_be_focused()


def test_tien_len_is_played_by_keyboard_alone(visit):
    south = visit("South", screen=DESKTOP)
    south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S 3C 2H", "4S 5S"))
    south.key_to("3 of spades, playable", then="Space ArrowRight Enter Tab Tab Enter")
    expect(south.prompt).to_have_text("Your turn: lead anything.")
    south.key_to("Play", then="ArrowUp Space Tab Tab Enter")
    expect(south.headline).to_have_text("You win!")


def test_a_long_hand_is_gathered_by_rank_and_each_tap_takes_one_more(visit):
    south = visit("South")
    mine = " ".join(rank + suit for rank in "4567" for suit in "SCDH")
    south.sit_down(
        "vandtia", ["me", GREEDY], rules={"stacking": False}, deal=layers(hands=[mine, "KS KC AS"])
    )
    south.move(south.button("Done swapping"))
    expect(south.page.locator(".hand .slot")).to_have_count(4)
    south.choose("4S 4S 4S")
    expect(south.slot("4S")).to_have_text("3/4")
    south.move(south.button("Play"))
    expect(south.page.locator(".hand .slot")).to_have_count(13)


def test_instant_bot_moves_are_shown_one_by_one(visit):
    south = visit("South", remembers={"pace": 0.3}, reduced_motion="no-preference")
    south.sit_down("tienlen", ["me", *[GREEDY] * 3], deal=hands("3S AH", "4S 9C", "5S 9D", "6S 9H"))
    south.page.evaluate("""() => {
        window.seen = {".trick": new Set(), "#flights": new Set()};
        new MutationObserver(() => {
            for (const place in seen)
                for (const card of document.querySelectorAll(`${place} [data-card]`))
                    seen[place].add(card.dataset.card);
        }).observe(document.body, {childList: true, subtree: true});
    }""")
    south.play("3S")
    expect(south.prompt).to_have_text("Your turn: beat the card, or pass.")
    assert south.page.evaluate("[...seen['.trick']]") == ["3S", "4S", "5S", "6S"]
    south.page.wait_for_function("() => seen['#flights'].size === 4")


def test_a_hint_chooses_the_cards(visit):
    south = visit("South")
    south.sit_down("tienlen", ["me", GREEDY], hints=True, deal=hands("3S 4C 5D", "2H"))
    south.press("Hint")
    expect(south.prompt).to_contain_text("Hint: Play 3♠", timeout=120_000)
    assert south.cards('[aria-pressed="true"]') == ["3S", "4C", "5D"]


def test_payments_are_shown_as_they_happen_and_after_the_round(visit):
    south = visit("South")
    deal = hands("3S 2H 5D 6C", "4S 4C 4D 4H 9C 9D")
    id = south.sit_down("tienlen", ["me", "open"], rules={"penalties": True}, deal=deal)
    north, game = visit("North"), f"/v1/games/{id}"
    north.post(f"{game}/seats", invite=south.get(game)["invite"])
    south.play("3S")
    north.post(f"{game}/moves", type="pass")
    south.play("2H")
    north.post(f"{game}/moves", type="play", cards=["4S", "4C", "4D", "4H"])
    expect(south.page.locator(".trick")).to_contain_text("North · 2 points at stake")
    south.move(south.button("Pass"))
    expect(south.page.locator(".notices")).to_contain_text("You owe North 2 points for the chop")
    south.press("Rules")
    expect(south.sheet).to_contain_text("Penalties: on")
    south.press("Close")

    north.post(f"{game}/moves", type="play", cards=["9C", "9D"])
    expect(south.page.locator(".lobby")).to_contain_text("You pay North 2 points for the chop.")
    assert south.page.locator(".notices span").count() == 0  # it would cover who won
    expect(south.page.locator(".standings .total")).to_have_text(["3 pt", "-2 pt"])


@pytest.mark.long
def test_a_locked_out_seat_is_told_why_it_is_asked(visit):
    south, pairs = visit("South"), "7S 7C 8S 8C 9S 9C 10S 10C"
    deal = hands(f"{pairs} 4D", "3S 2H 5D", "2S 6C")
    south.sit_down("tienlen", ["me", GREEDY, GREEDY], style="southern", deal=deal)
    south.await_turn()
    south.move(south.button("Pass"))
    expect(south.prompt).to_contain_text("you have passed, but may chop")
    assert south.cards(".slot.playable") == pairs.split()
    south.play(pairs)
    expect(south.page.locator(".notices")).to_contain_text("for the chop")


def test_a_round_that_is_won_at_once_says_how(visit):
    south = visit("South")
    deal = hands("2S 2C 2D 2H 3S 4S 5S 6S 7S 9C 9D JS KS", "3C 4C 5C 6C 7C 8C 9H 10C JC QC KC 3D 4D")
    south.sit_down("tienlen", ["me", GREEDY], style="southern", deal=deal)
    expect(south.page.locator(".lobby")).to_contain_text("You won at once with all four 2s")


@pytest.mark.long
@pytest.mark.parametrize("game", ["tienlen", "vandtia"])
def test_a_first_round_is_finished_by_doing_what_the_table_says(visit, game):
    """The newcomer knows no rule, and reads only the tip, the prompt and which cards are bright."""
    south = visit("South")
    page = south.page
    south.sit_down(game, ["me", GREEDY, GREEDY])
    while south.await_turn() or not south.headline.count():
        tip, bright = page.locator(".tip").inner_text(), south.cards(".slot.playable")
        if "Tap any face-down card" in tip:
            south.move(page.locator("button.target").first)
        elif "glowing" in south.prompt.inner_text():
            south.move(south.button("Done stacking"))
        elif "Your turn" not in south.prompt.inner_text():
            south.move(page.locator(".actions .primary:not(.off)").last)
        elif "or pass" in south.prompt.inner_text() and "one bright card" not in tip:
            south.move(south.button("Pass"))
        else:
            south.play(bright[0])
    expect(page.locator(".standings")).to_contain_text("1st")

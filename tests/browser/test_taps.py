"""A tap does what was meant, and what cannot be undone asks first."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP
from tests.browser.tours.steps import layers
from tests.browser.tours.table import guest
from tests.browser.visitor import GREEDY
from tests.support.api import hands
from tests.support.deals import whole_deal


def test_whatever_cannot_be_undone_asks_first(visit):
    south, north = visit("South"), visit("North")
    game = f"/v1/games/{south.sit_down('vandtia', ['me', 'open', 'open'])}"
    before = north.post(f"{game}/seats", invite=south.get(game)["invite"])["version"]
    for deed in (
        "Remove North",
        "Start with bots",
        "Start as we are",
        "Table menu",
        "Leave the table",
        "End the game",
    ):
        south.press(deed)
        if deed != "Table menu":
            south.press("Cancel")
    assert south.get(game)["version"] == before

    south.confirm("End the game")
    expect(south.page.locator(".lobby")).to_contain_text("The host closed the game.")


def test_the_second_half_of_a_double_tap_does_not_skip_stacking(visit):
    south = visit("South", fresh=True)
    id = south.sit_down("vandtia", ["me", "open"], deal=whole_deal("vandtia", 2))
    north, game = visit("North"), f"/v1/games/{id}"
    north.post(f"{game}/seats", invite=south.get(game)["invite"])
    ready = north.post(f"{game}/moves", type="ready")
    south.page.locator(f'main[data-settled="true"][data-version="{ready["version"]}"]').wait_for()
    expect(south.button("Done swapping")).to_be_enabled()
    south.stop_timers()
    south.button("Done swapping").tap()
    south.page.locator('main[data-settled="true"]').get_by_text("Done stacking").tap(force=True)
    assert south.page.locator("main").get_attribute("data-settled") == "true"
    view = south.get(game)
    assert (view["turn"], view["table"]["phase"]) == ([0, 1], "stack")
    south.run_timers(500)
    south.move(south.button("Done stacking"))


def test_only_a_pile_that_fits_the_chosen_card_takes_it(visit):
    south = visit("South")
    deal = layers(hands=["5S 9C KH", "AS AC"], face_up=["5D 9D", "KS"], face_down=["AH", "2S"])
    south.sit_down("vandtia", ["me", GREEDY], deal=deal)
    south.move(south.button("Done swapping"))
    expect(south.page.locator("button.target")).to_have_count(2)
    south.choose("9C")
    expect(south.page.locator("button.target")).to_have_accessible_name("Stack on your 9 of diamonds")
    south.choose("KH")
    expect(south.page.locator("button.target")).to_have_count(0)
    south.move(south.button("Stack"))
    assert (south.cards(".hand"), south.cards(".far")) == (["5S", "9C"], ["KH"])


def test_stack_asks_before_it_gives_away_a_card_that_was_not_chosen(visit):
    south = visit("South")
    south.sit_down("vandtia", ["me", GREEDY], deal=layers(hands=["5S AH", "KC"], face_up=["9D", "AS"]))
    south.move(south.button("Done swapping"))
    south.press("Stack")
    expect(south.sheet).to_contain_text("Stack A♥")
    assert south.cards(".hand") == ["5S", "AH"]


def test_a_choice_is_cleared_by_a_button_or_by_escape(visit):
    south = visit("South")
    south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S 4C 5D", "2H"))
    chosen = south.page.locator('[aria-pressed="true"]')
    south.choose("3S 5D")
    south.press("Clear the choice")
    expect(chosen).to_have_count(0)
    south.choose("3S 4C")
    south.press("Table menu")
    south.page.keyboard.press("Escape")
    expect(south.sheet).to_have_count(0)
    expect(chosen).to_have_count(2)
    south.page.keyboard.press("Escape")
    expect(chosen).to_have_count(0)


def test_the_arrow_keys_reach_the_cards_from_the_first_deal_on(visit):
    south = visit("South")
    south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S 4C 5D", "2H"))
    for card in ("3S", "4C"):
        south.page.keyboard.press("ArrowRight")
        expect(south.slot(card)).to_be_focused()

    deal = layers(hands=["3S", "4S 4C 6S"], face_up=["5S 9C KD", "AS"])
    south.sit_down("vandtia", ["me", GREEDY], deal=deal, rules={"stacking": False})
    south.move(south.button("Done swapping"))
    south.play("3S")
    south.await_turn()
    south.slot("5S").focus()
    for key, card in [("Right", "9C"), ("Left", "5S"), ("Left", "KD")]:
        south.page.keyboard.press(f"Arrow{key}")
        expect(south.slot(card)).to_be_focused()


def at_a_table_for_two(south):
    game = f"/v1/games/{south.sit_down('tienlen', ['me', 'open'], deal=hands('3S 4C', '2H'))}"
    north = guest(south, "North")
    north("POST", f"{game}/seats", json={"invite": south.get(game)["invite"]})
    south.await_turn()
    return game, north


def test_chat_loses_nothing_that_is_typed(visit):
    south, held = visit("South"), []
    at_a_table_for_two(south)
    field = south.page.get_by_label("Message")
    south.page.route("**/chat", lambda route: held.append(route))
    south.press("Chat")

    def send_and_type_on(typed):
        with south.page.expect_request("**/chat"):
            south.press("Send")
        expect(field).to_have_value("")
        field.fill(typed)

    field.fill("one")
    send_and_type_on("two")
    with south.page.expect_request_finished(lambda request: request.url.endswith("/chat")):
        held.pop().continue_()
    expect(south.page.locator(".chat p")).to_have_text(["South one"])
    south.press("Close")
    south.press("Chat")
    expect(field).to_have_value("two")

    send_and_type_on("three")
    held.pop().fulfill(status=422, json={"code": "invalid_request", "detail": "That is too long."})
    expect(field).to_have_value("two three")


def test_chat_that_was_read_stays_read_after_a_reload(visit):
    south = visit("South")
    game, north = at_a_table_for_two(south)
    north("POST", f"{game}/chat", json={"text": "one"})
    south.press("Chat, 1 unread")
    south.press("Close")
    north("POST", f"{game}/chat", json={"text": "two"})
    south.page.reload()
    expect(south.page.locator(".notices")).to_contain_text("two")
    expect(south.button("Chat, 1 unread")).to_be_visible()


def test_an_empty_name_is_asked_for_again_and_an_invisible_one_refused(visit):
    south = visit()
    south.open()
    south.press("Practise")
    south.give_name("  ")
    expect(south.problem).to_contain_text("Type a name")
    with south.page.expect_response("**/v1/players") as reply:
        south.give_name("\u3164")
    expect(south.problem).to_have_text(reply.value.json()["errors"]["name"][0])
    south.press("Close")
    expect(south.button("Practise").last).to_be_enabled()
    expect(south.problem).to_have_count(0)

    south.press("Practise")
    expect(south.sheet).to_be_visible()
    south.open("leaders/tienlen")
    expect(south.sheet).to_have_count(0)


def test_a_table_is_set_up_by_style_and_keeps_me_when_it_shrinks(visit):
    south = visit("South", screen=DESKTOP)
    page = south.page
    south.open("new/tienlen")
    page.get_by_label("Seat 4").select_option(label="Me")
    page.get_by_label("Table for").select_option(label="3 players")
    page.get_by_label("Seat 1").select_option(label="Greedy bot")
    page.get_by_role("radio", name="Southern As in").check()
    page.get_by_text("House rules (6 changed)").click()
    [ruleset] = (each for each in south.get("/v1/rulesets")["items"] if each["name"] == "tienlen")
    switches = sum(isinstance(option["default"], bool) for option in ruleset["options"])
    expect(page.locator("details").get_by_role("switch")).to_have_count(switches)
    page.get_by_role("combobox", name="Scoring").select_option(label="By cards left")
    expect(page.get_by_role("radio", name="Count the cards")).to_be_checked()
    wins, more_wins = (
        page.get_by_role("switch", name=re.compile(f"^{n} wins")) for n in ("Instant", "More instant")
    )
    wins.uncheck()
    more_wins.check()
    expect(wins).to_be_checked()
    wins.uncheck()
    expect(more_wins).not_to_be_checked()
    expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    page.get_by_label("Time per move").select_option(label="5 minutes")
    south.press("Create and invite")

    page.get_by_role("button", name="Give seat 2 to a bot").click()
    south.press("Random")
    expect(page.locator(".hand .slot")).to_have_count(13)
    view = south.get(f"/v1/games/{page.url.rpartition('/')[2]}")
    assert ([seat["bot"] for seat in view["seats"]], view["you"]) == (["greedy", "random", None], 2)
    assert view["turn_seconds"] == 300
    chosen = {"pass_locks_out": True, "hand_size": 13, "scoring": "cards_left", "penalties": True}
    assert view["rules"] == chosen | {
        "four_pairs_after_pass": True,
        "instant_wins": False,
        "more_instant_wins": False,
    }

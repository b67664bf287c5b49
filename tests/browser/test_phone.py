"""The page as a phone's app: its size, its language, its links, and what it asks of the device."""

import gzip
import json
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from cardshed.service.words import LANGUAGES, say
from cardshed.service.words.page import words_for_page
from tests.browser.visitor import GREEDY
from tests.support.api import hands
from tests.support.processes import Server

SHORT = hands("3S 8C KD", "5H 9D 10S")

WIDTHS = """(addresses) => Promise.all(addresses.map(async (src) => {
    const image = Object.assign(new Image(), {src});
    await image.decode();
    return image.naturalWidth;
}))"""

# Records what the page asks of a phone.
PHONE = """
    window.asked = [];
    const note = (what) => async (detail) => void asked.push(detail?.url ?? what);
    const lock = async () => (asked.push("lock"), {release: note("release")});
    Object.defineProperty(navigator, "wakeLock", {value: {request: lock}});
    Object.assign(navigator, {vibrate: note("buzz"), share: note("share")});
    const {start} = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { asked.push("sound"); start.call(this, at); };
"""


@pytest.fixture
def empty(tmp_path):
    """The first page lists the public tables, and other tests leave theirs on the shared server."""
    with Server(tmp_path) as running:
        yield running


def test_all_up_to_the_first_card_is_small_in_the_largest_language(empty, visit):
    largest = max(LANGUAGES, key=lambda language: len(gzip.compress(words_for_page(language).encode())))
    south = visit("South", at=empty, locale=largest)
    south.open()
    south.page.locator(".listing").wait_for()
    south.press(say("page-with-bots", largest))
    south.await_turn()
    assert 0 < south.bytes_sent() <= 120_000


def test_it_is_played_and_installed_under_a_sub_path(visit, proxy):
    south = visit("South", url=proxy.url)
    id = south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S", "5H"))
    south.press("Table menu")
    south.press("Invite friends")
    expect(south.page.get_by_role("textbox", name="Link for watching")).to_have_value(f"{proxy.url}/g/{id}")
    expect(south.page.locator(".qr")).to_have_js_property("complete", True)
    south.press("Close")
    south.press("Close")
    south.play("3S")
    south.follow("Study the round")
    with south.page.expect_download() as download:
        south.follow("Download the replay")
    assert download.value.failure() is None

    read = south.context.new_cdp_session(south.page).send("Page.getAppManifest")
    manifest = read["manifest"]
    assert (read["errors"], manifest["startUrl"], manifest["display"]) == ([], f"{proxy.url}/", "kStandalone")
    icons = [urljoin(read["url"], icon["src"]) for icon in json.loads(read["data"])["icons"]]
    assert set(south.page.evaluate(WIDTHS, icons)) == {192, 512}
    assert set(proxy.strays) <= {"/favicon.ico"}  # for the bare image that a visitor's tab opens first


def test_the_screen_stays_awake_during_a_round_and_a_turn_can_be_heard_and_felt(visit):
    south = visit(
        "South", fresh=True, remembers={"pace": 0.05}
    )  # or a bot could answer before the turn is seen to go
    south.page.add_init_script(PHONE)
    id = south.sit_down("tienlen", ["me", GREEDY], deal=SHORT)
    south.play("3S")
    south.await_turn()
    assert south.page.evaluate("asked.splice(0)") == ["lock"]

    south.press("Table menu")
    south.page.get_by_label("Sound on your turn").check()
    south.page.get_by_label("Buzz on your turn").check()
    south.press("Invite friends")
    south.press("Share: Link for watching")
    assert south.page.evaluate("asked.splice(0)") == ["sound", f"{south.url}/g/{id}"]
    south.press("Close")
    south.press("Close")
    south.play("KD")
    south.play("8C")
    expect(south.headline).to_have_text("You win!")
    assert south.page.evaluate("asked") == ["sound", "buzz", "release"]


def test_a_link_is_copied_without_the_clipboard_api_and_the_invite_is_in_no_address(visit):
    south = visit("South")
    addresses = []
    south.page.on("request", lambda request: addresses.append(request.url))
    id = south.sit_down("tienlen", ["me", "open"])
    invite = south.get(f"/v1/games/{id}")["invite"]
    assert south.page.evaluate("navigator.clipboard") is None
    link, drawn = f"{south.url}/g/{id}#invite={invite}", []
    south.page.route("**/qr.svg", lambda route: drawn.append(route.request.post_data) or route.continue_())
    south.press("Invite friends")
    south.page.locator(".qr").wait_for()
    assert drawn == [link]
    south.press("Copy: Invite to play")
    south.press("Close")
    south.page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    south.page.keyboard.press("ControlOrMeta+V")
    expect(south.page.locator("textarea")).to_have_value(link)
    south.page.locator("textarea").evaluate("field => field.remove()")
    assert not any(invite in address for address in addresses)


def test_a_link_works_as_chat_apps_and_keyboards_hand_it_on(visit):
    south, north = visit("South"), visit()
    view = south.post("/v1/games", game="tienlen", seats=["me", "open"])
    id, invite = view["id"], view["invite"]
    for route in (
        f"game/{id}?invite={invite}).",
        f"GAME/{id.upper()}?Invite={invite.upper()}",
        f"game/{id[:4]}\u200b{id[4:]}/?invite=\u200e{invite}\u00a0",
        f"game%2F{id}%3Finvite%3D{invite}",
        f"game/{id}?utm_source=chat&amp;invite={invite}&fbclid=100%",
    ):
        north.open("game/nothing")
        expect(north.problem).to_be_visible()
        north.open(route)
        expect(north.button("Take a seat")).to_be_visible()
    north.press("Take a seat")
    north.give_name("North")
    expect(north.page.locator(".hand .slot")).to_have_count(26)


def test_the_language_comes_from_the_browser_and_can_be_changed(visit):
    south = visit("South", locale="nn-NO")
    south.sit_down("tienlen", ["me", GREEDY], deal=SHORT)
    expect(south.page.locator("html")).to_have_attribute("lang", "nb")
    south.choose("KD")
    south.press(say("page-menu", "nb"))
    south.page.get_by_label(say("page-language", "nb")).select_option(label="Tiếng Việt")
    expect(south.sheet).to_contain_text(say("table-event-round_began", "vi", round=1))
    south.press(say("page-close", "vi"))
    south.press(say("page-play", "vi"))
    expect(south.prompt).to_have_text(say("tienlen-must-open-with-lowest", "vi", card="3♠"))
    south.page.reload()
    expect(south.page).to_have_title(re.compile(say("page-your-turn", "vi")))


def test_a_wrong_address_is_explained(visit):
    south = visit()
    for route in ("game/nothing", "study/nothing", "new/chess", "player/nobody", "leaders/chess"):
        south.open(route)
        expect(south.problem).to_be_visible()
        south.follow("Back")
        expect(south.page.locator(".offers")).to_be_visible()


def test_a_token_that_the_server_has_forgotten_is_dropped(visit):
    south = visit("South")
    south.post("/v1/players/me/token")
    south.open()
    expect(south.button("Sign in")).to_be_visible()
    expect(south.page.get_by_role("region", name="Live tables")).to_be_visible()
    expect(south.problem).to_have_count(0)

"""Nothing but signing out or deletion costs a browser its player."""

import re

import pytest
from playwright.sync_api import expect

from cardshed.service.words import LANGUAGES, say
from tests.browser.proxy import PREFIX
from tests.browser.visitor import GREEDY
from tests.support.api import hands
from tests.support.processes import Server

ME = "/v1/players/me"


@pytest.fixture(scope="module")
def empty(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("empty")) as running:
        yield running


def plays_as(visitor, id):
    expect(visitor.page.get_by_role("link", name="Your profile")).to_have_attribute("href", f"#/player/{id}")


def is_nobody(visitor):
    expect(visitor.page.locator(".home .bar").get_by_role("button", name="Sign in")).to_be_visible()


def lose_storage(visitor):
    visitor.page.evaluate("localStorage.clear()")
    visitor.page.reload()


def sign_up(visitor, name):
    visitor.press("Sign in")
    visitor.give_name(name)
    return visitor.page.get_by_role("link", name="Your profile").get_attribute("href").rpartition("/")[2]


def test_a_link_warns_and_neither_it_nor_a_mistyped_code_loses_the_player(visit):
    south = visit("South")
    north = south.post("/v1/players", name="North")
    code = south.http.post(f"{ME}/codes", headers={"Authorization": f"Bearer {north['token']}"}).json()[
        "code"
    ]
    south.open("code/AAAABBBBCCCC")
    south.confirm("Sign in")
    expect(south.problem).to_contain_text("this code is wrong")
    south.page.get_by_label("Code").fill(code)
    south.press("Sign in")
    expect(south.sheet).to_contain_text("Stop playing as South?")
    south.press("Switch player")
    plays_as(south, north["id"])
    south.follow("Your profile")
    south.press("Play as South")
    plays_as(south, south.id)


def test_a_device_that_was_signed_out_is_told(visit):
    south = visit("South")
    south.post(f"{ME}/token")
    south.open()
    expect(south.page.locator(".banner")).to_contain_text("no longer signed in as South")
    south.press("Dismiss")
    expect(south.page.locator(".banner")).to_have_count(0)


@pytest.mark.long
def test_a_device_that_is_signed_out_at_a_table_is_told(visit):
    south = visit("South")
    south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S", "5H"))
    south.post(f"{ME}/token")
    expect(south.page.locator(".banner")).to_contain_text("no longer signed in as South")


@pytest.mark.long
def test_the_instructions_for_a_code_also_suit_a_device_that_has_a_player(visit):
    south, north = visit("South"), visit("North")
    for visitor in (south, north):
        visitor.open(f"player/{visitor.id}")
    south.press("Play on another device")
    expect(south.sheet).to_contain_text("choose “Sign in with a code” in their profile")
    north.press("Sign in with a code")
    north.page.get_by_label("Code", exact=True).fill(south.page.locator("code").inner_text())
    north.confirm("Sign in")
    plays_as(north, south.id)
    expect(south.sheet).to_contain_text("has been used")
    expect(south.page.get_by_role("timer")).to_have_count(0)


@pytest.mark.long
def test_a_recovery_code_is_offered_after_a_first_game_and_brings_the_player_back(visit):
    south, other = visit("South"), visit()
    south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S", "5H"))
    expect(south.page.locator(".banner")).to_have_count(0)
    south.play("3S")
    south.press("Get a recovery code")
    south.press("Make the code")
    code = south.page.locator("code").inner_text()
    south.press("Close")
    expect(south.page.locator(".banner")).to_have_count(0)
    other.open()
    other.press("Sign in")
    other.press("I have a recovery code")
    other.page.get_by_label("Code").fill(code.lower().replace("-", " "))
    other.press("Sign in")
    plays_as(other, south.id)


@pytest.mark.long
def test_the_first_pages_offer_of_a_recovery_code_fetches_its_words(visit):
    south = visit("South", fresh=True)
    id = south.post("/v1/games", game="tienlen", seats=["me", GREEDY], deal=hands("3S", "5H"))["id"]
    south.post(f"/v1/games/{id}/moves", type="play", cards=["3S"])
    south.get(f"{ME}/results/{id}", wait=30)
    south.open()
    south.press("Get a recovery code")
    expect(south.button("Make the code")).to_be_visible()


@pytest.mark.long
def test_the_cookie_brings_a_player_back_until_they_sign_out(visit, proxy):
    south = visit(url=proxy.url)
    south.open()
    with south.page.expect_response(lambda reply: "set-cookie" in reply.all_headers()):
        id = sign_up(south, "South")
    [cookie] = south.context.cookies()
    assert (cookie["path"], cookie["httpOnly"]) == (f"{PREFIX}/web/browser", True)
    lose_storage(south)
    plays_as(south, id)
    south.follow("Your profile")
    expect(south.button("Sign out")).to_have_count(1)
    with south.page.expect_response("**/forget"):
        south.confirm("Sign out")
    assert south.context.cookies() == []
    south.page.reload()
    is_nobody(south)
    expect(south.page.locator(".banner")).to_have_count(0)


@pytest.mark.long
@pytest.mark.parametrize("with_storage", [True, False])
def test_the_player_is_back_when_the_real_data_is(visit, proxy, server, empty, with_storage):
    south = visit("South", url=proxy.url)
    south.open()
    plays_as(south, south.id)
    proxy.mounts[PREFIX] = empty.url
    if not with_storage:
        lose_storage(south)
    is_nobody(south)
    sign_up(south, "Meanwhile")
    if with_storage:
        south.context.clear_cookies()
    proxy.mounts[PREFIX] = server.url
    plays_as(south, south.id)


@pytest.mark.long
def test_servers_under_two_paths_keep_their_own_players_and_an_earlier_releases_is_found(visit, proxy, empty):
    south = visit(url=proxy.url)
    earlier = south.post("/v1/players", name="South")
    south.page.evaluate(
        "(player) => localStorage.setItem('cardshed.player', JSON.stringify(player))", earlier
    )
    proxy.mounts["/other"] = empty.url
    other = proxy.url.replace(PREFIX, "/other/")
    south.page.goto(other)
    is_nobody(south)
    expect(south.page.locator(".banner")).to_have_count(0)
    id = sign_up(south, "Other")
    south.open()
    plays_as(south, earlier["id"])
    south.page.goto(other)
    plays_as(south, id)


@pytest.mark.long
def test_a_proxys_own_replies_are_named_and_cost_no_player(visit, proxy):
    south = visit("South", url=proxy.url)
    proxy.own_reply = lambda path, body: 413 if len(body) > 2**20 else None
    south.open()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": b" " * 1_100_000}
    south.page.get_by_label("Open a replay file").set_input_files(file)
    expect(south.problem).to_contain_text("too large")
    for status in (401, 502, 504):
        proxy.own_reply = lambda path, body, status=status: re.search("v1/|browser/|readyz", path) and status
        south.page.reload()
        expect(south.problem.first).to_contain_text(f"answered {status}")
        plays_as(south, south.id)


@pytest.mark.long
def test_a_reply_that_is_lost_until_after_a_reload_spends_no_code_and_leaves_no_device(visit):
    south, tablet = visit("South"), visit(fresh=True)
    south.open(f"player/{south.id}")
    south.press("Play on another device")
    code = south.page.locator("code").inner_text()

    def lose_reply(route):
        key = route.request.headers.get("idempotency-key", "")
        south.http.post("/v1/tokens", content=route.request.post_data, headers={"Idempotency-Key": key})
        route.abort()

    tablet.page.route("**/v1/tokens", lose_reply)
    tablet.open(f"code/{code}")
    tablet.press("Sign in")
    expect(tablet.problem).to_be_visible()
    tablet.page.unroute_all()
    tablet.page.reload()
    tablet.press("Sign in")
    plays_as(tablet, south.id)
    assert len(south.get(f"{ME}/tokens")["items"]) == 2
    expect(south.sheet).to_contain_text("has been used")
    expect(south.page.get_by_role("timer")).to_have_count(0)


@pytest.mark.long
def test_a_browser_that_uses_its_own_players_code_stays_one_device(visit):
    south = visit("South")
    south.open(f"code/{south.post(f'{ME}/codes', lasting=True)['code']}")
    south.confirm("Sign in")
    plays_as(south, south.id)
    assert [device["current"] for device in south.get(f"{ME}/tokens")["items"]] == [True]


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_screens_fit_and_the_instructions_name_buttons_that_are_there(visit, language):
    def press(id):
        south.press(say(id, language))

    def check(ready):
        south.page.locator(ready).last.wait_for()
        assert south.layout_faults() + (south.barriers() if language == "en" else []) == []

    south = visit("W" * 40, locale=language)
    south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S", "5H"))
    south.choose("3S")
    press("page-play")
    check(".banner")
    press("page-get-recovery-code")
    press("page-make-code")
    check("code")
    south.open("code/AAAABBBBCCCC")
    press("page-sign-in")
    check(".danger")
    south.post(f"{ME}/token")
    south.open()
    check(".banner")
    for id in ("page-sign-in", "page-i-have-a-code"):
        label = say(id, language)
        assert label in say("page-other-device-help", language)
        expect(south.button(label)).to_have_text(label)
        press(id)
        check("dialog form")

"""The page shows the game's present, or says that it does not, whatever becomes of requests and replies."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import GREEDY
from tests.support.api import hands
from tests.support.deals import whole_deal
from tests.support.processes import Server

SHORT = hands("3S 8C KD", "5H 9D 10S")
AWAY = {"status": 503, "json": {"code": "unavailable", "detail": "The server is away."}}
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
NOTE_PROMPTS = """() => {
    window.prompts = new Set();
    new MutationObserver(() => prompts.add(document.querySelector(".prompt")?.textContent))
        .observe(document.querySelector("main"), {childList: true, characterData: true, subtree: true});
}"""


def forward(visitor, route):
    """Have the server do what the page asked, and keep the reply from it."""
    request = route.request
    key = {"Idempotency-Key": request.headers["idempotency-key"]}
    path = request.url.removeprefix(visitor.url)
    return visitor.http.post(path, json=request.post_data_json, headers=key).raise_for_status().json()


def test_a_move_whose_reply_never_comes_does_not_freeze_the_table(visit):
    south = visit("South")
    south.sit_down("tienlen", ["me", GREEDY], deal=SHORT)
    sent = []
    south.page.route("**/moves", lambda route: sent.append(forward(south, route)))
    south.play("3S")
    south.play("KD")
    south.play("8C")
    expect(south.headline).to_have_text("You win!")
    assert len({reply["version"] for reply in sent}) == 3  # one that was sent again got the same reply


@pytest.mark.long
def test_a_move_that_hangs_or_fails_on_its_way_is_sent_again_under_one_key(visit):
    south = visit("South")
    id = south.sit_down("vandtia", ["me", GREEDY], deal=whole_deal("vandtia", 2))
    fates = [lambda route: None, lambda route: route.fulfill(**AWAY), lambda route: route.continue_()]
    keys = set()

    def meddle(route):
        keys.add(route.request.headers["idempotency-key"])
        fates.pop(0)(route)

    south.page.route("**/moves", meddle)
    south.page.evaluate(NOTE_PROMPTS)
    south.press("Done swapping")
    expect(south.button("Done stacking")).to_be_enabled()
    assert "Your move is on its way…" in south.page.evaluate("[...prompts]")
    assert (south.get(f"/v1/games/{id}")["table"]["phase"], len(keys), fates) == ("stack", 1, [])


def test_a_game_whose_reply_is_lost_is_created_once(visit):
    south = visit("South")
    south.open()
    south.page.route("**/v1/games", lambda route: forward(south, route) and route.abort(), times=1)
    south.press("Practise")
    expect(south.page.locator(".hand .slot")).to_have_count(3)
    assert len(south.get("/v1/players/me/games")["items"]) == 1


@pytest.mark.long
def test_an_outage_is_told_only_while_it_lasts(visit):
    south = visit("South", remembers={"hurried": [1_000, 1_500]})
    south.sit_down("tienlen", ["me", GREEDY], deal=SHORT)
    south.page.route("**/{v1/**,readyz}", lambda route: route.abort())
    south.choose("3S")
    south.press("Play")
    expect(south.prompt).to_have_text("The server cannot be reached.")
    south.page.unroute_all()
    expect(south.prompt).to_contain_text("the server is back")
    south.move(south.button("Play"))

    south.page.route("**/{v1/**,readyz}", lambda route: route.fulfill(**AWAY))
    south.follow("Back")
    expect(south.problem).to_have_text("The server is away.")
    south.page.unroute_all()
    expect(south.page.get_by_role("region", name="Your games")).to_be_visible()
    expect(south.problem).to_have_count(0)


def test_a_server_without_its_database_is_not_said_to_be_back(visit):
    message = {"id": "store-unavailable", "params": {"cause": {"id": "database-unreachable", "params": {}}}}
    south = visit("South", remembers={"hurried": [800, 1_000, 1_500]})
    south.page.route(
        "**/v1/leaderboards/**",
        lambda route: route.fulfill(status=503, json=AWAY["json"] | {"message": message}),
    )
    south.open()
    south.follow("Leaderboards")
    expect(south.problem).to_contain_text("You can still play.")
    south.page.unroute_all()
    expect(south.problem).to_have_count(0)


def test_a_spectator_who_falls_behind_is_told_so_and_can_jump(visit):
    south = visit("South", remembers={"pace": 1.6})
    seats, deal = ["open", GREEDY, GREEDY, GREEDY], whole_deal("tienlen", 4)
    id = south.sit_down("tienlen", seats, rounds=1, bot_seconds=0.02, deal=deal)
    south.post(f"/v1/games/{id}/start")
    expect(south.page.locator(".connection")).to_have_text("Behind")
    expect(south.prompt).to_have_text("The game is further on than this.")
    end = south.get(f"/v1/games/{id}", wait=60)
    south.press("Jump to now")
    expect(south.page.locator("main")).to_have_attribute("data-version", str(end["version"]))
    expect(south.page.locator(".connection")).to_have_text("Over")


def test_a_spectator_is_not_left_rounds_behind(visit):
    south = visit("South", remembers={"pace": 1000})
    id = south.sit_down("tienlen", ["open", GREEDY], rounds=3, bot_seconds=0.02)
    south.post(f"/v1/games/{id}/start")
    expect(south.page.locator(".bar")).to_contain_text("Round 3/3")


@pytest.mark.long
def test_the_pace_quickens_for_a_spectator_with_much_left_to_see(visit):
    south = visit("South", remembers={"pace": 1}, fresh=True)
    id = south.sit_down("vandtia", ["open", *[GREEDY] * 7], bot_seconds=0, deal=whole_deal("vandtia", 8))
    south.stop_timers()
    south.post(f"/v1/games/{id}/start")
    assert south.get(f"/v1/games/{id}", wait=60)["status"] == "finished"
    south.page.locator(".connection.behind").wait_for()
    # At the normal pace, no event of Vändtia is left for less than 220 ms.
    for _ in range(200):
        before = south.version
        south.run_timers(200)
        if south.version > before and south.page.locator(".connection.behind").count():
            return
        south.run_timers(1000)
    pytest.fail("every event was shown at the normal pace")


def test_a_show_does_not_spend_the_time_of_a_player_on_the_clock(visit):
    south = visit("South", remembers={"pace": 1000})
    deal = hands("3S AH", "4S 9C", "5S 9D", "6S 9H")
    south.sit_down("tienlen", ["me", *[GREEDY] * 3], turn_seconds=600, deal=deal)
    south.play("3S")
    expect(south.prompt).to_have_text("Your turn: beat the card, or pass.")
    assert south.cards(".trick") == ["6S"]


def test_a_hint_for_a_position_that_has_passed_is_dropped(visit):
    south = visit("South")
    south.sit_down("tienlen", ["me", GREEDY], hints=True, deal=SHORT)
    held = []
    south.page.route("**/hints/*", lambda route: held.append(route))
    with south.page.expect_request("**/hints/*"):
        south.press("Hint")
    expect(south.prompt).to_have_text("Working out a hint…")
    south.play("3S")
    south.await_turn()
    late = [{"move": {"type": "play", "cards": ["KD"]}, "expected_points": 1}]
    held[0].fulfill(json={"status": "done", "version": 1, "moves": late})
    south.choose("8C")
    expect(south.prompt).to_have_text("Your turn: beat the card, or pass.")
    assert south.cards('[aria-pressed="true"]') == ["8C"]


def test_a_question_about_someone_who_has_left_removes_nobody_else(visit):
    south, north, east = visit("South"), visit("North"), visit("East")
    game = f"/v1/games/{south.sit_down('tienlen', ['me', 'open', 'open'])}"
    invite = south.get(game)["invite"]
    north.post(f"{game}/seats", invite=invite)
    south.press("Table menu")
    south.press("Remove North")
    expect(south.sheet).to_contain_text("Remove North?")
    north.delete(f"{game}/seats/1")
    east.post(f"{game}/seats", invite=invite, seat=1)
    expect(south.sheet).to_contain_text("Remove East")
    expect(south.page.locator(".danger")).to_have_count(0)

    # The same, when the seat changes hands while the request is on its way.
    def swap_first(route):
        east.delete(f"{game}/seats/1")
        north.post(f"{game}/seats", invite=invite, seat=1)
        route.continue_()

    south.page.route("**/seats/1?*", swap_first)
    with south.page.expect_response("**/seats/1?*") as removal:
        south.confirm("Remove East")
    assert (removal.value.status, south.get(game)["seats"][1]["name"]) == (409, "North")


@pytest.mark.parametrize("sign", [WAKE, "dispatchEvent(new Event('online'))"], ids=["woken", "online"])
def test_a_phone_that_is_back_catches_up_at_once_with_no_show(visit, proxy, sign):
    """The page's timers stand still, so neither a watchdog nor a pause nor a beat can be what it waits for."""
    south = visit("South", url=proxy.url, remembers={"pace": 1})
    id = south.sit_down("tienlen", ["me", GREEDY], deal=SHORT)
    south.stop_timers()
    proxy.change_network()
    south.post(f"/v1/games/{id}/moves?wait=30", type="play", cards=["3S"])
    assert south.cards(".trick") == []
    south.page.evaluate(sign)
    expect(south.prompt).to_have_text("Your turn: beat the card, or pass.")
    assert (south.cards(".trick"), south.cards(".hand")) == (["5H"], ["8C", "KD"])


def test_a_reply_that_the_stream_does_not_follow_renews_the_stream(visit, proxy):
    south = visit("South", url=proxy.url)
    south.sit_down("tienlen", ["me", GREEDY], deal=SHORT)
    south.choose("3S")
    south.stop_timers()
    proxy.change_network()
    with south.page.expect_request_finished(lambda request: request.url.endswith("/moves")):
        south.press("Play")
    south.page.wait_for_function("() => !document.querySelector('[aria-pressed=true]')", polling=50)
    south.run_timers(1000)
    expect(south.prompt).to_have_text("Your turn: beat the card, or pass.")


@pytest.mark.long
def test_a_line_that_goes_dead_without_a_sign_is_given_up(visit, proxy):
    south = visit("South", url=proxy.url)
    id = south.sit_down("tienlen", ["me", GREEDY], deal=SHORT)
    proxy.change_network()
    south.post(f"/v1/games/{id}/moves", type="play", cards=["3S"])
    expect(south.prompt).to_have_text("Your turn: beat the card, or pass.")


@pytest.mark.long
def test_a_game_goes_on_after_the_server_restarts(visit, tmp_path):
    with Server(tmp_path) as server:
        south = visit("South", at=server)
        south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S KD", "5H 9D"))
        south.play("3S")
        south.await_turn()
        server.kill()
        expect(south.prompt).to_contain_text("this may be out of date")
        server.start()
        expect(south.page.locator(".connection")).to_have_text("Live")
        south.play("KD")
        expect(south.headline).to_have_text("You win!")

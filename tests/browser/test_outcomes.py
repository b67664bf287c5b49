"""What the page says of people and results, with a real server. `test_evenings.py` tries far more states."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.tours.steps import play_a_match, play_out
from tests.browser.visitor import GREEDY
from tests.support.api import hands
from tests.support.processes import eventually

pytestmark = pytest.mark.long


def test_a_round_that_is_won_for_a_stand_in_is_not_called_yours(visit):
    south, north = visit("South"), visit("North")
    deal = hands("3S 6D", "2S 2H", "4C")
    id = south.sit_down("tienlen", ["me", "open", "open"], rounds=2, deal=deal)
    game = f"/v1/games/{id}"
    north.post(f"{game}/seats", invite=south.get(game)["invite"])
    north.delete(f"{game}/seats/1")
    south.post(f"{game}/start")
    south.post(f"{game}/moves", type="play", cards=["3S"])
    south.get(game, wait=20)
    north.post(f"{game}/seats")
    north.watch(id)
    south.post(f"{game}/moves", type="pass")
    north.play(*north.get(game)["seats"][1]["hand"])
    south.get(game, wait=20)
    south.post(f"{game}/moves", type="pass")
    expect(north.headline).to_have_text("Normal bot 2 wins round 1")


def test_after_a_match_the_rematch_is_called_unrated_and_another_match_is_offered(visit):
    south, north = visit("South"), visit("North")
    south.watch(id := play_a_match(south, north))
    north.post(f"/v1/games/{id}/rematch")
    expect(south.page.locator(".rematch")).to_have_text("North wants a rematch. A rematch is not rated.")
    south.press("New match")
    expect(south.headline).to_have_text("Looking for players")
    expect(south.page.locator(".standings li")).to_have_count(2)
    expect(south.page.locator(".bar")).to_contain_text("rated")
    south.press("Stop waiting")
    expect(south.page).to_have_url(f"{south.url}/#/")


def test_whoever_is_left_alone_in_a_match_is_told_that_they_may_go(visit):
    south, north = visit("South"), visit("North")
    [id] = {each.post("/v1/matches", game="tienlen", seats=2)["id"] for each in (south, north)}
    north.delete(f"/v1/games/{id}/seats/{north.get(f'/v1/games/{id}')['you']}")
    south.watch(id)
    south.press("Table menu")
    south.press("Leave the table")
    expect(south.sheet).to_contain_text("but before those who gave up earlier")
    south.page.locator(".danger").click()
    expect(south.page.locator(".lobby header")).to_contain_text("the last to leave comes first")
    expect(south.page.locator(".standings bdi")).to_have_text(["South", "North"])
    expect(south.page.locator(".forfeit")).to_have_count(0)


@pytest.mark.parametrize("screen", [PHONE, {"width": 568, "height": 320}])
def test_a_hosts_five_buttons_leave_the_standings_in_sight(visit, screen):
    south, north = visit("South", screen=screen), visit("North")
    id = south.sit_down("tienlen", ["me", "open", GREEDY], rounds=2, deal=hands("3S", "5H", "6H"))
    north.post(f"/v1/games/{id}/seats", invite=south.get(f"/v1/games/{id}")["invite"])
    play_out(f"/v1/games/{id}", south, north)
    north.delete(f"/v1/games/{id}/seats/1")
    expect(south.page.locator(".lobby footer .button")).to_have_count(5)
    third, footer = (south.page.locator(part).last.bounding_box() for part in (".sum", ".lobby footer"))
    assert third["y"] + third["height"] <= screen["height"]
    assert third["y"] + third["height"] <= footer["y"] or third["x"] + third["width"] <= footer["x"]


def test_a_result_has_its_standings_when_its_game_is_deleted(visit):
    south = visit("South")
    id = play_a_match(south, visit("North"))
    result = south.get(f"/v1/players/me/results/{id}")
    gone = south.http.get(f"/v1/games/{'0' * 24}").json()
    south.page.route(f"**/v1/games/{id}", lambda route: route.fulfill(status=404, json=gone))
    south.open(f"game/{id}")
    expect(south.page.locator(".standings bdi")).to_have_text([row["name"] for row in result["standings"]])
    expect(south.page.locator(".rating-change")).to_contain_text(f"{result['rating']['after']:,}")
    south.open(f"game/{'0' * 24}")
    expect(south.problem).to_have_text(gone["detail"])


def test_the_host_frees_a_bots_seat_for_a_latecomer(visit):
    south, north = visit("South"), visit("North")
    id = south.sit_down("tienlen", ["me", GREEDY], rounds=2, deal=hands("3S", "5H"))
    north.open(f"game/{id}?invite={south.get(f'/v1/games/{id}')['invite']}")
    expect(north.page.locator(".joining")).to_contain_text("the host can free a bot's seat")
    south.press("Table menu")
    south.press("Free a bot's seat")
    south.confirm("Remove Greedy bot")
    north.press("Reserve a seat")
    expect(north.page.locator(".far .name")).to_have_text("Bot for Greedy bot")
    expect(north.page.locator(".far .name")).to_have_text("Greedy", use_inner_text=True)
    expect(north.button("Give up your reservation")).to_be_visible()
    south.press("Close")
    south.play("3S")
    expect(north.button("Next round")).to_be_visible()


def test_a_member_sits_down_at_a_clubs_slow_table_without_an_invite(visit):
    south, north, stranger = visit("South"), visit("North"), visit("East")
    club = south.post("/v1/clubs", name="Fridays")
    north.post(f"/v1/clubs/{club['id']}/members", invite=club["invite"])
    settings = {"club": club["id"], "turn_seconds": 3 * 86_400, "rounds": 2, "deal": hands("3S", "5H")}
    id = south.sit_down("tienlen", ["me", "open"], **settings)
    stranger.watch(id)
    expect(stranger.page.locator(".lobby")).to_contain_text("Each move may take 3 days.")
    expect(stranger.page.locator(".joining")).to_contain_text("ask a player for the invite")
    north.watch(id)
    north.press("Take a seat")
    south.play("3S")
    expect(south.page.locator(".lobby header")).to_contain_text("Waiting for North. Time left: 3 days")


def test_the_last_place_and_a_deleted_player_are_named_in_vietnamese(visit):
    south, north = visit("South", locale="vi"), visit("North")
    id = south.sit_down("tienlen", ["me", "open"], deal=hands("5H", "3S"))
    north.post(f"/v1/games/{id}/seats", invite=south.get(f"/v1/games/{id}")["invite"])
    north.post(f"/v1/games/{id}/moves", type="play", cards=["3S"])
    expect(south.page.locator(".rank")).to_have_text(["nhất", "bét"])
    south.get(f"/v1/players/me/results/{id}", wait=30)
    south.open(f"player/{south.id}")
    expect(south.page.locator(".entries .tag")).to_have_text("bét")
    north.delete("/v1/players/me")
    eventually(lambda: south.get(f"/v1/games/{id}")["standings"][0]["name"] != "North")
    south.watch(id)
    expect(south.page.locator(".standings bdi")).to_have_text(["Người chơi đã xóa", "South"])


def test_a_move_is_studied_as_its_players_own_although_they_left_after_it(visit):
    south, north = visit("South"), visit("North")
    id = south.sit_down("tienlen", ["me", "open"], deal=hands("3S 4S", "5H"))
    north.post(f"/v1/games/{id}/seats", invite=south.get(f"/v1/games/{id}")["invite"])
    played = south.post(f"/v1/games/{id}/moves", type="play", cards=["3S"])["version"]
    south.delete(f"/v1/games/{id}/seats/0")
    north.post(f"/v1/games/{id}/moves", type="play", cards=["5H"])
    north.open(f"study/{id}?at={played}")
    expect(north.page.locator(".caption")).to_have_text(re.compile(r"^South played 3.*South left"))

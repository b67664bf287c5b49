"""The first page's lists, and the screens with lists that it leads to."""

import re

import pytest
from playwright.sync_api import expect

from cardshed.service.ladder.rating import LISTED_AFTER
from cardshed.service.words import say
from tests.browser.test_calls import DEVICE
from tests.browser.tours.home import DAY, slow_game
from tests.browser.tours.steps import play_a_match
from tests.browser.visitor import GREEDY
from tests.support.api import hands


def listed(visitor, name):
    return visitor.page.get_by_role("region", name=name, exact=True)


def practise(player):
    return player.post("/v1/games", game="tienlen", seats=["me", GREEDY], deal=hands("3S", "5H"))["id"]


def test_your_turns_come_first_with_their_time_and_practice_comes_last_and_can_be_ended(visit):
    south, north = visit("South"), visit("North")
    soon, late = (slow_game(south, north, seconds) for seconds in (2 * DAY + 19_800, 7 * DAY - 1_800))
    theirs, practice = slow_game(north, south, DAY), practise(south)
    south.open()
    games = listed(south, "Your games")
    expect(games.get_by_role("timer")).to_have_text(["2 days 5 h", "6 days 23 h"])
    expect(south.page).to_have_title("Your turn in 2 games · Cardshed")
    south.press("Show 4")
    links = games.get_by_role("link")
    assert links.evaluate_all("all => all.map(({hash}) => hash.slice(7))") == [soon, late, theirs, practice]
    expect(south.button("End the game")).to_have_count(1)
    south.confirm("End the game")
    expect(links).to_have_count(3)
    assert south.get(f"/v1/games/{practice}")["finish_reason"] == "closed"


@pytest.mark.long
def test_more_than_a_page_of_practice_buries_no_game_with_a_friend(visit):
    south = visit("South")
    id = slow_game(south, visit("North"), DAY)
    for _ in range(21):
        practise(south)
    south.open()
    expect(listed(south, "Your games").get_by_role("link").first).to_have_attribute("href", f"#/game/{id}")


@pytest.mark.long
def test_a_hidden_first_page_says_when_it_is_your_turn_and_asks_for_nothing_else(visit, server):
    south, north = visit("South", url=server.url), visit("North")
    south.page.add_init_script(DEVICE)
    south.page.clock.install()
    id = slow_game(north, south, DAY)
    south.open()
    expect(listed(south, "Your games")).to_be_visible()
    expect(listed(south, "Live tables")).to_be_visible()
    south.page.evaluate("hide(true)")
    south.page.wait_for_load_state("networkidle")
    asked = set()
    south.page.on("request", lambda request: asked.add(re.sub(r".*/v1/|\?.*", "", request.url)))
    for player, card, title in ((north, "3S", "Your turn · Cardshed"), (south, "4H", "Cardshed")):
        player.post(f"/v1/games/{id}/moves", type="play", cards=[card])
        south.page.clock.fast_forward(20_000)
        expect(south.page).to_have_title(title)
    assert asked - {"players/me/tournaments"} == {"players/me/games"}


@pytest.mark.long
def test_your_tournaments_are_listed_with_your_table_first_and_the_public_ones_apart(visit):
    south, north = visit("South"), visit("North")

    def hold(organiser, name):
        settings = {"game": "vandtia", "seats": 2, "turn_seconds": DAY, "public": True}
        return organiser.post("/v1/tournaments", name=name, **settings)["id"]

    playing, _, others = hold(north, "Playing"), hold(south, "Mine"), hold(north, "Another's")
    for entrant in (south, north):
        entrant.post(f"/v1/tournaments/{playing}/entrants")
    north.post(f"/v1/tournaments/{playing}/start")
    table = south.get(f"/v1/tournaments/{playing}", wait=30)["your_game"]
    south.open()
    links = listed(south, "Your games").get_by_role("link")
    expect(links).to_contain_text(["Playing", "Mine"])
    expect(links).to_have_count(2)
    expect(links.first).to_have_attribute("href", f"#/game/{table}")
    expect(listed(south, "Tournaments").get_by_role("link").first).to_have_attribute(
        "href", f"#/tournament/{others}"
    )
    expect(listed(south, "Tournaments")).not_to_contain_text("Mine")
    expect(south.page.get_by_role("link", name="Hold a tournament")).to_be_visible()


@pytest.mark.long
def test_the_live_tables_go_on_past_a_page(visit):
    south, north = visit("South"), visit("North")
    ids = [
        north.post("/v1/games", game="tienlen", seats=["me", "open"], public=True)["id"] for _ in range(21)
    ]
    south.open()
    tables = listed(south, "Live tables")
    tables.locator("header button").click()
    tables.get_by_role("button", name="Show more").click()
    expect(tables.locator(f'[href$="{ids[0]}"]')).to_be_visible()
    for id in ids:
        north.post(f"/v1/games/{id}/close")


@pytest.mark.long
@pytest.mark.parametrize("screen", ["player/{}", "games/mine"])
def test_back_from_a_finished_game_leads_to_its_place_in_the_list(visit, screen):
    south = visit("South")
    ids = [practise(south) for _ in range(21)]
    for id in ids:
        south.post(f"/v1/games/{id}/moves", type="play", cards=["3S"])
    for id in ids:
        south.get(f"/v1/players/me/results/{id}", wait=30)
    south.open(screen.format(south.id))
    south.press("Show more")
    link = south.page.locator(".entries a").nth(19 if "player" in screen else 20)
    for back in (south.page.go_back, lambda: south.follow("Back")):
        link.click()
        expect(south.page.locator(".standings")).to_contain_text("South")
        back()
        expect(link).to_be_focused()
        expect(link).to_be_in_viewport()


@pytest.mark.long
def test_a_player_is_told_how_many_matches_the_leaderboard_takes(visit):
    south = visit("South")
    south.open("leaders/tienlen")
    expect(south.page.locator("main")).to_contain_text(f"after at most {LISTED_AFTER} more matches")
    play_a_match(south, visit("North"))
    for screen in (f"player/{south.id}", "leaders/tienlen"):
        south.open(screen)
        expect(south.page.locator("main")).to_contain_text(f"after at most {LISTED_AFTER - 1} more matches")


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "sentence"), [("Deleted player", "field-name-reserved"), ("\u200b", "field-blank")]
)
def test_a_refused_name_is_explained_without_the_apis_own_words(visit, name, sentence):
    south = visit(locale="sv")
    south.open()
    south.press("Logga in")
    south.sheet.get_by_role("textbox").fill(name)
    south.page.keyboard.press("Enter")
    expect(south.problem).to_have_text(say(sentence, "sv"))

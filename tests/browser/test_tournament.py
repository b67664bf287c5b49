"""Entering, following and running a tournament in the page."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.tournaments import QUICK, RESULT, Cup, now

long = pytest.mark.long
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def own_table(who):
    return who.page.locator(".own-table")


def test_a_guest_gives_a_name_and_is_taken_to_their_table_and_back(visit):
    south, guest = visit("South"), visit(remembers={"hurried": [RESULT]})
    cup = Cup(south, south, stages=1)
    cup.show(guest, f"?invite={cup.view()['invite']}")
    guest.give_name("<i>North</i>")
    expect(now(guest)).to_contain_text("Waiting for South to start the tournament.")
    expect(now(guest)).to_contain_text("You are in.")
    cup.await_at_table(guest, cup.start()["your_game"])
    guest.follow("Back")
    expect(now(guest)).to_contain_text("You play at table 1.")
    guest.follow("To the table")
    cup.await_at_table(guest, cup.table_of(south))
    cup.start(cut_short=True)
    expect(now(guest)).to_contain_text("The tournament is over.")
    cup.expect_servers_standings(guest)


@long
def test_whoever_strays_from_their_table_is_left_there_and_sees_their_clock(visit):
    south, north = visit("South", remembers=QUICK), visit("North")
    cup = Cup(north, south, north, game="vandtia", seats=2)
    cup.add_people(["East", "West"])
    cup.show(south)
    cup.start()
    own = cup.await_at_table(south)  # where everyone is awaited, to swap
    south.page.go_back()
    expect(own_table(south)).to_contain_text(re.compile(r"Your turn at your table \d+:\d\d"))
    south.page.locator('.seating [aria-current="false"]').click()
    south.page.locator(f'main[data-game]:not([data-game="{own}"])').wait_for()
    expect(own_table(south)).to_contain_text("Your turn at your table")
    south.open()
    south.page.reload()
    expect(own_table(south)).to_contain_text("Your turn at your table")
    south.page.locator(".entries .placed").wait_for()  # the first page calls too
    expect(south.page).to_have_title("Your turn at your table · Cardshed")
    south.follow("All your games")
    expect(south.page).to_have_title("Your turn at your table · All your games · Cardshed")
    south.follow("To the table")
    cup.await_at_table(south, own)
    expect(own_table(south)).to_have_count(0)


@long
def test_the_next_table_is_reached_from_the_last_one_and_from_its_study(visit):
    south, north = visit("South", remembers=QUICK), visit("North", remembers=QUICK)
    cup = Cup(south, south, north, stages=2)
    cup.start()
    for who in (south, north):
        who.watch(cup.table_of(who))
    cup.play(south, north)
    south.press("Stay here")
    expect(south.page.locator(".table-end")).to_contain_text("to start the next stage")
    north.open(f"study/{south.page.locator('main').get_attribute('data-game')}")
    north.page.locator("input[type=range]").wait_for()
    second = cup.start()["your_game"]
    for who in (south, north):
        cup.await_at_table(who, second)


@long
def test_an_old_table_is_not_left_by_itself(visit):
    south, north = visit("South", remembers={"hurried": [RESULT]}), visit("North")
    cup = Cup(south, south, north, stages=2)
    cup.start()
    cup.play(south, north)
    cup.show(south)
    south.page.locator(".seating a").click()
    expect(south.page.locator(".table-end")).to_contain_text("to start the next stage")
    expect(south.button("Stay here")).to_have_count(0)


@long
def test_a_hidden_tab_calls_and_goes_to_the_table_once_it_is_seen(visit):
    south, north = visit("South", fresh=True), visit("North")
    cup = Cup(north, south, north)
    cup.show(south)
    south.page.evaluate(HIDE, True)
    cup.start()
    expect(south.page).to_have_title("Your table is ready · Cup · Cardshed")
    south.page.evaluate(HIDE, False)
    cup.await_at_table(south)


@long
def test_a_tab_at_a_table_holds_no_second_stream_and_still_hears_the_organiser(visit):
    south, north = visit("South", remembers=QUICK), visit("North")
    cup = Cup(north, south, north)
    cup.start()
    asked = []
    south.page.on("request", lambda request: asked.append(request.url))
    south.watch(cup.table_of(south))
    hand = south.page.locator(".near").bounding_box()
    cup.do("announcements", text="<b>Pizza</b> after this stage")
    expect(south.page.locator(".announced")).to_contain_text("<b>Pizza</b> after this stage")
    assert south.page.locator(".near").bounding_box() == hand
    south.page.locator(".announced").get_by_role("button").click()
    expect(south.page.locator(".announced")).to_have_count(0)
    assert [url for url in asked if url.endswith(f"{cup.path}/stream")] == []


@long
def test_someone_who_is_removed_is_offered_no_seat_and_no_entry_until_they_have_the_new_invite(visit):
    south, north, guest = visit("South", remembers=QUICK), visit("North"), visit()
    cup = Cup(north, south, north)
    old = f"?invite={cup.view()['invite']}"
    cup.start()
    south.watch(game := cup.table_of(south))
    south.delete(f"/v1/games/{game}/seats/{south.get(f'/v1/games/{game}')['you']}")
    south.button("Take back your seat").wait_for()
    cup.remove(south)
    expect(south.page.locator(".joining")).to_contain_text("You have been removed from the tournament.")
    expect(south.button("Take back your seat")).to_have_count(0)

    for who, reason in ((south, "You were removed"), (guest, "This invite does not work")):
        cup.show(who, old)
        expect(now(who)).to_contain_text(reason)
        expect(now(who).get_by_role("button")).to_have_count(0)
    expect(guest.page.get_by_role("dialog")).to_have_count(0)
    cup.do("close")
    again = Cup(north, south)
    again.remove(south)
    again.show(south, f"?invite={again.view()['invite']}")
    south.press("Enter")
    expect(now(south)).to_contain_text("You are in.")


@long
def test_whoever_has_lost_their_seat_is_told_and_takes_it_back(visit):
    south, north = visit("South"), visit("North")
    cup = Cup(north, south, north)
    cup.start()
    south.watch(game := cup.table_of(south))
    south.follow("Back")
    south.delete(f"/v1/games/{game}/seats/{south.get(f'/v1/games/{game}')['you']}")
    expect(own_table(south)).to_contain_text("A bot plays your cards")
    south.follow("To the table")
    south.press("Take back your seat")
    south.button("Play").wait_for()
    assert south.get(f"/v1/games/{game}")["you"] is not None


@long
def test_a_slow_tournament_leads_to_its_table_only_from_its_own_page(visit):
    south, north = visit("South"), visit("North")
    cup = Cup(north, south, north, turn_seconds=86_400)
    cup.show(south)
    south.open()
    cup.start()
    cup.do("announcements", text="Good luck")
    south.page.reload()
    expect(south.page.locator(".announced")).to_contain_text("Good luck")
    expect(own_table(south)).to_have_count(0)
    expect(south.page.locator("main.home")).to_be_visible()
    south.open(f"tournament/{cup.id}")
    cup.await_at_table(south)


@long
def test_an_entrant_sits_out_and_comes_back_and_is_told_of_a_bye(visit):
    south = visit("South")
    people = [south, visit("North"), visit("East")]
    cup = Cup(south, *people, seats=2)
    cup.show(south)
    south.press("Sit out")
    expect(now(south)).to_contain_text("You are sitting out")
    assert cup.view()["you"]["paused"]
    south.press("Come back")
    expect(now(south)).to_contain_text("You are in.")
    cup.start()
    [rests] = [who for who in people if cup.view(who)["you"]["has_bye"]]
    cup.show(rests)
    expect(now(rests)).to_contain_text("You have a bye in this stage")


@long
def test_the_standings_neither_miscount_the_removed_nor_show_a_pause_after_the_end(visit):
    south, north, east = visit("South"), visit("North"), visit("East")
    cup = Cup(south, south, north, east, stages=2)
    cup.start()
    cup.play(south, north, east)
    cup.show(south)
    expect(now(south)).to_contain_text("to start the next stage")
    expect(south.page.locator("main")).to_contain_text("There are 3 entrants.")
    south.press("Sit out")
    south.button("Come back").wait_for()
    cup.remove(east)
    remarks = south.page.locator(".ranking small:not(:empty)")
    expect(remarks).to_have_count(2)
    expect(south.page.locator("main")).not_to_contain_text("There are")
    cup.do("close")
    expect(remarks).to_have_text(["removed"])


@long
def test_a_knockout_says_who_is_out_and_takes_no_latecomer(visit):
    south, late = visit("South"), visit("Late")
    people = [south, visit("North"), visit("East")]
    cup = Cup(south, *people, seats=2, format="knockout", public=True)
    cup.show(late)
    late.button("Enter").wait_for()
    cup.start()
    expect(now(late)).to_contain_text("This knockout has begun")
    expect(late.button("Enter")).to_have_count(0)
    pair = [who for who in people if cup.view(who)["your_game"]]
    table = cup.table_of(pair[0])
    cup.play(*pair)
    expect(now(late)).to_contain_text("to start the next stage")
    [beaten] = [who for who in pair if cup.view(who)["you"]["out"]]
    beaten.watch(table)
    expect(beaten.page.locator(".table-end")).to_contain_text("You are out of the knockout.")
    cup.show(beaten)
    expect(now(beaten)).to_contain_text("You are out of the knockout.")
    expect(beaten.button("Sit out")).to_have_count(0)


@long
def test_the_organiser_can_do_all_that_the_server_allows(visit):
    south = visit("South", remembers=QUICK)
    cup = Cup(south, stages=3, starts_at=(datetime.now(UTC) + timedelta(minutes=50)).isoformat())
    cup.show(south)
    expect(now(south)).to_contain_text(re.compile(r"at least two entrants can play. It begins in \d\d:\d\d"))
    expect(south.button("Start the tournament")).to_have_count(0)
    south.press("Add a bot")
    for count in (1, 2):
        south.press("Greedy")
        expect(south.sheet).to_contain_text(f" {count} entrant")
    south.press("Close")
    cup.add_people(["North", "East"])
    south.confirm("Remove \u2068Greedy bot (2)\u2069")
    expect(south.page.locator(".ranking bdi")).to_have_text(["Greedy bot", "North", "East"])
    south.confirm("Start the tournament")
    expect(now(south)).to_contain_text("Waiting for 1 table to finish.")
    south.press("Announce")
    south.page.get_by_label("Message to all entrants").fill("Tea")
    south.press("Tell everyone")
    expect(south.page.get_by_role("log")).to_contain_text("Tea")
    south.confirm("Cut the stage short")
    expect(south.page.locator(".bar")).to_contain_text("Stage 2 of 3")
    south.page.get_by_label("Show").select_option(label="Stage 1")
    [first] = south.get(f"{cup.path}/games", stage=1)["items"]
    expect(south.page.locator(".seating a")).to_have_attribute("href", f"#/game/{first['id']}")
    south.confirm("Close the tournament")
    expect(now(south)).to_contain_text("The organiser has closed the tournament.")
    for name in ("Back", "All your games", "All your tournaments", "Ended"):
        south.follow(name)
    cup.expect_servers_standings(south)


@long
def test_the_form_outlasts_back_and_the_name_question(visit):
    south = visit()
    south.open()
    south.follow("Hold a tournament")
    name = south.page.get_by_label("Name", exact=True)
    name.fill("Autumn cup")
    south.page.get_by_label("Format").select_option(label="Knockout")
    south.page.get_by_role("combobox", name="Game").first.select_option(label="Vändtia")
    south.press("Create and invite")
    south.page.get_by_label("Your name").wait_for()
    south.page.go_back()
    expect(south.page.get_by_role("dialog")).to_have_count(0)
    south.page.go_back()
    south.page.locator(".home").wait_for()
    south.page.go_forward()
    expect(name).to_have_value("Autumn cup")
    south.press("Create and invite")
    south.give_name("South")
    expect(now(south)).to_contain_text("You are in.")
    expect(south.page.locator(".bar h1")).to_have_text("Autumn cup")
    expect(south.page.locator("main")).to_contain_text("Vändtia, as a knockout")


@long
def test_a_clubs_members_enter_its_tournament_without_an_invite(visit):
    south, north = visit("South"), visit("North")
    club = south.post("/v1/clubs", name="Whist")
    south.open(f"organise/tournament?club={club['id']}")
    south.press("Create and invite")
    now(south).wait_for()
    [listed] = south.get(f"/v1/clubs/{club['id']}/tournaments")["items"]
    Cup(south, id=listed["id"]).show(north)
    expect(now(north)).to_contain_text("This tournament is private.")
    north.post(f"/v1/clubs/{club['id']}/members", invite=club["invite"])
    north.page.reload()
    north.press("Enter")
    expect(now(north)).to_contain_text("You are in.")


@long
def test_a_lost_connection_is_told_and_what_was_missed_is_made_up_for(visit, proxy):
    south, north = visit("South", url=proxy.url), visit("North")
    cup = Cup(north, south, north)
    cup.show(south)
    south.page.locator(".connection.live").wait_for()
    proxy.own_reply = lambda path, body: 502
    proxy.change_network()
    south.page.evaluate("dispatchEvent(new Event('online'))")
    expect(now(south)).to_contain_text("The connection is lost")
    cup.start()
    proxy.own_reply = lambda path, body: None
    cup.await_at_table(south)


@long
@pytest.mark.timeout(300)
def test_a_large_field_is_shown_by_pages_with_ones_own_row(visit):
    south, north = visit("South"), visit("North")
    cup = Cup(north)
    cup.add_people(f"Player {number}" for number in range(104))
    cup.enter(south)
    cup.show(south)
    names = south.page.locator(".ranking tbody bdi")
    expect(names).to_have_count(20)
    expect(south.page.locator(".ranking tfoot")).to_contain_text("South")
    south.press("Show all 105")
    expect(names).to_have_count(100)
    south.press("Next")
    expect(names).to_have_text([*(f"Player {number}" for number in range(100, 104)), "South"])
    south.press("Previous")
    expect(names).to_have_count(100)

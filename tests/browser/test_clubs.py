"""A club, from its founding to its end."""

import csv
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.tours.club import play_in

HURRIED = {"hurried": [4_000, 10_000]}


def part(visitor, name):
    return visitor.page.get_by_role("region", name=name, exact=True)


def found(organiser, *members):
    club = organiser.post("/v1/clubs", name="Thursday")
    for member in members:
        member.post(f"/v1/clubs/{club['id']}/members", invite=club["invite"])
    return club


def test_a_club_is_founded_and_a_guest_joins_by_its_link_and_sits_down_with_no_invite(visit):
    south, north = visit("South"), visit()
    south.open()
    south.follow("Start a club")
    south.page.get_by_label("The club's name").fill("<b>Thursday")
    south.press("Start the club")
    south.press("Invite to the club")
    link = south.page.get_by_role("textbox", name="Link for joining").input_value()
    south.press("Close")
    expect(south.page.get_by_role("link", name="Back")).to_have_attribute("href", "#/")
    south.follow("Play Tiến Lên")
    south.press("Open the table")
    south.page.locator(".lobby").wait_for()

    north.page.goto(link)
    north.press("Join")
    north.give_name("North")
    expect(north.page.locator("h1")).to_have_text("<b>Thursday")
    part(north, "Tables").get_by_role("link", name="3 seats open").click()
    north.page.locator(".joining .primary").click()
    expect(south.page.locator(".standings")).to_contain_text("North")
    north.open()
    expect(part(north, "Your clubs")).to_contain_text("<b>Thursday2 members")


@pytest.mark.long
def test_someone_who_is_not_a_member_is_offered_no_seat(visit):
    south, east = visit("South"), visit("East")
    found(east)
    east.watch(south.post("/v1/games", game="tienlen", seats=["me", "open"], club=found(south)["id"])["id"])
    expect(east.page.locator(".joining .quiet")).to_be_visible()
    expect(east.page.locator(".joining .primary")).to_have_count(0)


@pytest.mark.long
def test_a_stranger_is_not_told_that_a_club_has_no_games(visit):
    club, stranger = found(visit("South"))["id"], visit()
    stranger.open(f"games/{club}")
    expect(stranger.page.locator("main")).to_contain_text("members")


@pytest.mark.long
def test_organisers_run_the_club_and_members_are_offered_only_what_they_may_do(visit):
    south, north, east = (visit(name, remembers=HURRIED) for name in ("South", "North", "East"))
    club = found(south, north, east)
    path = f"/v1/clubs/{club['id']}"
    for member in (south, north, east):
        member.open(f"club/{club['id']}?invite={club['invite']}")
        expect(part(member, "Members").get_by_role("link")).to_have_count(3)
    expect(north.page.get_by_role("button")).to_have_text(["Invite to the club", "Leave the club"])
    expect(south.button("Manage South")).to_have_count(0)

    south.page.get_by_label("The club's name").fill(" ")
    south.press("Rename")
    expect(south.problem).to_have_text("write at least one character that can be seen")
    south.page.get_by_label("The club's name").fill("Friday")
    south.press("Rename")
    expect(north.page.locator("h1")).to_have_text("Friday")

    south.press("Invite to the club")
    south.confirm("Replace the link")
    link = south.page.get_by_role("textbox", name="Link for joining")
    expect(link).not_to_have_value(f"{south.url}/#/club/{club['id']}?invite={club['invite']}")
    assert link.input_value().endswith(south.get(path)["invite"])
    south.press("Close")

    south.press("Manage North")
    south.press("Make an organiser")
    south.press("Manage South")
    south.press("Step down as organiser")
    expect(south.button("Rename")).to_have_count(0)
    north.press("Manage East")
    north.confirm("Remove from the club")
    expect(east.page.locator("main")).to_contain_text("For members only")
    east.open(f"club/{club['id']}?invite={club['invite']}")
    east.press("Join as East")
    expect(east.problem).to_contain_text("Ask a member for today's link")

    north.press("Leave the club")
    expect(north.sheet).to_contain_text("becomes the organiser")
    north.page.locator(".danger").click()
    north.page.locator(".offers").wait_for()
    expect(south.button("Rename")).to_be_visible()
    south.press("Leave the club")
    expect(south.sheet).to_contain_text("ends for good")
    south.page.locator(".danger").click()
    south.page.locator(".offers").wait_for()
    assert south.http.get(path).status_code == 404


@pytest.mark.long
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])  # one is never on UTC's day
def test_the_seasons_table_is_the_servers_for_a_game_and_the_players_own_days(visit, zone):
    south, north = visit("South", timezone_id=zone), visit("North")
    club = found(south, north)
    play_in(club, south, north)
    south.post("/v1/tournaments", name="The cup", game="tienlen", club=club["id"])
    ended = south.get("/v1/players/me/results")["items"][0]["finished_at"]
    day = datetime.fromisoformat(ended).astimezone(ZoneInfo(zone)).date()
    rows = south.get(f"/v1/clubs/{club['id']}/standings")["items"]
    south.open(f"club/{club['id']}")
    expect(part(south, "Events")).to_contain_text("The cup")
    season = part(south, "The season's table")

    season.get_by_label("First day").fill(str(day + timedelta(1)))
    expect(season).to_contain_text("No game counts")
    season.get_by_label("Last day").fill(str(day))
    expect(south.problem).to_have_text("the end cannot come before the beginning")
    season.get_by_label("First day").fill(str(day))
    expect(season.locator("li bdi")).to_have_text([row["name"] for row in rows])
    expect(season.locator("li b")).to_have_text(["1", "1", "2", "0"])
    with south.page.expect_download() as download:
        south.press("Save as CSV")
    assert download.value.suggested_filename == "Thursday.csv"
    saved = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [row["player"] for row in saved] == [row["player"] for row in rows]
    season.get_by_role("combobox").select_option(label="Vändtia")
    expect(season).to_contain_text("No game counts")

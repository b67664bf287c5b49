from tests.browser.tours.steps import LONG_NAME, close_sheet, open_sheet, play_out


def play_in(club, host, member):
    """A whole game, which counts in the season."""
    id = host.post("/v1/games", game="tienlen", seats=["me", "open"], club=club["id"])["id"]
    member.post(f"/v1/games/{id}/seats")
    play_out(f"/v1/games/{id}", host, member)
    host.get(f"/v1/players/me/results/{id}", wait=30)


def club(south, north, words):
    page = south.page
    south.open("club/new")
    south.press(words("page-club-create"))
    south.problem.wait_for()
    yield "starting a club"
    club = north.post("/v1/clubs", name=LONG_NAME)
    id = club["id"]
    south.open(f"club/{id}")
    page.get_by_text(words("page-club-members-only")).wait_for()
    yield "outside a club"
    south.open(f"club/{id}?invite={club['invite']}")
    page.locator(".primary").wait_for()
    yield "an invitation"
    page.locator(".primary").click()
    page.get_by_text(words("page-club-no-standings")).wait_for()
    yield "a new club, to a member"

    north.http.patch(f"/v1/clubs/{id}/members/{south.id}", json={"organiser": True}).raise_for_status()
    play_in(club, south, north)
    north.post("/v1/games", game="vandtia", seats=["me", "open", "open"], club=id)
    north.post("/v1/tournaments", name=LONG_NAME, game="tienlen", club=id)
    page.reload()
    page.locator(".entries li").nth(5).wait_for()
    yield "a busy club, to an organiser"
    open_sheet(south, words("page-club-invite"), ".qr")
    yield "the club's link"
    close_sheet(south)
    open_sheet(south, words("page-club-manage", name=LONG_NAME))
    yield "a member"
    open_sheet(south, words("page-club-remove"), ".danger")
    yield "removing a member"
    south.open(f"new/tienlen?club={id}")
    south.button(words("page-open-to-club")).wait_for()
    yield "setting up a club's table"
    south.open(f"games/{id}")
    page.locator(".entries li").first.wait_for()
    yield "the club's games"

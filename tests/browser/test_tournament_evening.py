"""A club's evening, by taps alone."""

import csv
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser.tournaments import RESULT, Cup, now

NAMES = ["North", "East", "West", "Ace <b>high</b>", "Hearts", "Clubs"]
HURRIED = {"hurried": [RESULT]}


def learn_token(who):
    """So that the test can ask the server which moves are legal."""
    player = who.page.evaluate("JSON.parse(localStorage['cardshed.players@/']).current")
    who.http.headers["Authorization"] = f"Bearer {player['token']}"


def scan(visit, link, name):
    guest = visit(remembers=HURRIED)
    guest.page.goto(link, wait_until="commit")
    guest.give_name(name)
    guest.button("Sit out").wait_for()
    learn_token(guest)
    return guest


def tap_a_move(who, game):
    view = who.get(f"/v1/games/{game}")
    if view["status"] != "playing" or not view["moves"]:
        return False
    who.page.locator(f'main[data-version="{view["version"]}"]').wait_for()
    move = max(view["moves"], key=lambda move: len(move.get("cards", ())))
    if move["type"] == "play":
        who.play(" ".join(move["cards"]))
    else:
        who.move(who.button("Pass"))
    return True


def tap_to_the_end(tables):
    while any([tap_a_move(who, game) for who, game in tables.items()]):  # noqa: C419
        pass


@pytest.mark.long
@pytest.mark.timeout(900)
def test_eight_people_on_phones_play_two_stages_with_a_latecomer_and_a_reload(visit):
    south = visit(remembers=HURRIED)
    south.open("organise/tournament")
    south.page.get_by_label("Name", exact=True).fill("Friday night")
    south.page.get_by_text("Tables and times").click()
    for label, choice in {
        "Stages": "2",
        "Time per move": "5 minutes",
        "Between stages": "Until I go on",
    }.items():
        south.page.locator("label", has=south.page.get_by_text(label, exact=True)).select_option(label=choice)
    south.press("Create and invite")
    south.give_name("South")
    link = south.page.get_by_label("Invite to play", exact=True).input_value()
    drawing = unquote(south.page.locator(".qr").get_attribute("src"))
    assert drawing.endswith(south.http.post("/web/qr.svg", content=link).text)
    learn_token(south)
    cup = Cup(south, id=south.get("/v1/players/me/tournaments")["items"][0]["id"])
    assert link == f"{south.url}/t/{cup.id}#invite={cup.view()['invite']}"

    people = [south, *(scan(visit, link, name) for name in NAMES)]
    expect(now(people[-1])).to_contain_text("to start the tournament")
    south.confirm("Start the tournament")
    tables = {who: cup.await_at_table(who) for who in people}
    late = scan(visit, link, "Diamonds")
    expect(now(late)).to_contain_text("Waiting for 2 tables to finish.")
    expect(now(late)).to_contain_text("You get a table in the next.")
    for who, game in tables.items():
        tap_a_move(who, game)
    people[1].page.reload()
    tap_to_the_end(tables)

    people.append(late)
    for who in people:
        expect(now(who)).to_contain_text("to start the next stage")
        cup.expect_servers_standings(who)
    south.confirm("Start the next stage")
    tap_to_the_end({who: cup.await_at_table(who) for who in people})

    for who in people:
        expect(now(who)).to_contain_text("The tournament is over.")
        expect(now(who)).to_contain_text(f"You finish in place {cup.view(who)['you']['rank']}.")
        cup.expect_servers_standings(who)
    rows = cup.view()["standings"]
    assert sorted(row["played"] for row in rows) == [1] + [2] * 7
    with south.page.expect_download() as saved:
        south.press("Download as CSV")
    lines = csv.DictReader(Path(saved.value.path()).read_text("utf-8-sig").splitlines())
    assert [(line["name"], int(line["rank"])) for line in lines] == [
        (row["name"], row["rank"]) for row in rows
    ]

"""Finished rounds: scrubbing, forking, reviewing and replay files."""

import json
import re

import pytest
from playwright.sync_api import expect

from cardshed.domain.table.commands import Start
from tests.browser.chromium import DESKTOP
from tests.browser.visitor import GREEDY
from tests.domain.dsl import Game
from tests.replays.files import bytes_of
from tests.support.api import hands
from tests.support.deals import whole_deal

MARKED_CARD_SHOWS = """() => {
    const slot = document.querySelector(".marked");
    const {x, y, width, height} = slot.getBoundingClientRect();
    return [y + 4, y + height - 8].every((down) => slot.contains(document.elementFromPoint(x + width / 2, down)));
}"""


def played_by_bots(host, game, seats, **settings):
    id = host.post("/v1/games", game=game, seats=["bot:normal"] * seats, **settings)["id"]
    assert host.get(f"/v1/games/{id}", wait=60)["status"] == "finished"
    return id


def test_a_replay_is_scrubbed_and_forked(visit):
    south = visit("South", screen=DESKTOP)
    id = played_by_bots(south, "tienlen", 4, rounds=2, deal=whole_deal("tienlen", 4))
    south.open(f"game/{id}")
    south.follow("Study the round")
    expect(south.page.locator(".finding.holds")).to_have_count(1)
    south.page.get_by_role("combobox", name="Round").select_option(label="Round 1")
    assert len(south.cards(".felt")) == 52

    south.page.get_by_role("slider").fill("3")
    south.page.get_by_role("slider").press("ArrowRight")
    south.press("Next move")
    south.press("Previous move")
    expect(south.page.locator(".position")).to_contain_text("Move 4/")

    there = south.get(f"/v1/games/{id}", at=south.version, **{"as": "all"})
    [seat] = there["turn"]
    south.page.get_by_role("combobox", name="Seat").select_option(index=seat)
    south.page.get_by_label("Show all cards").uncheck()
    assert (south.cards(".hand"), south.cards(".far")) == (there["seats"][seat]["hand"], [])

    friend = visit()
    friend.page.goto(south.page.get_by_role("textbox", name="Link to this position").input_value())
    expect(friend.page.locator(".position")).to_contain_text("Move 4/")
    assert friend.cards(".felt") == south.cards(".felt")

    friend.press("Play on from here")
    friend.press("Play on")
    friend.give_name("North")
    friend.await_turn()
    expect(friend.page.locator(".bar")).to_contain_text("set deal")
    assert friend.cards(".hand") == there["seats"][seat]["hand"]


def test_a_fork_of_a_fork_is_offered_from_where_the_server_takes_it(visit):
    south = visit("South")
    id = played_by_bots(south, "tienlen", 2, deal=whole_deal("tienlen", 2))
    plays = [event for event in south.get(f"/v1/games/{id}/events")["items"] if event["type"] == "turn_began"]
    fork = south.post(f"/v1/games/{id}/forks", at=plays[3]["version"], seats=[GREEDY, GREEDY])["id"]
    south.get(f"/v1/games/{fork}", wait=60)
    south.open(f"study/{fork}")
    south.page.get_by_role("slider").fill("2")
    expect(south.button("Play on from here")).to_be_disabled()
    early = {"at": south.version, "seats": ["me", GREEDY]}
    assert south.http.post(f"/v1/games/{fork}/forks", json=early).status_code == 422
    south.press("Next move")
    south.press("Play on from here")
    south.press("Play on")
    south.await_turn()


def test_the_arrow_keys_work_after_any_click(visit):
    south = visit("South", screen=DESKTOP)
    south.open(f"study/{played_by_bots(south, 'tienlen', 2)}")
    for step, control in enumerate(["select", "[role=switch]", "[readonly]", "summary"], 1):
        south.page.locator(control).focus()
        south.page.keyboard.press("ArrowRight")
        expect(south.page.locator(".position")).to_contain_text(f"Move {step}/")
    expect(south.page.locator("select")).to_have_value("0")


def test_autoplay_runs_to_the_end(visit):
    south = visit("South")
    id = played_by_bots(south, "tienlen", 2, deal=hands("3S 9C", "4S 5D"))
    south.open(f"study/{id}")
    expect(south.page.locator(".position")).to_have_text("The deal")
    south.page.keyboard.press("Space")
    expect(south.page.locator(".caption")).to_contain_text("The round is over.")
    expect(south.button("Autoplay")).to_be_visible()
    expect(south.button("Play on from here")).to_be_disabled()


def test_autoplay_stops_behind_a_sheet(visit):
    south = visit("South", fresh=True)
    south.open(f"study/{played_by_bots(south, 'tienlen', 2, deal=whole_deal('tienlen', 2))}")
    south.button("Autoplay").wait_for()
    south.stop_timers()
    south.press("Autoplay")
    south.run_timers(1000)
    south.press("Play on from here")
    south.sheet.wait_for()
    south.run_timers(1000)
    expect(south.page.locator('[aria-label="Autoplay"]')).to_be_attached()
    expect(south.page.locator(".position")).to_contain_text("Move 1/")


def imported(south, game):
    return south.http.post("/v1/replays", content=bytes_of(game)).raise_for_status().json()["id"]


def test_the_chosen_seat_follows_its_player_and_outlasts_a_table_that_shrank(visit):
    game = Game("tienlen", "north east south west", rounds=2).finish_round().leave("east")
    game.do(Start("north", None)).finish_round()
    south = visit("South")
    id = imported(south, game)
    rounds, seat = (south.page.get_by_role("combobox", name=name) for name in ("Round", "Seat"))
    near = south.page.locator(".near .name")
    south.open(f"study/{id}?at=1&seat=3")
    expect(near).to_have_text("West")
    rounds.select_option(label="Round 2")
    expect(near).to_have_text("North")
    seat.select_option(label="West")
    rounds.select_option(label="Round 1")
    expect(near).to_have_text("West")


def test_being_ready_has_a_caption(visit):
    game = Game("vandtia", "north south")
    game.play("ready", seat=0).finish_round()
    south = visit("South")
    south.open(f"study/{imported(south, game)}")
    south.press("Next move")
    expect(south.page.locator(".caption")).to_have_text("North is ready to go on.")


@pytest.mark.parametrize(
    ("game", "seats", "rules"),
    [
        pytest.param("tienlen", 4, {}, marks=pytest.mark.long),
        ("tienlen", 3, {"pass_locks_out": True, "penalties": True}),
        ("vandtia", 2, {}),
        (
            "vandtia",
            8,
            {"deal_size": 4, "invisible_three": True, "seven_or_lower": True, "eight_skips": True},
        ),
    ],
)
def test_the_page_folds_events_into_the_views_that_the_server_shows(visit, game, seats, rules):
    south = visit("South")
    deal = whole_deal(game, seats, rules=rules)
    path = f"/v1/games/{played_by_bots(south, game, seats, rules=rules, deal=deal)}"
    south.open()
    folded = south.page.evaluate(
        """async (path) => {
            const { roundsOf, stepsOf } = await import("/web/js/screens/study/steps.js");
            const { loadDrawing } = await import("/web/js/games/index.js");
            const read = async (address) => (await fetch(address)).json();
            const view = await read(path);
            await loadDrawing(view.game);
            const [round] = roundsOf(view, (await read(`${path}/replay`)).events);
            return JSON.stringify(stepsOf(round).slice(0, -1).map(({ view }) => view));
        }""",
        path,
    )
    views = json.loads(folded)
    for view in views[:: len(views) // 60 + 1]:
        told = south.get(path, at=view["version"], **{"as": "all"})
        for part in ("version", "turn", "seats"):
            assert view[part] == told[part]
        assert drawn(view["table"]) == drawn(told["table"])


def drawn(table):
    """What the page draws of a table: nothing for what is empty, nor for what only the rules need."""
    return {part: value for part, value in table.items() if value and part not in ("special", "idle_turns")}


def test_a_review_marks_the_mistake_and_shows_the_better_move(visit):
    south = visit("South")
    id = south.sit_down("tienlen", ["me", "bot:greedy"], deal=hands("3S 4C 5D", "2H"))
    south.play("3S")
    south.follow("Study the round")
    south.press("Review this round")
    expect(south.page.locator(".chart circle.mistake")).to_have_count(1, timeout=120_000)
    south.press("To the end")
    south.press("Previous decision")
    expect(south.page.locator(".better")).to_have_text(re.compile(r"Better: Play 3♠.*5♦.*1\.00"))
    assert south.cards(".marked") == ["3S", "4C", "5D"]
    expect(south.page).to_have_url(re.compile(f"study/{id}\\?at="))

    south.press("To the end")
    south.page.locator(".chart").click()
    expect(south.page.locator(".better")).to_be_in_viewport(ratio=1)
    south.page.evaluate("scrollTo(0, 0)")
    expect(south.page.locator(".better")).to_be_in_viewport(ratio=1)

    expect(south.page.locator("figure:has(.chart)")).to_contain_text("A red dot is a clear mistake.")
    expect(south.page.locator(".better")).to_contain_text("points expected")
    for width, height in ((320, 568), (568, 320)):
        south.page.set_viewport_size({"width": width, "height": height})
        south.press("To the end")
        south.page.get_by_role("button", name=re.compile(r"Move 1: [\d.]+ points lost")).click()
        expect(south.page.locator(".position")).to_have_text("Before move 1")
        south.page.wait_for_function(MARKED_CARD_SHOWS)


def test_the_server_is_asked_to_check_only_when_the_player_asks(visit):
    south = visit("South")
    asked = []
    south.page.on("request", lambda request: asked.append(request.url))
    south.open(f"study/{played_by_bots(south, 'tienlen', 2)}")
    south.page.wait_for_load_state("networkidle")
    expect(south.page.locator(".finding.holds")).to_have_count(1)
    assert not any(url.endswith("/check") for url in asked)
    south.press("Have the server check the moves")
    expect(south.page.locator(".finding.holds")).to_have_count(2)
    assert asked[-1].endswith("/check")


def test_a_replay_is_downloaded_and_uploaded_but_not_once_altered(visit, tmp_path):
    south, north = visit("South"), visit()
    south.open(f"study/{played_by_bots(south, 'vandtia', 2)}")
    with south.page.expect_download() as download:
        south.follow("Download the replay")
    honest, altered = download.value.path(), tmp_path / "altered.json"
    replay = json.loads(honest.read_text())
    next(event for event in replay["events"] if event["type"] == "seed_revealed")["seed"] = "0" * 64
    altered.write_text(json.dumps(replay))

    north.open()
    north.page.get_by_label("Open a replay file").set_input_files(altered)
    north.give_name("North")
    expect(north.problem).to_contain_text("This file is not a sound replay")
    north.page.get_by_label("Open a replay file").set_input_files(honest)
    expect(north.page.locator(".bar")).to_contain_text("from a file")
    expect(north.page.get_by_role("region", name="The deal")).to_contain_text(
        "The names and times are the file's word"
    )
    assert north.cards(".felt") == south.cards(".felt")


def test_a_seed_that_breaks_its_promise_is_caught_in_the_page(visit):
    south = visit("South")
    id = played_by_bots(south, "tienlen", 2)
    replay = south.get(f"/v1/games/{id}/replay")
    next(event for event in replay["events"] if event["type"] == "seed_revealed")["seed"] += "0"
    south.page.route("**/replay", lambda route: route.fulfill(json=replay))
    south.open(f"study/{id}")
    expect(south.page.locator(".finding.fails")).to_contain_text("does not match")

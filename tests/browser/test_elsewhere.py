"""The viewer in another site's frame, and in a saved page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardshed.service.words import say
from tests.browser.chromium import DESKTOP
from tests.browser.elsewhere import AWKWARD_NAMES, blog, save
from tests.browser.visitor import GREEDY
from tests.domain.dsl import Game
from tests.replays.files import bytes_of, file_of, of_type
from tests.support.api import hands
from tests.support.processes import Server, eventually

RELEASED = sorted((Path(__file__).parents[1] / "formats").rglob("*.replay.json"))
NO_STORAGE = """
    const stores = [[window, "localStorage"], [window, "sessionStorage"], [document, "cookie"]];
    for (const [holder, name] of window === top ? [] : stores)
        Object.defineProperty(holder, name, {get() { console.error(`${name} was read`); throw new Error(name); }});
"""
HOST = "() => [document.activeElement.tagName, scrollY, history.length, location.href]"
EVERY_CAPTION = """async () => {
    const [slider, captions] = [document.querySelector("[type=range]"), []];
    for (let step = 0; step <= slider.max; step++) {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        await 0;
        const main = document.querySelector("main");
        captions.push([main.dataset.version, main.querySelector(".caption").textContent]);
    }
    return captions;
}"""


def cards(frame, where):
    return frame.locator(f"{where} [data-card]").evaluate_all("all => all.map(one => one.dataset.card)")


def test_a_player_whose_own_game_is_embedded_is_a_spectator_there(visit, server, tmp_path):
    """The two origins are of one site, so the browser would give the frame both storage and cookies."""
    south = visit("South", url=server.url, screen=DESKTOP)
    id = south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S 2H", "4S 5D 9C"))
    eventually(south.context.cookies)
    asked = []
    with blog(tmp_path, f'<iframe src="{south.url}/embed/{id}" width="100%" height="640"></iframe>') as post:
        south.page.goto("about:blank")
        south.page.add_init_script(NO_STORAGE)
        south.page.on("request", lambda request: asked.append(request))
        south.page.goto(post)
        frame = south.page.frame_locator("iframe")
        expect(frame.locator(".connection.live")).to_be_attached()
        expect(south.page.locator("input")).to_be_focused()
        before = south.page.evaluate(HOST)
        assert before[:2] == ["INPUT", 0]
        assert cards(frame, ".felt") == []
        expect(frame.get_by_role("link", name="Open in Cardshed")).to_have_js_property(
            "href", f"{south.url}/#/game/{id}"
        )
        south.post(f"/v1/games/{id}/moves", type="play", cards=["3S"])
        expect(frame.locator(".centre [data-card]").first).to_be_attached()
        assert cards(frame, ".near") == []

        south.get(f"/v1/games/{id}", wait=30)
        south.post(f"/v1/games/{id}/moves", type="play", cards=["2H"])
        expect(frame.locator(".study .caption")).to_contain_text("The round is over.")
        assert south.page.evaluate(HOST) == before
    assert not any("/web/browser/" in request.url for request in asked)
    assert not any({"authorization", "cookie"} & set(request.all_headers()) for request in asked)


@pytest.mark.long
def test_the_code_to_embed_shows_the_position_under_a_sub_path_and_leaves_its_host_alone(
    visit, proxy, tmp_path
):
    south = visit(AWKWARD_NAMES[0], url=proxy.url)
    id = south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S 2H", "4S 5D 9C"))
    south.play("3S")
    south.play("2H")
    south.follow("Study the round")
    south.press("Next move")
    south.page.get_by_label("Show all cards").uncheck()
    south.press("Embed or save")
    code = south.page.get_by_role("textbox", name="Code to embed").input_value()
    with blog(tmp_path, code) as post:
        reader = visit(url=post.rstrip("/").replace("127.0.0.1", "localhost"), screen=DESKTOP)
        reader.page.goto(f"{reader.url}/")
        frame = reader.page.frame_locator("iframe")
        reader.page.locator("iframe").scroll_into_view_if_needed()
        expect(frame.locator(".position")).to_have_text("Move 1/3")
        assert (cards(frame, ".near"), cards(frame, ".far")) == (["2H"], [])
        expect(frame.locator(".near .name")).to_have_text(AWKWARD_NAMES[0])
        before = reader.page.evaluate(HOST)
        frame.get_by_role("button", name="What to show").click()
        frame.get_by_label("Show all cards").check()
        frame.get_by_role("button", name="Close").click()
        reader.page.keyboard.press("End")
        expect(frame.locator(".position")).to_have_text("Move 3/3")
        assert reader.page.evaluate(HOST)[1:] == before[1:]
        assert frame.locator("html").evaluate("page => [page.scrollWidth, page.scrollHeight]") == [320, 640]
        with reader.context.expect_page() as opened:
            frame.get_by_role("link", name="Open in Cardshed").click()
        expect(opened.value.locator(".position")).to_have_text("Move 3/3")
        assert opened.value.url.startswith(f"{proxy.url}/#/study/{id}?")
    assert proxy.strays == []


@pytest.mark.long
def test_an_embed_says_when_there_is_nothing_to_show(visit):
    south = visit("South", fresh=True)
    id = south.post("/v1/games", game="tienlen", seats=["me", "open"])["id"]
    south.page.goto(f"{south.url}/embed/{id}?lang=sv")
    expect(south.page.locator("main")).to_contain_text(say("page-not-dealt", "sv"))
    south.post(f"/v1/games/{id}/close")
    expect(south.problem).to_have_text(say("page-nothing-played", "sv"))
    south.page.goto(f"{south.url}/embed/0123abcd")
    expect(south.problem).to_have_text(say("no-such-game"))


@pytest.mark.long
def test_a_sandboxed_frame_works_or_says_what_it_lacks(visit, server, tmp_path_factory):
    def embedded(at, sandbox):
        south = visit("South", at=at, url=at.url, screen=DESKTOP)
        id = south.post("/v1/games", game="tienlen", seats=["me", "open"])["id"]
        return f'<iframe src="{at.url}/embed/{id}" sandbox="allow-scripts {sandbox}"></iframe>'

    with Server(tmp_path_factory.mktemp("open"), "--cors-origin", "*") as open_to_all:
        code = embedded(server, "allow-same-origin") + embedded(open_to_all, "") + embedded(server, "")
        with blog(tmp_path_factory.mktemp("blog"), code) as post:
            reader = visit(fresh=True).context.new_page()  # unheard, since the browser logs what it refuses
            reader.goto(post)
            *working, lacking = (one.content_frame.locator("body") for one in reader.locator("iframe").all())
            for frame in working:
                expect(frame).to_contain_text(say("page-not-dealt"))
                expect(frame).not_to_contain_text("sandbox")
            expect(lacking).to_contain_text(f"needs allow-same-origin. The game is at {server.url}/embed/")


def test_a_saved_page_opens_with_no_network_in_the_readers_language_and_names_stay_text(visit, tmp_path):
    game = Game("tienlen", "north east south west").finish_round()
    text = json.dumps(file_of(game))
    for seat, name in zip(game.view()["seats"], AWKWARD_NAMES, strict=True):
        text = text.replace(f'"name": "{seat["name"]}"', f'"name": {json.dumps(name)}')
    file = json.loads(text)
    at = of_type(file, "turn_began")[2]["version"]
    reader, asked = visit(locale="vi"), []
    reader.context.set_offline(True)
    reader.page.on("request", lambda request: asked.append(request.url))
    reader.page.goto(address := save(file, tmp_path / "game.html", at=at))
    expect(reader.page.locator(".position")).to_contain_text("Nước 2/")
    assert sorted(reader.page.locator(".plate .name").all_text_contents()) == sorted(AWKWARD_NAMES)
    expect(reader.page.locator(".finding.holds")).to_have_count(1)
    reader.page.get_by_label(say("page-language", "vi")).select_option(label="English")
    reader.press("Rules")
    expect(reader.sheet).to_contain_text("There are no house rules.")
    reader.press("Close")
    with reader.page.expect_download() as download:
        reader.press("Download the replay")
    assert json.loads(download.value.path().read_bytes()) == file
    assert [url for url in asked if not url.startswith(("data:", "blob:"))] == [address]


@pytest.mark.long
def test_a_reader_whose_language_it_lacks_gets_the_one_that_was_asked_for(visit, tmp_path):
    reader = visit(locale="fi")
    reader.page.goto(save(bytes_of(Game("tienlen", 2).finish_round()), tmp_path / "game.html", "sv"))
    expect(reader.page.locator(".position")).to_have_text("Given")


@pytest.mark.long
def test_study_saves_a_page_that_opens_where_the_reader_was(visit, tmp_path):
    south = visit("South", fresh=True)
    south.sit_down("tienlen", ["me", GREEDY], deal=hands("3S", "4S"))
    south.play("3S")
    south.follow("Study the round")
    south.press("Next move")
    south.press("Embed or save")
    with south.page.expect_download() as download:
        south.press("Save as a web page")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    south.page.goto(path.as_uri())
    expect(south.page.locator(".position")).to_have_text("Move 1/1")


@pytest.mark.long
@pytest.mark.timeout(600)
def test_every_released_file_is_saved_and_every_step_has_a_caption(visit, tmp_path):
    reader = visit(fresh=True)
    assert len(RELEASED) > 30
    for number, path in enumerate(RELEASED):
        file = json.loads(path.read_bytes())
        reader.page.goto(save(file, tmp_path / f"{number}.html"))
        reader.page.locator(".study").wait_for()
        for round in range(rounds := len(of_type(file, "round_began"))):
            if rounds > 1:
                reader.page.get_by_role("combobox", name="Round").select_option(index=round)
            captions = dict(reader.page.evaluate(EVERY_CAPTION))
            assert len(captions) == 1 + int(reader.page.get_by_role("slider").get_attribute("max"))
            assert all(caption.strip() for caption in captions.values()), path.name

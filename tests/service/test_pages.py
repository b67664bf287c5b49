"""Links with previews, who may frame what, and the page that the server saves a replay as."""

from html.parser import HTMLParser

import pytest

from cardshed.domain.table.erasure import BANNED_NAME, ERASED_NAME
from cardshed.service.outages import UNREACHABLE, DatabaseDown
from cardshed.service.pages.previews import of_game
from cardshed.service.replays.saved_page import saved_page
from cardshed.service.words import LANGUAGES, say
from tests.domain.dsl import Game
from tests.ladder.club import QUICK, quick_game
from tests.people.helpers import ban
from tests.replays.files import of_type, unpacked, verified
from tests.support.api import at, hands, ok, refusal
from tests.tournaments.helpers import Event

MARKUP = '"><script>$title</script><!--'


class Head(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.metas, self.scripts = {}, []
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "meta":
            self.metas[given.get("property")] = given.get("content")
        elif tag == "script":
            self.scripts.append(given.get("src"))


def preview(caller, path, status=200, language="en", **query):
    response = caller.get(path, headers={"Accept-Language": language}, **query)
    head = Head(response)
    assert (response.status_code, head.scripts) == (status, ["../web/js/short-link.js"])
    return head.metas["og:title"], head.metas["og:description"]


def test_a_games_preview_follows_the_game(shed, north, south):
    game = north.create(["me", "open"], deal=QUICK)
    link = f"/g/{game['id']}"
    assert preview(shed.spectator, link) == ("Tiến Lên: North", "A table with 1 open seat.")
    south.join(game)
    title = "Tiến Lên: North and South"
    assert preview(shed.spectator, link) == (title, "The game is on, in round 1. Watch it live.")
    position = north.view(game)["version"]
    assert preview(shed.spectator, link, at=position) == preview(shed.spectator, link)
    ok(north.move(game, "3S"))
    shed.archive()
    over = (title, "The replay of a game of 1 round. North won.")
    assert preview(shed.spectator, link) == over
    assert preview(shed.spectator, link, at=position) == (title, "A position in round 1. North to move.")
    for nonsense in ("x", -1, 1, 10**30):
        assert preview(shed.spectator, link, at=nonsense) == over


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_preview_is_in_the_askers_language(north, language):
    game = north.create(["me", "bot:hard", "open"])
    title, description = preview(north, f"/g/{game['id']}", language=language)
    assert say("called-bot", language, level=say("level-hard", language)) in title
    assert description == say("preview-waiting", language, seats=1)


@pytest.mark.parametrize(("name", "id"), [(ERASED_NAME, "called-deleted"), (BANNED_NAME, "called-banned")])
def test_a_removed_player_is_named_in_the_askers_language(name, id):
    view = Game("tienlen", "north south").view()
    view["seats"][1] |= {"name": f"{name} (2)"}
    assert of_game(view, "sv").title == f"Tiến Lên: North och {say(id, 'sv')} (2)"


def test_whoever_forfeited_is_not_called_the_winner():
    """Older games rank a quitter by score alone."""
    view = Game("tienlen", "north south", rounds=1).finish_round().view()
    first, over = view["standings"][0], "The replay of a game of 1 round."
    assert of_game(view, "en").description == f"{over} {first['name']} won."
    assert of_game(view | {"forfeited": [first["player"]]}, "en").description == over


def test_a_preview_is_the_same_for_a_player_and_tells_nothing_of_a_club(shed, north):
    club = ok(north.post("/v1/clubs", {"name": "The Attic"}))
    game = north.create(["me", "open"], club=club["id"], metadata={"note": "private"})
    event = Event(shed, organiser=north, club=club["id"])
    for link in (f"/g/{game['id']}", f"/t/{event.id}"):
        page = north.get(link, invite=game["invite"]).text
        assert page == shed.spectator.get(link).text
        for secret in ("Attic", club["id"], "private", game["invite"], event.view()["invite"]):
            assert secret not in page


def test_names_stay_text_in_a_preview(shed):
    game = quick_game(shed.player(MARKUP), shed.player("דרום"))
    assert preview(shed.spectator, f"/g/{game['id']}")[0] == f"Tiến Lên: {MARKUP} and \u2068דרום\u2069"
    assert preview(shed.spectator, f"/t/{Event(shed, name=MARKUP).id}")[0] == MARKUP


def test_a_tournaments_preview_follows_it_and_drops_what_a_banned_organiser_wrote(shed):
    event = Event(shed, people=2, stages=1)
    link, about = f"/t/{event.id}", "A Tiến Lên tournament with 2 entrants."
    assert preview(shed.spectator, link) == ("Friday night", f"{about} It has not begun.")
    event.start()
    assert preview(shed.spectator, link)[1] == f"{about} It has come to stage 1."
    winner = event.play_stage()["standings"][0]["name"]
    assert preview(shed.spectator, link)[1] == f"{about} It is over. {winner} won."
    ban(shed.services, event.organiser.id)
    assert preview(shed.spectator, link)[0] == "Tiến Lên"


def test_an_unknown_id_and_an_outage_still_give_the_page(shed, north, south, monkeypatch):
    plain = ("Cardshed", say("preview-cardshed"))
    game, event = quick_game(north, south), Event(shed)
    for link in ("/g/0123abcd", "/t/0123abcd", "/g/%3Cb%3E", f"/t/{game['id']}", f"/g/{event.id}"):
        assert preview(shed.spectator, link, 404) == plain

    def fail(*_, **__):
        raise DatabaseDown(UNREACHABLE)

    shed.archive()
    monkeypatch.setattr(shed.services.database, "read", fail)
    for link in (f"/g/{game['id']}", f"/g/{'0' * 24}", f"/t/{'0' * 24}"):
        assert preview(shed.spectator, link) == plain
    assert preview(shed.spectator, f"/t/{event.id}")[0] == "Friday night"


@pytest.mark.parametrize(("link", "amount"), [("/g/ab", 1), ("/t/ab", 1), ("/g/ab?at=5", 5)])
def test_a_preview_is_charged_as_a_look_at_the_game_is(make_shed, monkeypatch, link, amount):
    shed, spent = make_shed(rate_limits=True), []
    rates = shed.app.extensions["cardshed"].guard.rates
    monkeypatch.setattr(rates, "spend", lambda rate, _, amount: spent.append((rate, amount)))
    shed.http.get(link)
    assert spent == [("requests", amount)]


def test_only_the_embedded_table_may_be_framed(shed, north, south):
    game = quick_game(north, south)
    id, files = game["id"], ["index.html", "embed.html", "icon.svg"]
    pages = ["/", "/docs", "/docs/index.html", "/docs/oauth2-redirect.html", f"/g/{id}", "/g/ab", "/t/ab"]
    for path in (*pages, *(f"/web/{name}" for name in files), at(game, "replay.html")):
        assert "frame-ancestors 'none'" in shed.http.get(path).headers["content-security-policy"], path
    embedded = shed.http.get(f"/embed/{id}")
    assert "frame" not in str(embedded.headers).lower()
    assert "default-src 'self'" in embedded.headers["content-security-policy"]
    assert "data-own-page" not in embedded.text


def test_the_server_saves_the_page_that_the_file_gives_and_nothing_of_a_round_that_is_on(north, south):
    club = ok(north.post("/v1/clubs", {"name": "The Attic"}))
    game = quick_game(north, south, rounds=2, club=club["id"])
    for player in (north, south):
        ok(player.move(game, "ready"))
    assert north.view(game)["round"] == 2
    file = north.get(at(game, "replay"))
    page = north.get(at(game, "replay.html"), at=7, seat=1, cards="own", headers={"Accept-Language": "sv"})
    entries = (entry for entry, _ in verified(file.content))
    assert page.content == b"".join(saved_page(entries, {"at": 7, "seat": 1, "cards": "own"}, "sv"))
    assert unpacked(page.content)["replay"] == file.json()
    assert page.headers["content-disposition"] == f'attachment; filename="tienlen-{game["id"]}.html"'


def test_saving_a_page_counts_as_a_download_and_as_a_check(make_shed):
    for limit in ({"replays": 1}, {"events_checked": 20}):
        shed = make_shed(rate_limits=True, limits=limit)
        path = at(quick_game(shed.player("North"), shed.player("South")), "replay.html")
        assert [shed.spectator.get(path).status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refused_file_is_named_as_the_cause_with_the_place_and_no_json(north, south, language):
    game = north.create(["me", "open"], deal=hands("3S 2H", "4S 4C 4D 4H"), rules={"penalties": True})
    south.join(game)
    for player, move in ((north, "3S"), (south, "pass"), (north, "2H")):
        ok(player.move(game, move))

    def refused(type, **changes):
        file = ok(north.get(at(game, "replay")))
        (event := of_type(file, type)[0]).update(changes)
        response = north.post("/v1/replays", file, headers={"Accept-Language": language})
        assert refusal(response) == (422, "invalid_replay")
        place = say("replay-at-event", language, event=str(event["version"]), problem="")
        detail, start = response.json()["detail"], say("replay-refused", language, problem=place)
        assert detail.startswith(start)
        assert not set("[]{}") & set(detail)
        return detail.removeprefix(start)

    assert refused("played", cards=["KD"]).startswith(say("replay-against-rules", language, refusal="")[:-1])
    assert "9, 9" in refused("round_ended", points=[9, 9])
    assert "payments" in refused("round_ended", payments=[{"from": 0}])
    response = north.post("/v1/replays", content=b"{", headers={"Accept-Language": language})
    assert response.json()["detail"].startswith(say("replay-refused", language, problem=""))

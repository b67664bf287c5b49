"""The API, the page's words and the terminal speak the language that they are asked for."""

import fakeredis
import pytest
from click.testing import CliRunner

from cardshed.cli import main
from cardshed.service.api.app import create_app
from cardshed.service.settings import Settings
from cardshed.service.wiring import Services
from cardshed.terminal import words as terminal_words
from tests.support import databases

NO_TOKEN = {
    "en": "send your token",
    "sv": "skicka din token",
    "vi": "hãy gửi token",
    "nb": "send tokenet ditt",
}
CHANCE = {"en": "Taking a chance", "sv": "Chansa", "vi": "Bốc thử", "nb": "Ta sjansen"}
TOO_LOW = {
    "en": "You cannot beat a pair of kings with a pair of 5s.",
    "sv": "Du kan inte slå ett par i kungar med ett par i 5:or.",
    "vi": "Không thể chặn đôi già bằng đôi 5.",
    "nb": "Du kan ikke slå et par konger med et par 5-ere.",
}


@pytest.fixture(scope="module")
def http():
    redis = fakeredis.FakeRedis()
    services = Services(Settings("", databases.paired_with(redis), rate_limits=False), redis)
    return create_app(services).test_client()


@pytest.fixture
def cardshed(monkeypatch):
    monkeypatch.setattr(terminal_words, "_chosen", "en")  # put back afterwards

    def run(*arguments, typed="", **environment):
        unset = dict.fromkeys(["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", "FORCE_COLOR"])
        environment = unset | {"COLUMNS": "120"} | environment
        return CliRunner().invoke(main, arguments, typed, environment, catch_exceptions=False)

    return run


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("sv", "sv"),
        ("sv-FI", "sv"),
        ("SV-se", "sv"),
        ("vi-VN,vi;q=0.9,en;q=0.8", "vi"),
        ("vi_VN", "vi"),
        ("nb-NO", "nb"),
        ("no", "nb"),
        ("nn", "nb"),
        ("fi, sv;q=0.5", "sv"),
        ("sv;q=0.2, vi;q=0.8", "vi"),
        ("en-GB, sv;q=0.9", "en"),
        ("sv;q=0", "en"),
        ("fi", "en"),
        ("*", "en"),
        (";;,=", "en"),
        ("", "en"),
    ],
)
def test_the_api_follows_accept_language(http, header, language):
    problem = http.get("/v1/players/me", headers={"Accept-Language": header}).json
    assert problem["detail"].startswith(NO_TOKEN[language])
    assert (problem["code"], problem["message"]["id"]) == ("unauthorized", "token-missing")


@pytest.mark.parametrize("language", CHANCE)
def test_the_api_names_the_house_rules(http, language):
    rulesets = http.get("/v1/rulesets", headers={"Accept-Language": language}).json["items"]
    assert CHANCE[language] in [option["title"] for ruleset in rulesets for option in ruleset["options"]]


@pytest.mark.parametrize("language", TOO_LOW)
def test_an_illegal_move_is_explained_down_to_its_cards(http, language):
    def signed_up(name):
        token = http.post("/v1/players", json={"name": name}).json["token"]
        return {"Authorization": f"Bearer {token}", "Accept-Language": language}

    north, south = signed_up("North"), signed_up("South")
    deal = {"hands": [["3S", "5S", "5C", "9S"], ["4S", "KS", "KC", "8S"]]}
    table = {"game": "tienlen", "seats": ["me", "open"], "deal": deal, "public": True}
    game = f"/v1/games/{http.post('/v1/games', json=table, headers=north).json['id']}"
    http.post(f"{game}/seats", json={}, headers=south)
    for player, cards in [(north, "3S"), (south, "4S"), (north, ""), (south, "KS KC"), (north, "5S 5C")]:
        move = {"type": "play", "cards": cards.split()} if cards else {"type": "pass"}
        reply = http.post(f"{game}/moves", json=move, headers=player)
    assert reply.json["detail"] == TOO_LOW[language]


@pytest.mark.parametrize("language", CHANCE)
def test_the_page_is_offered_the_language_and_given_its_words(http, language):
    assert language in [each["code"] for each in http.get("/web/words/languages.json").json]
    assert f"vandtia-option-chance = {CHANCE[language]}\n" in http.get(f"/web/words/{language}.ftl").text


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "sv_SE.UTF-8"}, "sv"),
        ({"LANG": "sv_FI@euro"}, "sv"),
        ({"LANG": "vi_VN.UTF-8"}, "vi"),
        ({"LANG": "nb_NO.UTF-8"}, "nb"),
        ({"LANG": "nn_NO.UTF-8"}, "nb"),
        ({"LANG": "no_NO"}, "nb"),
        ({"LANG": "fi_FI.UTF-8"}, "en"),
        ({"LANG": "sv_SE.UTF-8", "LC_MESSAGES": "vi_VN"}, "vi"),
        ({"LC_MESSAGES": "vi_VN", "LC_ALL": "nb_NO"}, "nb"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fi:sv"}, "sv"),
        ({"LANG": "C", "LANGUAGE": "sv"}, "en"),
        ({"LANG": "sv_SE.UTF-8", "CARDSHED_LANGUAGE": "vi"}, "vi"),
        ({}, "en"),
    ],
)
def test_the_terminal_follows_the_locale(cardshed, environment, language):
    assert CHANCE[language] in cardshed("rules", "vandtia", **environment).output


@pytest.mark.parametrize(
    ("flag", "language"),
    [("en", "en"), ("sv-FI", "sv"), ("vi_VN.UTF-8", "vi"), ("NB", "nb"), ("no", "nb"), ("nn", "nb")],
)
def test_the_flag_comes_before_the_environment(cardshed, flag, language):
    other = "vi" if language == "sv" else "sv"
    result = cardshed("rules", "vandtia", "--language", flag, LC_ALL=other, CARDSHED_LANGUAGE=other)
    assert CHANCE[language] in result.output


def test_a_language_that_there_is_not_is_refused_with_those_that_there_are(cardshed):
    result = cardshed("rules", "vandtia", "--language", "fi")
    assert result.exit_code == 2
    assert "choose one of en, nb, sv, vi" in result.output

"""Nobody can pass for another player, a built-in bot or the staff."""

import pytest

from cardshed.domain.table.commands import bot_occupant
from cardshed.domain.table.erasure import ERASED_NAME
from cardshed.service.levels import LEVELS
from cardshed.service.players import names
from cardshed.service.players.reserved_names import is_reserved
from cardshed.service.players.store import Player
from cardshed.service.schemas.text import look_alike
from cardshed.service.words import LANGUAGES, say
from tests.support.api import ok

OURS = [ERASED_NAME, "Banned player", *(bot_occupant(level).name for level in LEVELS)]
PASSING_FOR_OURS = [
    *("normal_bot", "Normal bot 2", "NormaI bot", "N0rma1 b0t", "Nоrmаl bоt", "Ехреrt bоt", "🤖 Hard bot"),
    *("Bot Svår", "bot svar", "Bot Sterk", "Máy Giỏi", "may cao thu", "Raderad spelare", "Utestengt spiller"),
    *(
        "Người chơi đã xoá",
        "admin",
        "[ADMIN]",
        "admin1",
        "a d m i n",
        "adm1n",
        "Adrnin",
        "ádmín",
        "ａｄｍｉｎ",
    ),
    *(
        "аԁміп",
        "ΑDΜΙΝ",
        "ᴀᴅᴍɪɴ",
        "admiո",
        "ad\u200dmin",
        "Admin North",
        "TheAdmin",
        "serveradmin",
        "Moderator",
    ),
    *("Administratör", "Quản trị viên", "Cardshed", "Cardshed support team", "System", "Brukerstøtte"),
]
ORDINARY = [
    *(
        "Admina",
        "mybot:play",
        "randombot:play",
        "Badminton",
        "Vlad Min",
        "Normal",
        "Robot",
        "bot",
        "Player",
        "root",
    ),
    *(
        "Stafford",
        "Team North",
        "Team 1",
        "Tea M.",
        "Mây Chu",
        "Quân Trí",
        "Mây",
        "Иван bot",
        "Север",
        "山田太郎君",
        "North 山田太郎君",
        "1",
        "🂡",
    ),
]


def test_our_own_names_and_what_passes_for_them_are_reserved():
    assert [name for name in (*OURS, *PASSING_FOR_OURS) if not is_reserved(name)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bots_name_is_reserved_as_the_page_words_it(language):
    assert all(
        is_reserved(say("called-bot", language, level=say(f"level-{each}", language))) for each in LEVELS
    )


def test_ordinary_names_are_not():
    assert [name for name in ORDINARY if is_reserved(name)] == []


def test_a_reserved_name_is_refused_on_sign_up_and_on_renaming(shed, north):
    signing_up = shed.spectator.post("/v1/players", {"name": "admin"})
    renaming = north.send("PATCH", "/v1/players/me", {"name": "Normal bot"})
    for reply in (signing_up, renaming):
        assert reply.json()["code"] == "invalid_request"
        assert "choose another name" in reply.json()["detail"]
    assert "--name" in signing_up.json()["detail"]
    assert ok(north.get("/v1/players/me"))["name"] == "North"


@pytest.mark.parametrize("name", ["Normal bot", "admin"])
def test_whoever_has_a_reserved_name_already_plays_on_with_a_number(shed, north, south, name):
    shed.services.players.rename(south.id, name)
    assert south.join(north.create(["me", "open", "open"]))["seats"][1]["name"] == f"{name} (2)"
    assert ok(south.send("PATCH", "/v1/players/me", {"name": "South"}))["name"] == "South"


def test_away_from_a_table_a_banned_name_is_hidden_and_a_reserved_one_numbered():
    players = [Player("1", "North"), Player("2", "admin"), Player("3", "North", banned=True)]
    assert list(map(names.shown_name, players)) == ["North", "admin (2)", "Banned player"]


@pytest.mark.parametrize(("one", "other"), [("Will", "WiII"), ("Will", "wi1|"), ("NORTH", "n0rth")])
def test_signs_of_one_shape_look_alike(one, other):
    assert names.distinct(other, [one]) == f"{other} (2)"


@pytest.mark.parametrize(("one", "other"), [("Lan", "Ian"), ("Ali", "All"), ("North 1", "North 0")])
def test_letters_that_only_resemble_the_same_third_one_do_not(one, other):
    assert names.distinct(other, [one]) == other


def test_a_number_is_not_given_if_someone_has_imitated_it():
    assert names.distinct("North", ["north", "Nоrth(2)", "NORTH (3)"]) == "North (4)"


def test_a_free_name_takes_a_few_comparisons_for_each_name_at_the_table(monkeypatch):
    compared = []
    monkeypatch.setattr(names, "look_alike", lambda *pair: compared.append(pair) or look_alike(*pair))
    crowd = ["Nоrth", *(f"Nоrth ({number})" for number in range(2, 1_001))]
    assert names.distinct("North", crowd) == "North (1001)"
    assert len(compared) < 3 * len(crowd)

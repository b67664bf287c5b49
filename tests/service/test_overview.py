"""What the operator is shown: `admin status`, `players` and `games`, and the gauges of `/metrics`."""

import json
import unicodedata

import pytest
from click.testing import CliRunner
from sqlalchemy import event

from cardshed.cli import main
from cardshed.launch import checks
from cardshed.service import outages
from cardshed.service.admin import backup
from cardshed.service.database.connection import Database
from cardshed.service.outages import DatabaseDown
from cardshed.service.players.online import ONLINE_FOR
from cardshed.service.redis import keys
from tests.ladder.club import quick_game
from tests.people.helpers import ME, keys_holding
from tests.support.api import ok


@pytest.fixture
def admin(shed, monkeypatch):
    monkeypatch.setattr(checks, "reach", lambda url: shed.redis)
    stores = ["--redis-url", "redis://fake.invalid", "--database-url", shed.services.settings.database_url]
    return lambda *arguments: CliRunner().invoke(main, ["admin", *arguments, *stores])


@pytest.fixture
def take_database_down(monkeypatch):
    def refuse(*_):
        raise DatabaseDown(outages.UNREACHABLE)

    return lambda: monkeypatch.setattr(Database, "patiently", refuse)


def told(admin, *arguments):
    result = admin(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def hear(shed, *players):
    shed.services.players.online.note({player.id for player in players}, shed.now)


def gauges(shed):
    lines = shed.http.get("/metrics").text.splitlines()
    pairs = (line.removeprefix("cardshed_").rsplit(maxsplit=1) for line in lines if not line.startswith("#"))
    return {name: float(value) for name, value in pairs}


@pytest.fixture
def games(shed, north, south):
    """One archived, one just over, one being played and one that waits. Those that are over are to be deleted."""
    shed.services.retention.change(keep_days=30)
    archived = quick_game(north, south)
    shed.archive()
    over = quick_game(north, south)
    shed.wait(1)
    playing = south.join(north.create(["me", "open"]))
    shed.wait(1)
    return archived, over, playing, south.create(["me", "open"])


def test_status_and_metrics_count_players_and_games(shed, admin, games, north):
    hear(shed, north)
    list(shed.services.recorder.add_missing())
    shed.beat()
    shed.services.metrics.report_streams("one", 3, shed.now)
    expected = {
        "api_processes": 1,
        "workers_running": True,
        "online": [{"id": north.id, "name": "North"}],
        "players": 2,
        "games_in_play": 2,
        "games_waiting": 1,
        "games_to_archive": 1,
        "archived_games": 1,
        "results": 1,
        "keep_days": 30,
        "upgrading": False,
        "database_up": True,
    }
    status, scraped = told(admin, "status"), gauges(shed)
    assert {name: status[name] for name in expected} == expected
    assert [scraped[name] for name in ("players_online", "games_in_play", "database_up")] == [1, 2, 1]
    assert min(scraped["database_bytes"], status["database_bytes"]) > 0


def test_status_tells_of_an_unfinished_upgrade(shed, admin):
    assert "Upgrade" not in admin("status").stdout
    shed.before_upgrades()
    assert "unfinished" in admin("status").stdout


def test_only_what_the_database_holds_is_missing_while_it_is_down(shed, admin, north, take_database_down):
    game, before = north.create(["me", "open"]), gauges(shed)
    take_database_down()
    status, after = admin("status"), gauges(shed)
    assert (status.exit_code, "1 waiting" in status.stdout, "Cannot use" in status.stderr) == (1, True, True)
    assert (before.keys() - after.keys(), after["database_up"]) == ({"database_bytes", "webhook_backlog"}, 0)
    assert [one["id"] for one in told(admin, "games") + told(admin, "players")] == [game["id"], north.id]
    assert admin("games", "--player", north.id).exit_code == 1


def test_a_scrape_scans_no_keys_and_reads_no_table_to_its_end(shed, monkeypatch):
    queries = []
    engine = shed.services.database.backend.engine
    event.listen(engine, "before_cursor_execute", lambda _, __, query, *___: queries.append(query))
    for scan in ("scan", "keys"):
        monkeypatch.setattr(shed.redis, scan, None)
    assert gauges(shed)["database_up"] == 1
    assert [("webhooks" in query, "LIMIT" in query) for query in queries if "FROM" in query] == [(True, True)]


def test_a_player_is_online_for_some_minutes_after_they_were_last_heard(shed, admin, north, south):
    hear(shed, north, south)
    shed.wait(ONLINE_FOR / 1_000 - 1)
    hear(shed, south)
    assert len(told(admin, "players", "--online")) == 2
    shed.wait(2)
    assert [one["online"] for one in told(admin, "players")] == [False, True]
    hear(shed, shed.player("East"))
    assert keys_holding(shed.redis, north.id) == keys_holding(shed.redis, "North")
    assert b"cardshed:online" not in b"".join(backup.export(shed.services))


@pytest.mark.parametrize("heard_first", [True, False])
def test_a_deleted_player_is_neither_online_nor_listed(shed, admin, north, heard_first):
    if heard_first:
        hear(shed, north)
    ok(north.send("DELETE", ME))
    hear(shed, north)
    assert (gauges(shed)["players_online"], told(admin, "players")) == (0, [])


def test_a_search_ignores_case_spaces_and_accents_and_takes_an_id(shed, admin):
    ids = {name: shed.services.players.create(name)[0].id for name in ("Đỏ Đen", "Blå Sjø", "Sjø", "Ærlig")}
    for typed, names in [
        ("doden", ["Đỏ Đen"]),
        (unicodedata.normalize("NFD", "ĐỎ  đ"), ["Đỏ Đen"]),
        ("BLA", ["Blå Sjø"]),
        ("sjo", ["Sjø", "Blå Sjø"]),
        ("aer", ["Ærlig"]),
        (f" {ids['Sjø'].upper()}.", ["Sjø"]),
        ("*", []),
    ]:
        assert [one["name"] for one in told(admin, "players", "--search", typed)] == names
    limited = admin("players", "--limit", "3")
    assert (len(limited.stdout.splitlines()), "--limit" in limited.stderr) == (4, True)


def test_a_name_stays_text_and_moves_no_column(shed, admin):
    names = {
        "[red]x[/red]": "[red]x[/red]",
        "a\x1b[2J\n\u202eb": "a [2J b",
        "שלום": "\u2068שלום\u2069",
        "北": "北",
    }
    for name in names:
        shed.redis.hset(keys.player(shed.services.players.create("North")[0].id), "name", name)
    heading, *rows = admin("players").stdout.splitlines()
    assert {row[heading.index("NAME") :] for row in rows} == set(names.values())
    assert {one["name"] for one in told(admin, "players")} == set(names)


def test_games_lists_those_in_play_or_all_of_a_players_and_nothing_secret(admin, games, north, south):
    archived, over, playing, waiting = (game["id"] for game in games)
    listed = told(admin, "games")
    assert [(one["id"], one["status"], one["round"]) for one in listed] == [
        (waiting, "waiting", 0),
        (playing, "playing", 1),
    ]
    assert listed[0].keys() == {"id", "game", "status", "round", "seats", "last_action_at"}
    assert listed[0]["seats"] == [
        {"name": "South", "player": south.id, "bot": None},
        {"name": None, "player": None, "bot": None},
    ]
    assert [one["id"] for one in told(admin, "games", "--player", north.id)] == [playing, over, archived]
    assert admin("games", "--limit", "1").stdout.splitlines()[-1].endswith("South, (open)")
    assert admin("games", "--player", "0" * 16).exit_code == 1


def test_rename_follows_the_rules_for_any_name(admin, north):
    for refused in ("Admin", "Deleted player", " ", "a\x1bb", "a\udcffb", "x" * 41):
        result = admin("rename", north.id, refused)
        assert (result.exit_code, result.stderr.startswith("Error: ")) == (1, True)
    assert admin("rename", "0" * 16, "Calm").exit_code == 1
    assert admin("rename", north.id, unicodedata.normalize("NFD", " Blå  sjø ")).exit_code == 0
    assert ok(north.get(ME))["name"] == "Blå sjø"

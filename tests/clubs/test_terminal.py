"""`cardshed club`, the client's methods and the documented chat bot, against the service in this process."""

import json
import re
from datetime import UTC, date, datetime

import httpx
import pytest

from cardshed import Client
from cardshed.cli import play
from cardshed.client.connection import Connection
from cardshed.service.games.live.hub import Inbox
from tests.client.conftest import config, offline  # noqa: F401
from tests.clubs.society import found, members, of, record, result
from tests.ladder.club import QUICK, pass_on, quick_game
from tests.support.api import ROOT, ok

URL = "http://shed"


@pytest.fixture(autouse=True)
def _in_process(shed, monkeypatch):
    def connect(url, token, patience, transport, language):
        return Connection(url, token, patience, httpx.WSGITransport(shed.app), language)

    monkeypatch.setattr("cardshed.client.client.Connection", connect)


@pytest.fixture
def run(offline):  # noqa: F811
    def run(name, *arguments, status=0, **more):
        done = offline(*arguments, "--name", name, "--url", URL, **more)
        assert done.exit_code == status, done.output
        return done.output

    return run


def test_a_club_is_run_from_the_terminal(run):
    link = run("North", "club", "create", "Tiến Lên [bold]").split()[-1]
    assert re.fullmatch(rf"{URL}/#/club/\w+\?invite=\w+", link)
    assert "cardshed club join" in run("South", "play", link, status=2)
    assert "not a club's link" in run("South", "club", "join", f"{URL}/g/ab12", status=2)
    assert "member of Tiến Lên [bold]" in run("South", "club", "join", f"<{link}>")
    id, invite = link.rpartition("/")[2].split("?invite=")
    run("East", "club", "join", id, "--invite", invite)
    assert "Only the club's organisers" in run("South", "club", "rename", link, "Ours", status=1)
    run("North", "club", "organiser", "tiến lên  [BOLD]", "south")
    run("South", "club", "rename", id, "Ours")
    run("South", "club", "organiser", "ours", "North", "--revoke")
    assert run("South", "club", "list").split() == [id, "Ours", "3", "members", "organiser"]
    assert "West” is not" in run("South", "club", "remove", "ours", "West", status=1)
    run("South", "club", "remove", "ours", "East", typed=["n"], status=1)
    new_link = run("South", "club", "remove", "ours", "East", typed=["y"]).split()[-1]
    assert run("North", "club", "invite").split()[-1] == new_link != link
    assert run("South", "club", "invite", "--replace").split()[-1] != new_link
    listed = [line.split()[1:] for line in run("North", "club", "members").splitlines()]
    assert listed == [["North"], ["South", "organiser"]]
    run("South", "club", "leave", "ours", "--yes")
    assert "end for good" in run("North", "club", "remove", "ours", "North", typed=["y"])
    assert "in no club" in run("North", "club", "games", status=1)


def test_someone_in_several_clubs_must_say_which(run):
    for name in ("One", "Two", "two"):
        run("North", "club", "create", name)
    assert len(run("North", "club", "members", status=1).splitlines()) == 4
    assert "One" not in run("North", "club", "members", "TWO", status=1)


def test_a_table_that_is_opened_in_a_club_is_found_and_joined(run, monkeypatch):
    seen = []
    monkeypatch.setattr(play, "_stay", lambda client, me, view, name: seen.append(view))
    run("South", "club", "join", run("North", "club", "create", "Ours").split()[-1])
    assert "No table has room" in run("South", "club", "games")
    run("North", "play", "tienlen", "--club", "ours")
    run("North", "play", "vandtia", "--club", "ours", "--bots", "random")
    with_room, full, _ = run("South", "club", "games").splitlines()
    run("South", "play", with_room.split()[0])
    assert [seat["name"] for seat in seen[-1]["seats"]] == ["North", "South", None, None]
    assert seen[1]["id"] in full


def test_a_club_is_meant_by_its_name_even_if_that_looks_like_a_link(run, monkeypatch):
    monkeypatch.setattr(play, "_stay", lambda client, me, view, name: None)
    run("North", "club", "create", name := "Mon/T/Wed")
    run("North", "play", "tienlen", "--club", name)
    assert "open seat" in run("North", "club", "games", name)
    run("North", "tournament", "create", "Spring cup", "tienlen", "--club", name)
    assert "Spring cup" in run("North", "tournament", "list", "--club", name.lower())


def test_a_clubs_link_cannot_be_watched(offline):  # noqa: F811
    assert "cardshed club join" in offline("watch", f"{URL}/#/club/ab12?invite=cd34").output


def test_the_standings_and_the_feed_are_shown(shed, run, north, south, club, tmp_path):
    run("East", "club", "join", club["id"], "--invite", club["invite"])
    assert "No game counts" in run("East", "club", "standings")
    record(shed, result(club, (north, 1, 4), (south, 2, -4)), result(club, south, north, at=shed.now))
    shown = run("East", "club", "standings", "--to", "1970", "--game", "Tiến Lên", "--language", "sv")
    assert shown.splitlines()[1].split() == ["1", "North", "1,00", "1", "1", "4"]
    run("East", "club", "standings", "--csv", file := tmp_path / "season.csv")
    assert file.read_bytes() == north.get(of(club, "standings"), headers={"Accept": "text/csv"}).content
    assert "2027-03-31" in run("East", "club", "standings", "--csv", file, "--from", "spring", status=1)
    assert "North" in file.read_text("utf-8")
    game = quick_game(north, south, club=club["id"])
    pass_on(shed)
    dealt, won = run("East", "club", "feed").splitlines()
    assert "dealt to North and South" in dealt
    assert won.endswith(f"Tiến Lên: North won.  {URL}/g/{game['id']}")
    assert json.loads(run("East", "club", "feed", "--json").splitlines()[1])["type"] == "round_ended"


def test_the_client_takes_dates_and_times(shed, north, south, club):
    record(shed, result(club, north, south, at=86_400_000))
    with Client(URL, north.token) as client:
        day = date(1970, 1, 2)
        assert len(list(client.club_standings(club["id"], since=day, until=day))) == 2
        assert list(client.club_standings(club["id"], since=datetime(1970, 1, 2, 0, 1, tzinfo=UTC))) == []
        assert client.club(club["id"])["member_count"] == 2


def script(name):
    page = (ROOT / "docs/guides/chat-bot.md").read_text("utf-8")
    return re.search(rf"```python\n(# {name}.*?)```", page, re.DOTALL)[1]


def test_the_documented_bot_announces_turns_and_results_once(
    shed, north, south, monkeypatch, tmp_path, capsys
):
    club = found(north, south)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", ["enrol.py", URL, club["id"], club["invite"]])
    exec(script("enrol.py"), {})
    monkeypatch.setenv("CARDSHED_TOKEN", capsys.readouterr().out.strip())
    monkeypatch.setenv("CARDSHED_URL", URL)
    monkeypatch.delenv("CARDSHED_CLUB", raising=False)
    assert members(north, club)[-1] == ("Herald", False)
    assert len(script("herald.py").splitlines()) < 30

    def stop(inbox, seconds):
        raise KeyboardInterrupt

    def announced():
        """Until it has to wait."""
        pass_on(shed)
        with pytest.raises(KeyboardInterrupt):
            exec(script("herald.py"), {})
        return capsys.readouterr().out.splitlines()

    monkeypatch.setattr(Inbox, "wait", stop)
    game = north.create(["me", "open"], club=club["id"], deal=QUICK, turn_seconds=86_400)
    south.join(game)
    shed.wait(61)
    shed.work()
    assert announced() == [f"Your turn, North: {URL}/g/{game['id']}"]
    ok(north.move(game, "3S"))
    assert announced() == [f"Result: 1. North, 2. South {URL}/g/{game['id']}"]
    assert announced() == []
    quick_game(north, south, club=club["id"])
    pass_on(shed)
    shed.wait(8 * 86_400)
    game = quick_game(south, north, club=club["id"])
    assert announced() == [f"Result: 1. South, 2. North {URL}/g/{game['id']}"]

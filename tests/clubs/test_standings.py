"""The season's table."""

from datetime import datetime

import pytest

from cardshed.service.clubs import season
from cardshed.service.clubs.spans import Bound
from cardshed.service.clubs.store import Member
from cardshed.service.ladder.projections import club_games
from tests.clubs.society import found, join, of, record, remove, result, standings
from tests.ladder.club import pass_on, play_out, quick_game
from tests.support.api import at, ok, refusal


def time(text):
    return round(datetime.fromisoformat(text).timestamp() * 1_000)


def test_a_game_that_is_played_counts_and_outlasts_itself(shed, north, south, club):
    game = north.create(["me", "open"], club=club["id"])
    ok(south.post(at(game, "seats")))
    view = play_out(shed, game, north, south)
    quick_game(north, south, club=club["id"])  # a chosen deal
    pass_on(shed)
    shed.services.expiry.delete(shed.services.games.table(game["id"]))
    winner, loser = view["standings"]
    assert standings(north, club, "rank", "score", "played", "wins", "points") == [
        (winner["name"], 1, 1, 1, 1, winner["score"]),
        (loser["name"], 2, 0, 1, 0, loser["score"]),
    ]


def test_a_table_gives_the_share_of_the_members_who_came_after(shed, north, south):
    east, west, idle, guest = map(shed.player, ("East", "West", "Idle", "Guest"))
    club = found(north, south, east, west, idle)
    record(shed, result(club, None, north, guest, south, east, west))
    assert standings(idle, club, "score", "wins") == [
        ("North", 1, 1),
        ("South", 0.6667, 0),
        ("East", 0.3333, 0),
        ("West", 0, 0),
    ]


def test_equal_scores_are_parted_by_points_then_by_opponents_and_then_share_a_rank(shed, north, south):
    east, west, up, down = map(shed.player, ("East", "West", "Up", "Down"))
    club = found(north, south, east, west, up, down)
    record(
        shed,
        *(result(club, north, south), result(club, east, west), result(club, (west, 1, 5), (south, 2, -5))),
        result(club, (up, 1, 0), (down, 1, 0)),
    )
    assert standings(north, club, "rank", "score", "wins") == [
        *(("West", 1, 1, 1), ("East", 2, 1, 1), ("North", 3, 1, 1)),
        *(("Up", 4, 0.5, 0), ("Down", 4, 0.5, 0), ("South", 6, 0, 0)),
    ]


def test_what_does_not_count(shed, north, south, club):
    record(
        shed,
        result(club, north, None, shed.player("Guest")),
        result(club, north, south, preset=True),
        result(club, north, south, rounds_finished=0),
        result(club, north, (south, None, 0)),  # South came for a round that was cut short
        result(found(north, south), north, south),
    )
    assert standings(north, club) == []


def test_someone_who_left_without_finishing_a_round_is_last(shed, north, south, club):
    game = result(club, (north, 2, -9), (south, None, 0))
    record(shed, game._replace(standings=(game.standings[0], game.standings[1]._replace(left=True))))
    assert standings(north, club, "score") == [("North", 1), ("South", 0)]


def test_todays_members_are_compared_under_todays_names(shed, north, south, club):
    east = shed.player("East")
    record(shed, result(club, east, north, south))
    assert standings(north, club, "score") == [("North", 1), ("South", 0)]
    ok(join(east, club))
    ok(east.send("PATCH", "/v1/players/me", {"name": "South"}))
    assert standings(north, club, "score") == [("South (2)", 1), ("North", 0.5), ("South", 0)]
    ok(remove(south, club))
    assert standings(north, club, "score") == [("South", 1), ("North", 0)]
    ok(east.send("DELETE", "/v1/players/me"))
    assert standings(north, club) == []


def test_a_span_holds_both_its_ends_and_a_game_can_be_chosen(shed, north, south, club, monkeypatch):
    monkeypatch.setattr(club_games, "_PAGE", club_games._PAGE.limit(2))
    times = [
        "2027-02-28T23:59:59.999Z",
        *["2027-03-01T00:00Z"] * 3,
        "2027-03-31T23:59:59.999Z",
        "2027-04-01T00:00Z",
    ]
    record(shed, *(result(club, north, south, at=time(one)) for one in times))
    record(shed, result(club, north, south, at=time("2028-01-01T00:00Z"), game="vandtia"))

    def played(**query):
        return dict(standings(north, club, "played", **query)).get("North")

    assert [played(), played(game="vandtia"), played(to="2027"), played(from_="2029")] == [7, 1, 6, None]
    assert played(from_="2027-03-01", to="2027-03-31") == played(from_="2027-03", to="2027-03") == 4
    assert played(from_="2027-03-01T07:00+07:00", to="2027-03-01T00:00Z") == 3
    backwards = north.get(of(club, "standings"), from_="2027-04", to="2027-03")
    assert (refusal(backwards), list(backwards.json()["errors"])) == ((422, "invalid_request"), ["to"])


@pytest.mark.parametrize(
    ("typed", "last"),
    [
        ("2028-02", "2028-02-29T23:59:59.999Z"),
        (" 2027\u20133\u20135 ", "2027-03-05T23:59:59.999Z"),
        ("20270305", "2027-03-05T23:59:59.999Z"),
        ("2027-03-05T18:00 02:00", "2027-03-05T16:00Z"),
        ("2027-03-05 18:00:00 +0200", "2027-03-05T16:00Z"),
        ("2027-03-05 18:00:00.5-01:00", "2027-03-05T19:00:00.5Z"),
        ("2027-03-05t18:00z", "2027-03-05T18:00Z"),
        ("9999", "9999-12-31T23:59:59.999Z"),
    ],
)
def test_an_end_is_read_as_people_write_it(typed, last):
    assert Bound(True, "").deserialize(typed) == time(last)


def test_a_date_that_could_mean_several_things_is_refused(north, club):
    for typed in (
        "2027-03-05T18:00",
        "2027-03-05 18:00",
        "5/3/2027",
        "2027-02-30",
        "2027-13",
        "0000",
        "\x00",
        "9" * 999,
    ):
        assert "2027-03-31" in north.get(of(club, "standings"), to=typed).json()["errors"]["to"][0]


def test_the_pages_and_the_spreadsheet_hold_the_same_rows(shed, north):
    odd = shed.player("=1+1, Åsa")
    club = found(north, odd)
    record(shed, result(club, (north, 1, 3), (odd, 2, -3)))
    first = ok(north.get(of(club, "standings"), limit=1))
    assert standings(north, club, "rank", cursor=first["next"]) == [("=1+1, Åsa", 2)]
    sheet = north.get(of(club, "standings"), limit=1, headers={"Accept": "text/csv"})
    assert sheet.headers["content-type"] == "text/csv; charset=utf-8"
    assert [line.rpartition(",")[0] for line in sheet.content.decode().splitlines()] == [
        "\ufeffrank,name,score,played,wins,points",
        "1,North,1.0,1,1,3",
        '2,"\'=1+1, Åsa",0.0,1,0,-3',
    ]


def test_each_game_is_a_step_of_its_own_so_that_others_are_served_between():
    members = [(Member("c", id, "person", "member", 0), id) for id in "ab"]
    steps = list(season.standings(members, [[[("a", 1, 1), ("b", 2, -1)]] * 100] * 3))
    assert (steps.count(None) >= 300, steps[-2]["played"], steps[-2]["score"]) == (True, 300, 300)

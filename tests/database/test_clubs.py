"""Clubs in each database: backups, rebuilding and outages."""

from sqlalchemy import delete

from cardshed.service.admin import backup, reindexing, restoring
from cardshed.service.ladder.projections import club_games
from tests.clubs.society import found, join, members, of, record, remove, result, standings
from tests.database.test_outages import damaged
from tests.ladder.club import QUICK
from tests.support.api import at, ok, refusal
from tests.support.databases import only_on


def test_a_backup_holds_a_club_and_its_standings_can_be_rebuilt(shed, make_shed, north, south):
    club = found(north, south)
    record(shed, result(club, south, north, at=shed.now))

    def seen(caller):
        return ok(caller.get(of(club))), members(caller, club), standings(caller, club, "score", to="9999")

    before, other = seen(north), make_shed()
    assert before[2] == [("South", 1), ("North", 0)]
    list(restoring.restore(other.services, list(backup.export(shed.services))))
    with shed.services.database.writing() as transaction:
        transaction.run(delete(club_games.GAMES))
    list(reindexing.reindex(shed.services))
    assert seen(north.through(other.http)) == seen(north) == before
    assert (
        refusal(north.get("/v1/clubs/%00"))
        == refusal(north.send("DELETE", of(club, "members/%00")))
        == (404, "not_found")
    )


def test_an_older_backup_brings_back_nobody_who_has_gone(shed, north, south):
    deleted, banned = shed.player("East"), shed.player("West")
    club, ended = found(north, south, deleted, banned), found(south)
    lines = list(backup.export(shed.services))
    ok(remove(north, club, south))
    ok(remove(south, ended))
    shed.services.deletion.delete_now(deleted.id)
    shed.services.deletion.set_banned(banned.id, True)
    list(restoring.restore(shed.services, lines))
    assert ok(north.get(of(club)))["member_count"] == 1
    assert refusal(join(south, club)) == refusal(join(south, ended)) == (404, "not_found")
    assert ok(south.get("/v1/players/me/clubs"))["items"] == []


@only_on("sqlite")
def test_a_clubs_table_goes_on_while_the_database_is_down(shed, north, south):
    club = found(north, south)
    game = north.create(["me", "open"], club=club["id"], deal=QUICK)
    with damaged(shed):
        assert refusal(south.post(at(game, "seats"))) == refusal(south.get(of(club))) == (503, "unavailable")
        south.join(game)
        ok(south.leave(game, 1))
        ok(south.post(at(game, "seats")))
        assert ok(north.move(game, "3S"))["status"] == "finished"

"""A backup holds both stores."""

from itertools import islice

import pytest

from cardshed.domain.refusals import Refused
from cardshed.service.admin import backup, restoring
from cardshed.service.settings import DAY
from tests.ladder.club import feed, pass_on, profile, quick_game, results, won_by_forfeit
from tests.people.helpers import heard, keys_holding, say
from tests.support.api import at, ok
from tests.support.databases import postgresql_is_long


@pytest.fixture
def games(shed, north, south):
    """One is archived, and the other is over but not yet passed on."""
    first = won_by_forfeit(shed, north, south)
    shed.archive()
    second = quick_game(north, south)
    ok(say(south, second, "my secret"))
    return first, second


def restored(shed, make_shed, lines):
    other = make_shed()
    other.now = shed.now
    list(restoring.restore(other.services, lines))
    pass_on(other)
    return other


def all_about(caller, games):
    return [*map(caller.view, games), heard(caller, games[1]), profile(caller), results(caller), feed(caller)]


@postgresql_is_long
def test_a_backup_is_whole_at_whichever_line_a_game_moves(make_shed):
    for number in range(2, 99):
        shed = make_shed()
        north, south = shed.player("North"), shed.player("South")
        ok(say(south, game := quick_game(north, south), "good game"))
        lines = backup.export(shed.services)
        first = list(islice(lines, number))
        pass_on(shed)
        shed.archive()
        rest, expected = list(lines), all_about(north, [game, game])
        assert (
            all_about(north.through(restored(shed, make_shed, first + rest).http), [game, game]) == expected
        )
        if not rest:
            break


@pytest.mark.parametrize("kind", [b'{"archived"', b'{"table":"results"'])
def test_an_altered_row_is_named_and_a_sound_copy_can_follow(shed, make_shed, north, games, kind):
    lines, other = list(backup.export(shed.services)), make_shed()
    other.now = shed.now
    spoilt = [
        line.replace(games[0]["id"].encode(), b"0" * 24) if line.startswith(kind) else line for line in lines
    ]
    with pytest.raises(Refused, match="backup-damaged"):
        list(restoring.restore(other.services, spoilt))
    assert keys_holding(other.redis, "0" * 24) == []
    list(restoring.restore(other.services, lines))
    for one in (shed, other):
        pass_on(one)
    assert all_about(north.through(other.http), games) == all_about(north, games)


def test_a_later_backup_adds_to_a_feed_that_an_earlier_one_began(shed, make_shed, north, south, games):
    earlier = list(backup.export(shed.services))
    quick_game(north, south)
    pass_on(shed)
    later, count = list(backup.export(shed.services)), len(feed(north)["items"])
    other = restored(shed, make_shed, earlier)
    list(restoring.restore(other.services, later))
    north, south = north.through(other.http), south.through(other.http)
    newest = quick_game(north, south)
    pass_on(other)
    assert [item["game_id"] for item in feed(north)["items"][count:]] == [newest["id"]] * 3


def test_archived_games_lose_the_name_of_a_player_who_was_deleted_since(shed, north, south, games):
    shed.archive()
    lines = list(backup.export(shed.services))
    shed.services.deletion.delete_now(south.id)
    shed.services.expiry.delete(shed.services.games.table(games[1]["id"]))
    list(restoring.restore(shed.services, lines))
    ok(north.get(at(games[1])))
    assert keys_holding(shed.redis, "South") + keys_holding(shed.redis, "my secret") == []


@postgresql_is_long
def test_archived_games_are_kept_as_long_as_the_store_that_takes_them_keeps_games(
    shed, make_shed, north, games
):
    lines, other = list(backup.export(shed.services)), make_shed()
    other.services.retention.change(keep_days=1)
    list(restoring.restore(other.services, lines))
    for seconds, status in ((0, 200), (DAY + 600, 404)):
        other.wait(seconds)
        other.work()
        assert north.through(other.http).get(at(games[0])).status_code == status

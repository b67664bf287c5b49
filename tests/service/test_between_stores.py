"""Nothing is lost, doubled or brought back on its way between Redis and the database, whatever comes in between."""

from contextlib import contextmanager, suppress

import fakeredis
import pytest

from cardshed.domain.refusals import Refused
from cardshed.service.admin import backup, backup_keys, restoring, upgrades
from cardshed.service.feed.format_2 import OldFeeds
from cardshed.service.games.rematch import rematch
from cardshed.service.games.store.retries import Retry
from cardshed.service.redis import keys
from cardshed.service.wiring import Services
from tests.formats import raw_keys
from tests.ladder.club import feed, pass_on, profile, quick_game, results, webhook_backlog
from tests.people.helpers import ME, ban, heard, ids, keys_holding, say
from tests.service import cut_short
from tests.service import test_format_2 as format_2
from tests.service.cut_short import empty, faults, put_in, settle, stored_ids
from tests.service.test_formats import problems
from tests.support.api import at, ok
from tests.support.interruptions import Stores, at_every_step, kill, meanwhile, outage, pause

long = pytest.mark.long
shed = cut_short.shed


class Story:
    """One finished game, what can be done to it, and what must hold after all that was done."""

    def __init__(self, shed, north, south):
        self.shed, self.north, self.south = shed, north, south
        self.game = quick_game(north, south)
        self.id = self.game["id"]
        ok(say(south, self.game, "my secret"))
        pass_on(shed)
        self._events = self._events_shown()
        self.done = set()

    def archive(self, services):
        services.archiver.archive([self.id])

    def chat(self, services, text="again?"):
        with self._unless_gone():
            table, retry = services.games.table(self.id), Retry.of(self.north.id, "chat", text, text)
            services.chat.say(table, self.north.id, {"text": text}, retry)
            self.done.add(text)

    def rematch(self, services):
        with self._unless_gone():
            table, player = services.games.table(self.id), services.players.get(self.north.id)
            retry = Retry.of(player.id, "rematch", "key", {})
            rematch(
                services.players, services.games, services.hooks, table, player, retry, lambda table: None
            )
            self.done.add("rematch")

    def revive(self, services):
        self.chat(services, "bye")

    def revive_and_archive(self, services):
        self.revive(services)
        self.rematch(services)
        self.archive(services)

    def ban(self, services):
        with suppress(Refused):  # they may have been deleted
            ban(services, self.south.id)
            self.done.add("ban")

    def erase(self, services):
        """With the last pass, so that no later one can make up for a name that comes back."""
        with suppress(Refused):
            services.deletion.delete(self.south.id)
        services.deletion.carry_on(self.south.id)
        self.shed.wait(61)
        services.deletion.carry_on(self.south.id)
        self.done.add("erase")

    def delete(self, services):
        with suppress(Refused):
            table = services.games.table(self.id)
            self.done.add("may be gone")
            services.expiry.delete(table)
            if not services.transfers.stored([self.id]):
                self.done.add("delete")

    def run(self, place, fault, deed):
        """A deed that is cut short is done again, as by a client or by the schedule."""
        put_in(self.shed, place, self.id)
        before = set(self.done)
        for ended in at_every_step(self.shed, fault, getattr(self, deed)):
            self.assert_holds()
            if not ended:
                getattr(self, deed)(self.shed.services)
            settle(self.shed)
            self.assert_holds()
            assert self.shed.redis.keys(f"*:game:{self.id}") + self.shed.redis.keys("*:chat:*") == []
            self.done = set(before)

    def assert_holds(self):
        shed, north, done = self.shed, self.north, self.done
        assert [result["game_id"] for result in results(north)].count(self.id) == 1
        if "erase" in done and not shed.redis.exists(keys.DELETIONS):
            assert keys_holding(shed.redis, "South") + keys_holding(shed.redis, "my secret") == []
        if self.id not in stored_ids(shed):
            assert "may be gone" in done
            assert self.id not in ids(north, f"{ME}/games")
            return
        assert "delete" not in done
        assert ids(north, f"{ME}/games").count(self.id) == 1
        assert self._events_shown()[: len(self._events)] == self._events
        said = heard(north, self.game)
        assert len(said) == len(set(said))
        assert done & {"again?", "bye"} <= set(said)
        south = shed.services.players.get(self.south.id)
        assert ("my secret" in said) == bool(south and not south.banned)
        if not shed.redis.exists(keys.DELETIONS):
            name = "Deleted player" if not south else "Banned player" if south.banned else "South"
            assert north.view(self.game)["seats"][1]["name"] == name
        assert len(stored_ids(shed)) <= 2
        if "rematch" in done:
            assert {self.id, north.view(self.game)["rematch"]} == stored_ids(shed)
        assert problems(shed) == {}

    def _events_shown(self):
        return [_without_names(event) for event in self.north.events(self.game)]

    @contextmanager
    def _unless_gone(self):
        try:
            yield
        except Refused:
            if "may be gone" not in self.done:
                raise


def _without_names(value):
    if isinstance(value, dict):
        return {key: _without_names(one) for key, one in value.items() if key != "name"}
    return list(map(_without_names, value)) if isinstance(value, list) else value


@pytest.fixture
def story(shed, north, south):
    return Story(shed, north, south)


DEEDS = [
    ("archive", "redis"),
    ("archive", "both"),
    ("chat", "database"),
    ("rematch", "database"),
    ("delete", "database"),
    ("delete", "both"),
    ("ban", "database"),
    ("erase", "database"),
]
OTHERS = ["archive", "revive", "revive_and_archive", "erase", "delete"]


@faults()
@pytest.mark.parametrize(("deed", "place"), DEEDS)
def test_a_game_is_whole_wherever_a_deed_is_cut_short(story, fault, deed, place):
    story.run(place, fault, deed)


@long
@pytest.mark.parametrize(
    ("deed", "place", "other"),
    # A deletion's last pass counts on no request taking a minute, and a rematch writes its guests' names.
    [
        (deed, place, other)
        for deed, place in DEEDS
        for other in OTHERS
        if (deed, other) != ("rematch", "erase")
    ],
)
def test_a_game_is_whole_whoever_gets_in_between(story, deed, place, other):
    story.run(place, meanwhile(lambda shed: getattr(story, other)(shed.worker)), deed)


def test_archiving_that_is_killed_loses_nothing(story):
    for _ in at_every_step(story.shed, kill, story.archive):
        assert (story.north.view(story.game), heard(story.north, story.game)) == (story.game, ["my secret"])


def test_a_revival_that_has_lost_the_lock_never_brings_back_an_older_copy(shed, story):
    def change(shed):
        story.revive(shed.worker)
        story.archive(shed.worker)
        story.done.add("changed")

    put_in(shed, "database", story.id)
    for _ in at_every_step(shed, meanwhile(change), lambda services: services.transfers.revive(story.id)):
        assert heard(story.north, story.game) == ["my secret", *["bye"] * ("changed" in story.done)]
        story.done.clear()


def test_a_deletion_that_is_killed_never_brings_back_an_older_copy(shed, story):
    put_in(shed, "database", story.id)
    shed.services.chat.store.erase(story.id, story.south.id)
    table = shed.services.games.table(story.id)
    for _ in at_every_step(shed, kill, lambda services: services.expiry.delete(table)):
        assert shed.services.transfers.chat(story.id) == []


@long
@pytest.mark.parametrize("shed", ["real"], indirect=True)
def test_a_redis_that_is_full_lets_a_revived_game_be_deleted(shed, north, south):
    shed.services.retention.change(keep_days=1)
    id = quick_game(north, south)["id"]
    put_in(shed, "both", id)
    shed.redis.config_set("maxmemory", 1)
    shed.services.expiry.delete(shed.services.games.table(id))
    assert stored_ids(shed) == set()


@long
@pytest.mark.parametrize("slow", ["archive", "rename"])
def test_a_name_that_the_operator_has_replaced_never_comes_back(shed, story, slow):
    def rename(services):
        services.deletion.give_name(story.south.id, "West")

    story.chat(shed.services)  # so that theirs is not the last message
    first, second = (story.archive, rename) if slow == "archive" else (rename, story.archive)
    for _ in at_every_step(shed, meanwhile(lambda shed: second(shed.worker)), first):
        if shed.services.players.get(story.south.id).name == "South":  # the last run meets nobody
            rename(shed.services)
        settle(shed)
        assert keys_holding(shed.redis, "South") == []
        assert heard(story.north, story.game) == ["my secret", "again?"]


def test_a_message_that_is_said_and_erased_during_archiving_stays_erased(shed, story):
    def say_and_erase(shed):
        if shed.redis.exists(keys.game(story.id)):
            story.revive(shed.worker)
            story.archive(shed.worker)
            shed.worker.chat.store.erase(story.id, story.north.id)

    for _ in at_every_step(shed, meanwhile(say_and_erase, waits=True), story.archive):
        assert heard(story.north, story.game) == ["my secret"]


@long
def test_a_slow_rematch_never_takes_the_place_of_one_that_is_archived(shed, story):
    def play_one(shed):
        new = ok(story.south.post(at(story.game, "rematch")))
        if (reply := story.south.post(at(new, "close"))).is_success:
            closed.append(reply.json())
            shed.worker.archiver.archive([new["id"]])

    closed = []
    for _ in at_every_step(shed, meanwhile(play_one, waits=True), story.rematch):
        for view in closed:
            assert story.south.view(view) == view
        closed.clear()


def restored(services, lines):
    return list(restoring.restore(services, lines))


@long
@pytest.mark.parametrize("other", OTHERS)
@pytest.mark.parametrize("place", ["redis", "database", "both"])
def test_a_backup_holds_all_that_was_there_whoever_gets_in_between(shed, story, place, other, monkeypatch):
    def export(services):
        lines[:] = backup.export(services)

    lines = []
    monkeypatch.setattr(backup_keys, "_PAGE", 500)  # a player is read in one step, as outside the tests
    put_in(shed, place, story.id)
    for _ in at_every_step(shed, meanwhile(lambda shed: getattr(story, other)(shed.worker)), export):
        story.done &= {"may be gone"}  # the rest may have come too late for the backup
        empty(shed)
        restored(shed.services, lines)
        if story.id in stored_ids(shed) or not story.done:
            assert "my secret" in heard(story.north, story.game) or other in ("erase", "delete")
            assert problems(shed) == {}
            assert len(feed(story.north)["items"]) == 3
        if not shed.services.players.get(story.south.id):
            assert keys_holding(shed.redis, "South") + keys_holding(shed.redis, "my secret") == []
        story.done.clear()


def test_a_backup_of_a_revived_game_brings_back_its_newer_copy(shed, north, south):
    game = quick_game(north, south)
    put_in(shed, "database", game["id"])
    new = ok(north.post(at(game, "rematch")))
    lines = list(backup.export(shed.services))
    empty(shed)
    restored(shed.services, lines)
    assert north.view(game)["rematch"] == new["id"]


@long
@pytest.mark.parametrize("other", OTHERS[:-1])
@pytest.mark.parametrize("place", ["redis", "database"])
def test_a_restore_replaces_nothing_that_is_newer_whoever_gets_in_between(shed, story, place, other):
    lines = list(backup.export(shed.services))
    story.chat(shed.services)
    story.restore = lambda services: restored(services, lines)
    story.run(place, meanwhile(lambda shed: getattr(story, other)(shed.worker)), "restore")


@long
def test_a_restore_beside_a_worker_loses_no_chat_and_no_item_of_a_feed(shed, north, south, story):
    def work(shed):
        pass_on(shed)
        story.archive(shed.worker)

    games = [story.id, quick_game(north, south)["id"]]
    lines = list(backup.export(shed.services))
    empty(shed)
    for ended in at_every_step(shed, meanwhile(work), lambda services: restored(services, lines)):
        if not ended:
            restored(shed.services, lines)
        pass_on(shed)
        assert [item["game_id"] for item in feed(north)["items"]] == [id for id in games for _ in range(3)]
        assert (heard(north, story.game), shed.redis.keys("*:chat:*")) == (["my secret"], [])


@faults()
def test_a_game_is_counted_and_told_of_once_wherever_that_is_cut_short(shed, fault, north, south):
    game = quick_game(north, south)
    stores = Stores(shed)
    pass_on(shed)
    counted = results(north), profile(north), feed(north)
    assert [item["game_id"] for item in (*counted[0], *counted[2]["items"])] == [game["id"]] * 4
    stores.put_back()
    fault = meanwhile(pass_on) if fault is pause else fault
    for _ in at_every_step(shed, fault, lambda services: services.feed.pass_on()):
        pass_on(shed)
        assert (results(north), profile(north), feed(north)) == counted


def upgrade(services):
    list(upgrades.upgrade(services))


@pytest.fixture
def old(make_shed):
    redis = fakeredis.FakeRedis(protocol=2)
    raw_keys.load(redis, format_2.FOLDER / "redis.jsonl")
    shed = make_shed(redis, webhook="http://receiver.invalid/")
    shed.now = format_2.ABOUT["now"]
    return shed


def another_upgrade(process, step):
    shed = process.shed
    return meanwhile(lambda _: upgrade(Services(shed.services.settings, shed.redis, shed.services.database)))(
        process, step
    )


@long
@pytest.mark.parametrize("fault", [kill, outage, another_upgrade])
def test_an_upgrade_from_format_2_shows_the_same_wherever_it_is_cut_short(old, make_shed, fault):
    # Each run reads the whole store, so only every so many steps are tried.
    for _ in at_every_step(old, fault, upgrade, stride=23):
        shed = make_shed(old.redis, webhook="http://receiver.invalid/")  # which remembers no upgrade as done
        format_2.assert_shows_what_it_showed(shed, format_2.COMPUTED - {"lists"})
        upgrade(shed.worker)
        format_2.assert_shows_what_it_showed(shed, format_2.COMPUTED | {"chat"})
        assert set(shed.services.whole_games.ids()) == format_2.UNFINISHED.keys()
        assert (shed.redis.keys(keys.of_format_2("*")), webhook_backlog(shed)) == ([], 3)
        shed.services.database.close()


@long
@pytest.mark.parametrize("other", OTHERS)
def test_an_upgrade_archives_a_game_whoever_gets_in_between(shed, story, other):
    shed.before_upgrades()
    shed.redis.set(keys.of_format_2("complete"), 1)
    shed.redis.delete(keys.finished(story.id[0]))  # format 2 had no such schedule
    story.upgrade = upgrade
    story.run("redis", meanwhile(lambda shed: getattr(story, other)(shed.worker)), "upgrade")


def test_an_upgrade_goes_on_when_another_has_dropped_the_feed_that_it_is_reading(shed):
    def copy(services):
        list(OldFeeds(services.redis).copy_to(services.database, shed.now))

    shed.redis.set(key := keys.of_format_2("feed:someone"), bytes(7 * 4))
    assert all(at_every_step(shed, meanwhile(lambda shed: shed.redis.delete(key), waits=True), copy))

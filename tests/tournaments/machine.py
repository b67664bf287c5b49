"""A seeded tournament through the API, in which anything can happen at any time. `referee.py` has the checks."""

from collections import Counter
from itertools import count
from random import Random

from cardshed.domain.table.commands import Close
from cardshed.domain.table.view import timestamp
from cardshed.service.games.store.codec import FORMAT
from cardshed.service.redis import keys
from cardshed.service.schedule.fair_queue import QUEUES
from cardshed.service.schedule.jobs import Kind
from tests.people.helpers import ME, ban, finish_deletions, keys_holding
from tests.support.api import at, first_move, ok
from tests.tournaments.helpers import Event
from tests.tournaments.referee import ACTIVE, PAUSED, REMOVED, Referee

_WEIGHTS = {
    **{"play": 10, "start": 4, "wait": 4, "enter_late": 1.5, "enter_bot": 0.5, "pause": 1, "come_back": 5},
    **{"leave_seat": 2, "take_seat": 1.5, "desert": 0.5, "remove": 0.7, "delete": 0.4, "ban": 0.4},
    **{
        "lose_organiser": 0.15,
        "cut_short": 0.7,
        "close": 0.15,
        "announce": 0.5,
        "restart": 1,
        "archive": 0.7,
    },
    **{"lose_jobs": 1, "lose_news": 1, "close_table": 0.5, "delete_table": 0.3, "damage_table": 0.3},
}
DEEDS = {*_WEIGHTS, "retry"}
_LOOKED_AFTER = 36_000
"""Within a look and a lease, the tournament has made up for whatever was lost."""


class Machine:
    def __init__(self, make_shed, format, entrants, seed):
        self.done = Counter()
        """The deeds that the service accepted."""
        self._make_shed, self._random, self._numbers = make_shed, Random(seed), count()
        self._shed, choose = make_shed(), self._random.choice
        self._event = Event(
            self._shed,
            format=format,
            game=choose(["tienlen"] * 4 + ["vandtia"]) if entrants > 5 else "tienlen",
            seats=choose([2, 3, 4, 4]),
            rounds=choose([1, 1, 2, 3]),
            stages=None if format == "knockout" else choose([None, 3, 5] if entrants < 10 else [3, 5]),
            pause_seconds=choose([None, 0, 15, 15]),
            starts_at=choose([None, timestamp(self._shed.now + 20_000)]),
            public=choose([True, False]),
        )
        self.referee, self._invite = Referee(self._event), self._event.view()["invite"]
        self._people, self._gone, self._erased, self._damaged = {}, set(), [], []
        self._steps_without = Counter()
        """For how many more steps the jobs and the news are lost."""
        self._troubled_at = 0
        self._enter(self._event.organiser) if choose([True, False]) else self._enter_late()
        while len(self.referee.status) < entrants:
            choose([self._enter_late] * 3 + [self._enter_bot])()
        self.referee.watch()

    @property
    def view(self):
        return ok(self._shed.spectator.get(self._event.at()))

    def step(self):
        (deed,) = self._random.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
        self.done[deed] += bool(getattr(self, f"_{deed}")())
        self.referee.watch()
        self._work()
        self._nobody_is_kept_waiting(self.referee.check_seats())
        self._steps_without -= Counter(["jobs", "news"])

    def end(self):
        """Nobody does anything more."""
        self._steps_without.clear()
        for _ in range(500):
            if (view := self.view)["status"] == "finished":
                break
            self._pass(31 if view["waits_for"] in ("tables", "time") else 40_000)
        else:
            raise AssertionError(f"time does not end it: {view}")
        self.done[f"ended {view['finish_reason']}"] += 1
        self._pass(6)
        self.referee.count_again()
        for table in self._damaged:
            self._shed.redis.xdel(keys.game(table.id), f"{table.version + 1}-0")
            self._shed.worker.expiry.delete(table)
        finish_deletions(self._shed)
        self._archive()
        self._restart()
        self.referee.count_again()
        assert self.view["version"] == view["version"]
        redis = self._shed.redis
        assert not (left := [key for key in keys_holding(redis, self._event.id) if redis.ttl(key) == -1]), (
            left
        )
        assert [name for name in self._erased if keys_holding(redis, name)] == []

    def _work(self):
        shed, queue = self._shed, self._shed.worker.schedule.queue
        shed.sweeper.sweep()
        if self._steps_without:
            self._troubled_at = shed.now
        if self._steps_without["jobs"]:
            for role, names in QUEUES.items():
                while any(map(queue.length, names)):
                    queue.take(role, 1)
        while shed.do_job() or shed.release(shed.now + 500) or self._pass_news_on():
            self.referee.watch()

    def _pass_news_on(self):
        feed = self._shed.worker.feed
        if self._steps_without["news"]:
            feed.outbox.confirm(feed.outbox.unconfirmed())
        return not self._steps_without["news"] and feed.pass_on()

    def _pass(self, seconds):
        self._shed.wait(seconds)
        self._work()

    def _nobody_is_kept_waiting(self, games):
        referee, view = self.referee, self.view
        if self._shed.now > self._troubled_at + _LOOKED_AFTER and view["status"] != "finished":
            for id in referee.playing:
                assert id not in referee.lost
                assert games[id]["status"] != "finished"
                assert all(referee.status.get(seat["player"]) != REMOVED for seat in games[id]["seats"])
            assert view["waits_for"] != "time" or view["next_stage_at"] > timestamp(self._shed.now)

    def _post(self, who, rest, body, **query):
        """The reply, if it is no refusal. Some requests are sent twice, as if their reply had been lost."""
        path, key = self._event.at(rest), f"key-{next(self._numbers)}"
        reply = who.post(path, body, key=key, **query)
        assert reply.status_code < 500, reply.text
        if reply.is_success and self._random.random() < 0.2:
            assert ok(who.post(path, body, key=key, **query)) == reply.json()
            self.done["retry"] += 1
        return reply.is_success and reply.json()

    def _someone(self, *statuses):
        """A person who has a token still."""
        status = self.referee.status
        some = [who for id, who in self._people.items() if status[id] in statuses and id not in self._gone]
        return self._random.choice(some) if some else None

    def _some_table(self):
        """One that is being played."""
        games = [game for game in self.referee.check_seats().values() if game["status"] != "finished"]
        games = [game for game in games if game["id"] not in self.referee.lost]
        return self._random.choice(games) if games else None

    def _sitting_at(self, game):
        seats = enumerate(game["seats"] if game else ())
        return {n: self._people[seat["player"]] for n, seat in seats if seat["player"]}

    def _play(self):
        """At about half the tables, mostly to the end."""
        for _ in range(1 + len(self.referee.playing) // 2):
            game = self._some_table()
            for _ in range(self._random.choice([5, 400, 400]) if game else 0):
                if mover := next(filter(None, map(self._sitting_at(game).get, game["turn"])), None):
                    game = ok(mover.move(game, first_move(mover.view(game))))
                elif game["status"] == "finished" or self._steps_without["jobs"]:
                    break
                else:
                    self._work()
                    game = self._shed.spectator.view(game)
        return game

    def _wait(self):
        for _ in range(self._random.choice([1, 1, 3])):
            self._pass(self._random.choice([5, 16, 31]))
        return True

    def _start(self):
        return self._post(self._event.organiser, "start", {}, wait=0)

    def _cut_short(self):
        return self._post(self._event.organiser, "start", {"cut_short": True}, wait=0)

    def _close(self):
        return self._post(self._event.organiser, "close", {})

    def _announce(self):
        return self._post(self._event.organiser, "announcements", {"text": "The Organiser speaks"})

    def _enter(self, who):
        if view := self._post(who, "entrants", {"invite": self._invite}):
            self._people[who.id], self.referee.status[who.id] = who, ACTIVE
        return view

    def _enter_late(self):
        return self._enter(self._newcomer())

    def _newcomer(self):
        return self._shed.player(f"Player {next(self._numbers):04}")

    def _enter_bot(self):
        level = self._random.choice(["random", "greedy"])
        if view := self._post(self._event.organiser, "entrants", {"bot": level}):
            (id,) = self._event.standings().keys() - self.referee.status.keys()
            self.referee.status[id], self.referee.levels[id] = ACTIVE, level
        return view

    def _pause(self):
        if (who := self._someone(ACTIVE)) and self._event.withdraw(who).is_success:
            self.referee.status[who.id] = PAUSED
            return True
        return False

    def _come_back(self):
        if not (who := self._someone(PAUSED, REMOVED) or self._someone(ACTIVE)):
            return False
        table = self.referee.table_of(who.id)
        if (view := self._enter(who)) and (game := self.referee.check_seats().get(table)):
            is_seated = game["status"] != "finished" and who in self._sitting_at(game).values()
            assert bool(view["your_game"]) == is_seated
            if not is_seated:
                self.referee.excused.add((table, who.id))
        return view

    def _leave_seat(self):
        if sitting := self._sitting_at(game := self._some_table()):
            seat = self._random.choice([*sitting])
            return ok(sitting[seat].leave(game, seat))
        return False

    def _desert(self):
        sitting = self._sitting_at(game := self._some_table())
        return [ok(who.leave(game, seat)) for seat, who in sitting.items()]

    def _take_seat(self):
        """Someone gets up, another tries to sit down there, and then they return."""
        if not (sitting := self._sitting_at(game := self._some_table())):
            return False
        seat, other = self._random.choice([*sitting]), self._someone(ACTIVE, PAUSED)
        ok(sitting[seat].leave(game, seat))
        if other and other is not sitting[seat]:
            assert other.post(at(game, "seats"), {"seat": seat}).is_client_error
        return sitting[seat].post(at(game, "seats"), {}).is_success

    def _removed(self, id):
        self.referee.status[id] = REMOVED
        self.referee.excused.add((self.referee.table_of(id), id))

    def _remove(self):
        id, organiser = self._random.choice([*self.referee.status]), self._event.organiser
        if id != organiser.id and (reply := self._event.withdraw(organiser, id)).is_success:
            self._removed(id)
            self._invite = reply.json()["invite"]
            return True
        return False

    def _shut_out(self, who, by_ban):
        if not who or who.id in self._gone or self.view["status"] == "finished":
            return False
        self._gone.add(who.id)
        if who.id in self._people:
            self._removed(who.id)
        if by_ban:
            ban(self._shed.services, who.id)
        else:
            self._erased.append(ok(who.get(ME))["name"])
            ok(who.send("DELETE", ME))
            for planned in self._shed.worker.schedule.claim(Kind.DELETIONS, self._shed.now):
                self._shed.worker.deletion.carry_on(planned)
        if who is self._event.organiser:
            self._event.organiser = self._newcomer()  # who is refused all that needs an organiser
        return True

    def _delete(self):
        return self._shut_out(self._someone(ACTIVE, PAUSED, REMOVED), by_ban=False)

    def _ban(self):
        return self._shut_out(self._someone(ACTIVE, PAUSED, REMOVED), by_ban=True)

    def _lose_organiser(self):
        return self._shut_out(self._event.organiser, self._random.choice([True, False]))

    def _lose_jobs(self):
        self._steps_without["jobs"] = self._random.randint(2, 5)
        return True

    def _lose_news(self):
        self._steps_without["news"] = self._random.randint(2, 5)
        return True

    def _close_table(self):
        game = self._some_table()
        return game and self._shed.services.games.run(game["id"], lambda _: Close(None))

    def _lose_table(self):
        if game := self._some_table():
            self.referee.lost.add(game["id"])
            self._troubled_at = self._shed.now
        return game and self._shed.services.games.table(game["id"])

    def _delete_table(self):
        if table := self._lose_table():
            self._shed.services.expiry.delete(table)
        return table

    def _damage_table(self):
        if table := self._lose_table():
            self._shed.redis.xadd(keys.game(table.id), {FORMAT: b"\xc1"}, f"{table.version + 1}-0")
            self._damaged.append(table)
        return table

    def _archive(self):
        self._pass(121)
        self._shed.chores.queue_due(Kind.ARCHIVING)
        self._work()
        return True

    def _restart(self):
        """New processes with empty caches. Moves that a worker was holding are lost."""
        self._shed = self._event.shed = self._make_shed(self._shed.redis)
        self._shed.wait(4)  # by when the queue has forgotten the old worker
        for who in (self._event.organiser, *self._people.values()):
            who.http = self._shed.http
        return True

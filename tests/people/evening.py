"""A seeded evening through the API, in which five people do anything at any time."""

from collections import Counter
from datetime import datetime
from itertools import count, cycle
from operator import itemgetter
from random import Random

from cardshed.domain.moves import Move
from cardshed.domain.table.agenda import Need, agenda
from cardshed.domain.table.clock import Outage, command_due
from cardshed.domain.table.commands import Act, DealNext, Hurry, Moment, Start
from cardshed.domain.table.decide import decide
from cardshed.domain.table.evolve import evolve
from cardshed.domain.table.view import public_view
from cardshed.service.redis import keys
from cardshed.service.schedule.jobs import Kind
from tests.ladder.club import ask, feed, pass_on, profile
from tests.people.helpers import ME, finish_deletions, keys_holding, let_pass, say
from tests.replays.files import verified
from tests.support.api import Caller, at, first_move, ok

_WEIGHTS = {
    **{"play": 14, "join": 7, "leave": 2, "remove": 1, "start": 3, "hurry": 2, "time_out": 3, "chat": 1},
    **{"rename": 1, "delete": 0.6, "restart": 1, "close": 0.4, "flicker": 3},
}
DEEDS = {*_WEIGHTS, "rematch", "retry", "return", "reserve", "match", "drop", "quit", "archive"}
_ORDER = itemgetter("player", "bot", "seat", "rank", "score", "wins")


class Evening:
    def __init__(self, make_shed, game, seed):
        self.done = Counter()
        """The deeds that the service accepted."""
        self._make_shed, self._kind, self._random = make_shed, game, Random(seed)
        self._shed, self._numbers, self._archives = make_shed(), count(), cycle([True, False])
        self._names, self._erased, self._totals = {}, [], Counter()
        self._people = [self._newcomer() for _ in range(5)]
        self._open_table()

    def step(self):
        deed = self._random.choices(list(_WEIGHTS), list(_WEIGHTS.values()))[0]
        deed = "rematch" if self._view["status"] == "finished" else deed
        if getattr(self, f"_{deed}")(self._random.choice(self._people)):
            self.done[deed] += 1
        self._archive_every_other_game()
        self._look()
        self._every_point_has_one_owner()
        self._nobody_sees_anothers_cards()
        self._anyone_can_get_the_table_going()
        self._the_replay_verifies()
        self._a_promised_clock_is_running()
        self._everything_agrees_on_the_order()

    def end(self):
        finish_deletions(self._shed)
        assert [name for name in self._erased if keys_holding(self._shed.redis, name)] == []

    def _newcomer(self):
        person = Caller(self._shed.http, name := self._new_name())
        self._names[person.id] = [name]
        return person

    def _new_name(self):
        return f"Player {next(self._numbers):03}"

    def _open_table(self):
        choose = self._random.choice
        if self._random.random() < 0.5:
            self._ask_for_a_match(choose([2, 3]))
            return
        seats = ["me", "open", choose(["open", "open", "bot:greedy"])]
        settings = {"turn_seconds": choose([None, 30]), "public": choose([True, False])}
        view = choose(self._people).create(
            seats, self._kind, rounds=2, shuffle_seats=choose([True, False]), **settings
        )
        self._go_to(view)

    def _ask_for_a_match(self, seats):
        style = self._random.choice([None, "count_cards"]) if self._kind == "tienlen" else None
        for who in self._random.sample(self._people, 2):
            view = ok(ask(who, seats, self._kind, style=style, bots_after_seconds=5))
        self.done["match"] += 1
        self._go_to(view)

    def _go_to(self, view):
        self._view, self._invite, self._replayed = view, view["invite"], None
        self._events, self._points, self._lineup, self._holders = [], Counter(), [], {}
        self._look()

    def _post(self, who, rest, body=None):
        """The reply, if it is no refusal. Some requests are sent twice, as if their reply had been lost."""
        path, key = at(self._view, rest), f"key-{next(self._numbers)}"
        reply = who.post(path, body or {}, key=key)
        assert reply.status_code < 500, reply.text
        if reply.is_success and rest not in ("start", "close") and self._random.random() < 0.2:
            version = who.view(self._view)["version"]
            if self._random.random() < 0.2:
                self._restart(who)
            again = who.post(path, body or {}, key=key)
            assert (again.status_code, again.json()) == (reply.status_code, reply.json())
            assert who.view(self._view)["version"] == version
            self.done["retry"] += 1
        return reply.is_success and reply.json()

    def _known(self, id):
        return next((person for person in self._people if person.id == id), None)

    def _seated(self):
        return [person for seat in self._view["seats"] if (person := self._known(seat["player"]))]

    def _host(self, otherwise):
        return self._known(self._view["host"]) or otherwise

    def _play(self, _):
        view = self._view
        for _ in range(6):
            if not view["turn"]:
                break
            if mover := self._known(view["seats"][self._random.choice(view["turn"])]["player"]):
                view = self._post(mover, "moves", first_move(mover.view(view)))
            else:
                let_pass(self._shed, 3)
                view = self._shed.spectator.view(view)
        return view["version"] > self._view["version"]

    def _join(self, who):
        leavers = [self._known(seat["held_for"]) for seat in self._view["seats"]]
        who = self._random.choice([who, *filter(None, leavers)])
        body = {"invite": self._random.choice([None, self._invite, self._invite])}
        view = self._post(who, "seats", body | {"next_round": self._random.random() < 0.4})
        if view and self._view["status"] == "playing":
            self.done["reserve" if view["you"] is None else "return"] += 1
        return view

    def _leave(self, who):
        return who.leave(self._view, who.view(self._view)["you"] or 0).is_success

    def _flicker(self, _):
        """Someone leaves and returns, faster than a bot may move, until well past the deadline."""
        view, seated = self._view, self._seated()
        if view["status"] != "playing" or not (view["turn_seconds"] and view["deadline"]) or len(seated) < 2:
            return False
        who, beyond = (
            self._random.choice(seated),
            max(_milliseconds(view["deadline"]), self._shed.now) + 4_000,
        )
        self._shed.now = max(self._shed.now, beyond - 7_000)
        while self._shed.now < beyond and (now := who.view(view))["status"] == "playing":
            if now["you"] is None:
                who.post(at(view, "seats"), {})
            ok(who.leave(view, who.view(view)["you"]))
            let_pass(self._shed, 0.75)
            if who.post(at(view, "seats"), {}).is_success:
                self._shed.work()
        events = self._shed.spectator.events(view, view["version"])
        assert {event["type"] for event in events} - {"left", "returned", "host_changed"}
        return True

    def _remove(self, who):
        return self._host(who).leave(self._view, self._random.randrange(3)).is_success

    def _start(self, who):
        view = self._post(self._host(who), "start", {"bots": self._random.random() < 0.5})
        if view and len(view["seats"]) < len(self._view["seats"]):
            self.done["drop"] += 1
        return view

    def _hurry(self, who):
        return self._post(self._random.choice(self._seated() or [who]), "hurry")

    def _close(self, who):
        return self._post(self._host(who), "close")

    def _chat(self, who):
        who = self._random.choice(self._seated() or [who])
        return say(who, self._view, f"I am {self._names[who.id][-1]}").is_success

    def _time_out(self, _):
        if deadline := self._view["deadline"] or self._view["bots_at"]:
            let_pass(self._shed, max(0, _milliseconds(deadline) - self._shed.now) / 1_000 + 3)
            assert self._shed.spectator.view(self._view)["version"] > self._view["version"]
        return deadline

    def _rename(self, who):
        self._names[who.id].append(name := self._new_name())
        return ok(who.send("PATCH", ME, {"name": name}))

    def _delete(self, who):
        ok(who.send("DELETE", ME))
        self._erased += self._names[who.id]
        self._people[self._people.index(who)], self._replayed = self._newcomer(), None
        self._shed.chores.queue_due(Kind.DELETIONS)
        self._shed.work()
        shown = self._shed.spectator.get(at(self._view)).text
        assert not any(name in shown for name in self._erased)
        return True

    def _restart(self, _):
        """New processes with empty caches. Moves that a worker was holding are lost."""
        self._shed, self._replayed = self._make_shed(self._shed.redis), None
        self._shed.wait(4)  # by when the queue has forgotten the old worker
        for person in self._people:
            person.http = self._shed.http
        return True

    def _rematch(self, _):
        keen = self._people if self._random.random() < 0.5 else []
        views = [self._post(who, "rematch") for who in keen if who.view(self._view)["may_rematch"]]
        if not views:
            return self._open_table()
        assert {view["id"] for view in views} == {self._shed.spectator.view(self._view)["rematch"]}
        self._go_to(views[-1])
        return True

    def _archive_every_other_game(self):
        """As soon as it is over, so that it is checked in the database, and a rematch revives it."""
        id = self._view["id"]
        if self._shed.worker.games.table(id).is_over and next(self._archives):
            self._shed.worker.archiver.archive([id])
            assert not self._shed.redis.exists(keys.game(id))
            self.done["archive"] += 1

    def _look(self):
        spectator, self._seen = self._shed.spectator, len(self._events)
        self._view = spectator.view(self._view)
        self._events += spectator.events(self._view, self._seen)
        self._holders_then = []
        for event in self._events[self._seen :]:
            match event["type"]:
                case "seated" | "returned":
                    self._holders[event["seat"]] = event["player"]
                    if event.get("takes_over"):
                        self._lineup[event["seat"]] = {"player": event["player"], "bot": None}
                case "left" | "seat_opened":
                    self._holders[event["seat"]] = None
                case "round_began":
                    self._lineup = list(event["lineup"])
                    self._holders = {seat: who["player"] for seat, who in enumerate(self._lineup)}
                case "round_ended":
                    for who, points in zip(self._lineup, event["points"], strict=True):
                        self._points[who["player"], who["bot"]] += points
                case "invite_replaced" if host := self._known(self._view["host"]):
                    self._invite = host.view(self._view)["invite"]
            self._holders_then.append(dict(self._holders))

    def _every_point_has_one_owner(self):
        rows, shown = self._view["standings"], Counter()
        for row in rows:
            assert bool(row["player"]) != bool(row["bot"])
            shown[row["player"], row["bot"]] += row["score"]
        assert shown == self._points
        assert max(Counter(row["player"] for row in rows if row["player"]).values(), default=1) == 1

    def _nobody_sees_anothers_cards(self):
        public = self._events[self._seen :]
        assert not any(seat["hand"] for seat in self._view["seats"])
        assert not any(hand for event in public for hand in event.get("hands") or ())
        for person in self._people if public else ():
            view = person.view(self._view)
            for seat, as_public in zip(view["seats"], self._view["seats"], strict=True):
                assert seat == as_public or seat["player"] == person.id
            assert view["table"] == self._view["table"]
            events = person.events(view, self._seen)
            for event, as_public, holders in zip(events, public, self._holders_then, strict=True):
                if event != as_public:
                    seats = [n for n, hand in enumerate(event.get("hands", ())) if hand] or [event["seat"]]
                    assert [holders[seat] for seat in seats] == [person.id]

    def _anyone_can_get_the_table_going(self):
        if self._view["status"] != "finished" and (seated := self._seated()):
            _go_on_alone(
                self._shed.services.streams.head(self._view["id"]).table, self._random.choice(seated).id
            )

    def _the_replay_verifies(self):
        """The file holds only finished rounds, so it changes with those and with deletions."""
        if self._view["rounds_finished"] not in (0, self._replayed):
            _, table = verified(self._shed.spectator.get(at(self._view, "replay")).content)[-1]
            scores = [
                [(row["player"], row["score"]) for row in rows if row["score"]]
                for rows in (public_view(table)["standings"], self._view["standings"])
            ]
            assert Counter(scores[0]) == Counter(scores[1])
            self._replayed = table.rounds_finished

    def _a_promised_clock_is_running(self):
        view = self._view
        if view["status"] == "finished" or not (view["match"] or (view["turn_seconds"] and view["table"])):
            return
        latest = view["deadline"] or view["bots_at"]
        latest = _milliseconds(latest) if latest else self._shed.now + 3_000  # only bots are to move
        # A sweep that has taken the table up looks again two seconds later.
        assert self._shed.redis.zscore(keys.due(view["id"][0]), view["id"]) <= max(
            latest, self._shed.now + 2_001
        )
        assert view["deadline"] or not any(view["seats"][seat]["player"] for seat in view["turn"])

    def _everything_agrees_on_the_order(self):
        view, rows = self._view, self._view["standings"]
        ranked = [row for row in rows if row["rank"]]
        assert [row["rank"] for row in ranked] == sorted(row["rank"] for row in ranked)
        if view["status"] != "finished":
            return
        assert [row["score"] for row in ranked] == sorted((row["score"] for row in ranked), reverse=True)
        assert bool(ranked) == bool(view["rounds_finished"])
        if view["match"] and ranked and (quitters := self._quitters()):
            self.done["quit"] += 1
            assert [(row["player"], row["rank"]) for row in rows[::-1][: len(quitters)]] == [
                (player, len(rows) - number) for number, player in enumerate(quitters)
            ]
        pass_on(self._shed)
        for row in rows:
            if person := self._known(row["player"]):
                self._their_records_agree(person, row, [other["rank"] for other in rows if other is not row])

    def _their_records_agree(self, person, row, others):
        id, order = self._view["id"], [*map(_ORDER, self._view["standings"])]
        result = ok(person.get(f"{ME}/results/{id}"))
        (told,) = (
            item for item in feed(person)["items"] if (item["game_id"], item["type"]) == (id, "game_ended")
        )
        assert [*map(_ORDER, result["standings"])] == [*map(_ORDER, told["standings"])] == order
        self._totals.update({(person.id, "wins"): row["wins"], (person.id, "points"): row["score"]})
        stats = profile(person)["stats"].get(self._kind, {})
        assert all(stats.get(what, 0) == self._totals[person.id, what] for what in ("wins", "points"))
        assert bool(result["rating"]) == bool(self._view["rated"] and row["rank"])
        if change := result["rating"]:
            assert row["rank"] >= min(others) or change["after"] >= change["before"]
            assert row["rank"] <= max(others) or change["after"] < change["before"]

    def _quitters(self):
        """Those who left holding cards and stayed away, the first to go first."""
        gone, out = [], set()
        for event in self._events:
            if event["type"] in ("went_out", "frozen"):
                out.add(event["seat"])
            elif event["type"] == "left" and event["seat"] not in out:
                gone.append(event["player"])
            elif event["type"] == "returned" and event["player"] in gone:
                gone.remove(event["player"])
        return gone


def _milliseconds(time):
    return round(datetime.fromisoformat(time).timestamp() * 1_000)


def _go_on_alone(table, player):
    """On a copy, with everyone else silent, until the next deal or the end."""
    round, now = table.number, table.at
    for _ in range(5_000):
        if table.is_over or table.number > round:
            return
        own, (item, *_) = table.seat_of(player), agenda(table, heard={player: now + 60_000}) or [None]
        if own in table.turn or (item and item.need is Need.BOT_MOVE):
            command = _simple_act(table, own if own in table.turn else item.seat)
        elif table.can_deal:
            command = DealNext()
        elif table.host == player and table.status != "playing":
            command = Start(player)
        elif item:
            now = max(now, item.at)
            command = command_due(
                table, item, now, Outage(), lambda seat, table=table: _simple_act(table, seat)
            )
        else:
            command = Hurry(player)
        table = evolve(table, decide(table, command, Moment(now, f"{table.version:064x}")))
    raise AssertionError("the table is stuck")


def _simple_act(table, seat):
    moves = table.ruleset.choices(table.round, seat)[0] if table.status == "playing" else [Move("ready")]
    return Act(seat, Move("ready") if Move("ready") in moves else moves[0])

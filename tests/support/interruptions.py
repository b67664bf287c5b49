"""Stopping a process before its n-th step in Redis or the database, for every n.

A step is a round trip to Redis, a read of the database, or the beginning or the commit of a transaction. A pipeline
that is no transaction can arrive in part, so each write in it is a step too.
"""

from contextlib import ExitStack, contextmanager, suppress
from itertools import count

import redis
from sqlalchemy import delete, select

from cardshed.service import outages
from cardshed.service.database.tables import METADATA
from cardshed.service.games.store.streams import Streams
from cardshed.service.outages import DatabaseDown
from cardshed.service.wiring import Services

_READS = {
    *("EXISTS", "GET", "HMGET", "PTTL", "TYPE", "XLEN", "XRANGE", "XREVRANGE"),
    *("ZCOUNT", "ZRANGE", "ZRANGEBYSCORE", "ZREVRANGEBYLEX", "ZSCORE"),
}
PAUSE_SECONDS = 70


class Killed(BaseException):
    """Every later step raises it too, so no handler gets to tidy up."""


def kill(process, step):
    raise Killed


def outage(process, step):
    """The step is done but its reply is lost, and the store is then back."""
    step()
    raise process.lost_reply


def meanwhile(act, waits=False):
    """Others do `act(shed)` between two steps.

    A process that holds the write lock then loses it and its transaction, as in PostgreSQL after a long pause or a
    restart, and learns so only when it next asks the database. With `waits` it keeps the lock, and they act after it.
    """

    def fault(process, step):
        if waits and process.transaction:
            process.after_transaction.append(lambda: act(process.shed))
        else:
            process.lose_transaction()
            act(process.shed)
        return step()

    return fault


def pause(process, step):
    return meanwhile(lambda shed: let_time_pass(shed, PAUSE_SECONDS))(process, step)


def let_time_pass(shed, seconds):
    """Keys expire, and the workers do what has come due."""
    for key in shed.redis.keys("*"):
        if 0 <= shed.redis.pttl(key) <= seconds * 1_000:
            shed.redis.delete(key)
    shed.wait(seconds)
    shed.sweeper.look_around()
    shed.chores.see_to_all()
    shed.work()


class Stores:
    """Both stores and the clock as they are now."""

    def __init__(self, shed):
        self._shed, self._now = shed, shed.now
        self._keys = [(key, shed.redis.pttl(key), shed.redis.dump(key)) for key in shed.redis.keys("*")]
        with shed.services.database.snapshot() as transaction:
            self._rows = {table: transaction.read(select(table)) for table in METADATA.tables.values()}

    def put_back(self):
        shed = self._shed
        shed.now = self._now
        for streams in (shed.services.streams, shed.worker.streams):
            # Two runs can rewrite a game differently and yet end it with the same entry, which is all a cache checks.
            vars(streams).update(vars(Streams(streams.stored)))
        shed.redis.flushall()
        for key, milliseconds, value in self._keys:
            shed.redis.restore(key, max(0, milliseconds), value)
        with shed.services.database.writing() as transaction:
            for table, rows in self._rows.items():
                transaction.run(delete(table))
                transaction.add(table, [row._asdict() for row in rows])


def at_every_step(shed, fault, action, stride=1):
    """Run `action(services)` on the stores as they are now, once for each step that it takes, with the fault there.

    After each run it yields whether the action came to its end. The last run meets no fault.
    """
    stores = Stores(shed)
    for number in count(step=stride):
        stores.put_back()
        process, ended = _Process(shed, fault, number), False
        try:
            action(Services(shed.services.settings, _Redis(process), _Database(process)))
            ended = True
        except (Killed, redis.ConnectionError, DatabaseDown):
            if fault not in (kill, outage) and not process.has_lost_transaction:
                raise
        yield ended
        if process.steps <= number:
            assert ended
            assert number > 1, "a write of one step needs no such test"
            return


class _Process:
    def __init__(self, shed, fault, number):
        self.shed, self._fault, self._number = shed, fault, number
        self.steps, self.lost_reply = 0, None
        self.transaction, self.after_transaction, self.has_lost_transaction = None, [], False

    def take(self, step, lost_reply):
        number, self.steps, self.lost_reply = self.steps, self.steps + 1, lost_reply
        if number == self._number or (number > self._number and self._fault is kill):
            return self._fault(self, step)
        return step()

    def lose_transaction(self):
        if self.transaction:
            self.transaction.roll_back()
            self.has_lost_transaction = True


class _Redis(redis.Redis):
    def __init__(self, process):
        super().__init__(connection_pool=process.shed.redis.connection_pool)
        self._real, self._step = process.shed.redis, lambda step: process.take(step, redis.ConnectionError())

    def execute_command(self, *args, **options):
        return self._step(lambda: self._real.execute_command(*args, **options))

    def pipeline(self, transaction=True, shard_hint=None):
        pipeline = self._real.pipeline(transaction)
        execute = pipeline.execute

        def in_steps(**flags):
            commands = pipeline.command_stack
            if transaction or all(args[0] in _READS for args, _ in commands):
                return self._step(lambda: execute(**flags))
            pipeline.reset()
            return [self.execute_command(*args, **options) for args, options in commands]

        pipeline.execute = in_steps
        return pipeline


class _Database:
    def __init__(self, process):
        self._process, self._real = process, process.shed.services.database

    def __getattr__(self, name):
        return getattr(self._real, name)

    def read(self, *args, **values):
        return self._step(lambda: self._real.read(*args, **values))

    def snapshot(self):
        self._step(lambda: None)
        return self._real.snapshot()

    @contextmanager
    def writing(self):
        process = self._process
        self._step(lambda: None)
        transaction = process.transaction = _Transaction(self._real)
        try:
            yield transaction
            self._step(transaction.commit)
        finally:
            transaction.roll_back()
            process.transaction = None
            while process.after_transaction:
                process.after_transaction.pop()()

    def _step(self, step):
        return self._process.take(step, DatabaseDown(outages.UNREACHABLE))


class _Transaction:
    """One that can be ended from outside, after which every use of it fails."""

    def __init__(self, database):
        self._stack = ExitStack()
        self._real = self._stack.enter_context(database.writing())

    def __getattr__(self, name):
        return getattr(self._still_open(), name)

    def commit(self):
        self._still_open()
        self._stack.close()

    def roll_back(self):
        self._real = None
        with suppress(Killed), self._stack:
            raise Killed

    def _still_open(self):
        if not self._real:
            raise DatabaseDown(outages.UNREACHABLE)
        return self._real

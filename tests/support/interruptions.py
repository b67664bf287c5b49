"""Stopping a process before its n-th step in Redis, for every n.

A step is a round trip. A pipeline that is no transaction can arrive in part, so each write in it is a step too.
"""

from contextlib import suppress
from itertools import count

import redis

from cardshed.service.wiring import Services

_READS = {"EXISTS", "GET", "HMGET", "PTTL", "TYPE", "XLEN", "XRANGE", "XREVRANGE", "ZCOUNT", "ZREVRANGEBYLEX"}
PAUSE_SECONDS = 70


class Killed(BaseException):
    """Every later step raises it too, so no handler gets to tidy up."""


def kill(shed, step):
    raise Killed


def outage(shed, step):
    """The step is done but its reply is lost, and Redis is then back."""
    step()
    raise redis.ConnectionError


def pause(shed, step):
    let_time_pass(shed, PAUSE_SECONDS)
    return step()


def let_time_pass(shed, seconds):
    """Keys expire, and the workers do what has come due."""
    for key in shed.redis.keys("*"):
        if 0 <= shed.redis.pttl(key) <= seconds * 1_000:
            shed.redis.delete(key)
    shed.wait(seconds)
    shed.sweeper.look_around()
    shed.work()


def at_every_step(shed, fault, action):
    """Run `action(services)` on the store as it is now, once for each step that it takes, with the fault there.

    After each run it yields whether the action came to its end. The last run meets no fault.
    """
    now, stored = (
        shed.now,
        [(key, shed.redis.pttl(key), shed.redis.dump(key)) for key in shed.redis.keys("*")],
    )
    for number in count():
        shed.now = now
        shed.redis.flushall()
        for key, milliseconds, value in stored:
            shed.redis.restore(key, max(0, milliseconds), value)
        client, ended = _Interrupted(shed, fault, number), False
        with suppress(Killed, redis.ConnectionError):
            action(Services(shed.services.settings, client))
            ended = True
        yield ended
        if client.steps <= number:
            assert number > 1, "a write of one step needs no such test"
            return


class _Interrupted(redis.Redis):
    def __init__(self, shed, fault, number):
        super().__init__(connection_pool=shed.redis.connection_pool)
        self._shed, self._fault, self._number = shed, fault, number
        self.steps = 0

    def execute_command(self, *args, **options):
        return self._step(lambda: self._shed.redis.execute_command(*args, **options))

    def pipeline(self, transaction=True, shard_hint=None):
        pipeline = self._shed.redis.pipeline(transaction)
        execute = pipeline.execute

        def in_steps(**flags):
            commands = pipeline.command_stack
            if transaction or all(args[0] in _READS for args, _ in commands):
                return self._step(lambda: execute(**flags))
            pipeline.reset()
            return [self.execute_command(*args, **options) for args, options in commands]

        pipeline.execute = in_steps
        return pipeline

    def _step(self, step):
        number, self.steps = self.steps, self.steps + 1
        if number == self._number or (number > self._number and self._fault is kill):
            return self._fault(self._shed, step)
        return step()

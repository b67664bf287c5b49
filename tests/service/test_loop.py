import subprocess
import sys
import threading
import time

from cardshed.service.api.loop import Loop

CALLS = 8_000


def test_calls_from_another_thread_run_in_order_and_leave_the_count_of_pending_work_alone():
    loop, ran = Loop(default=False), []
    before = loop.activecnt

    def call():
        for number in range(CALLS):
            loop.run_callback_threadsafe(ran.append, number)
            time.sleep(0)

    caller = threading.Thread(target=call)
    caller.start()
    while len(ran) < CALLS:
        # libev lowers its count as a timer expires, which is when gevent's own loop can lose a change.
        timers = [loop.timer(0) for _ in range(50)]
        for timer in timers:
            timer.start(int)
        loop.run(once=True)
        for timer in timers:
            timer.close()
    caller.join()
    assert ran == list(range(CALLS))
    assert loop.activecnt == before
    loop.destroy()


def test_tasks_that_wait_run_side_by_side_and_later_ones_reuse_their_greenlets():
    program = """
import gevent
from cardshed.service.api.loop import Loop

gevent.config.loop = Loop
runners = []

def task(together):
    runners.append(gevent.getcurrent())
    while len(runners) < together:
        gevent.sleep(0.001)

for together in (10, 20):
    for _ in range(10):
        gevent.get_hub().loop.run_callback_threadsafe(gevent.spawn, task, together)
    while len(gevent.get_hub().loop._idle) < 10 or len(runners) < together:
        gevent.sleep(0.001)
print(len(runners), len(set(runners)))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "20 10\n"

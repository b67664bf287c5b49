import threading
import time

from service.api.loop import Loop

CALLS = 20_000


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

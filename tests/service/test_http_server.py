import multiprocessing
import os
import signal

from cardshed.service.api.server import WorkerProcess


def test_a_process_that_another_thread_has_just_reaped_is_not_taken_for_one_that_refuses_to_stop():
    worker = WorkerProcess(None, 0, None, ())
    worker.inner = multiprocessing.get_context("fork").Process(target=signal.pause)
    worker.inner.start()
    was_alive = worker.is_alive()
    worker.kill()
    os.waitpid(worker.inner.pid, 0)
    assert (was_alive, worker.is_alive()) == (True, False)

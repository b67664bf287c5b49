"""What the supervisor's children do: work, or compile the search."""

import fcntl
import logging
import os
import shutil
import threading
import time
from contextlib import suppress
from typing import Any

from rq import SimpleWorker
from rq.exceptions import StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer

from cardshed.service.logs import log
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis.connection import connect
from cardshed.service.schedule.fair_queue import JOB_WORKER
from cardshed.service.schedule.jobs import rq_queue
from cardshed.service.wiring import Services
from cardshed.workers.bots import search
from cardshed.workers.jobs import later
from cardshed.workers.jobs.faults import JobFailed
from cardshed.workers.runtime import dispatch, threads
from cardshed.workers.runtime.sweeper import Sweeper


class _Worker(SimpleWorker):
    # By default RQ waits up to a minute before it looks for Redis again.
    max_connection_wait_time = 0.5

    @property
    def dequeue_timeout(self) -> int:
        """Short, so that a server that has gone silent is noticed."""
        return 2

    @property
    def connection_timeout(self) -> int:
        return self.dequeue_timeout + 2

    def handle_warm_shutdown_request(self) -> None:
        dispatch.stopping.set()

    def handle_exception(self, job: Job, *exc_info: Any) -> None:
        """RQ's own would log a raw traceback, with the exception's text."""
        if not isinstance(exc_info[1], JobFailed):
            log(logging.ERROR, "a job failed", exc_info[1])


def compile_search(afresh: bool) -> None:
    os.nice(10)
    with open(__file__) as turnstile:  # one server compiles, and the others find its cache
        fcntl.flock(turnstile, fcntl.LOCK_EX)
        if afresh:
            from cardshed.workers.bots.search.compiler import cache_folder

            if folder := cache_folder():
                shutil.rmtree(folder, ignore_errors=True)
        search.prepare()


def work(role: str, number: int, has_search: bool, silent_until: float) -> None:
    """A turn worker plays the turns that people wait for. A job worker does the rest, at low priority."""
    services = dispatch.process_services()
    services.heartbeat.silent_until = silent_until
    if has_search and not search.is_ready():  # it was not forked
        threading.Thread(target=search.prepare, daemon=True).start()
    threading.Thread(target=_leave_with_parent, args=(os.getppid(),), daemon=True).start()
    if number == 0:
        threads.start(services)
    if number < 2:
        threading.Thread(target=Sweeper(services).keep_sweeping, daemon=True).start()
    if role == JOB_WORKER:
        os.nice(10)
    threading.Thread(target=later.keep_time, daemon=True).start()
    # RQ raises this from its signal handler, and catches it only while it is in its loop.
    with suppress(StopRequested):
        while not dispatch.stopping.is_set():
            _take_jobs(services, role)
            dispatch.stopping.wait(0.5)
    later.finish()


def _take_jobs(services: Services, role: str) -> None:
    try:
        url = services.settings.queue_url or services.settings.redis_url
        redis = connect(url, timeout=4, confirmed=False)  # a job that is lost is queued again
        queues = [rq_queue(redis, kind) for kind in dispatch.KINDS[role]]
        _Worker(queues, connection=redis, serializer=JSONSerializer).work(logging_level="WARNING")
    except UNAVAILABLE as error:
        log(logging.WARNING, "the queue is not available", cause=type(error).__name__)


def _leave_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)

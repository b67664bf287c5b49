"""One worker process. A player plays the turns that people wait for; an assistant does the rest, at low priority."""

import logging
import os
import signal
import threading
import time

from rq import Queue, SimpleWorker
from rq.serializers import JSONSerializer

from service.logs import log
from service.store.connection import UNAVAILABLE, connect
from service.store.jobs import ASSISTANT
from workers import feed, shift
from workers.sweeper import Sweeper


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
        shift.stopping.set()


def run(role: str, number: int) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # until RQ sets its own
    services = shift.process_services()
    threading.Thread(target=_leave_with_parent, args=(os.getppid(),), daemon=True).start()
    if number == 0:
        feed.start(services)
    if number < 2:
        threading.Thread(target=Sweeper(services).keep_sweeping, daemon=True).start()
    if role == ASSISTANT:
        os.nice(10)
    while not shift.stopping.is_set():
        try:
            url = services.settings.queue_url or services.settings.redis_url
            redis = connect(url, timeout=4, confirmed=False)  # a job that is lost is queued again
            queue = Queue(services.jobs.queues[role].name, redis, serializer=JSONSerializer)
            _Worker([queue], connection=redis, serializer=JSONSerializer).work(logging_level="WARNING")
        except UNAVAILABLE as error:
            log(logging.WARNING, "the queue is not available", cause=type(error).__name__)
        shift.stopping.wait(0.5)


def _leave_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)

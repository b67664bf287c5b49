"""One worker process: `player` plays turns and sweeps, `analyst` makes hints and reviews."""

import fcntl
import gc
import logging
import os
import subprocess
import sys
import threading
import time

from rq import Queue, SimpleWorker
from rq.serializers import JSONSerializer

from service import logs
from service.services import Services
from service.store.connection import UNAVAILABLE, connect
from service.store.jobs import EXHIBITIONS, HINTS, REVIEWS, TURNS
from workers import search
from workers.jobs import process_services
from workers.sweeper import keep_sweeping

_QUEUES = {"player": (TURNS, EXHIBITIONS), "analyst": (HINTS, REVIEWS)}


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


def main(role: str) -> None:
    logs.configure()
    services = process_services()
    if role == "player":
        threading.Thread(target=keep_sweeping, args=(services,), daemon=True).start()
        threading.Thread(target=_prepare_in_background, daemon=True).start()
    else:
        _compile()
    _work(services, _QUEUES[role])


def _work(services: Services, names: tuple[str, ...]) -> None:
    settings, worker = services.settings, None
    while True:
        try:
            redis = connect(settings.queue_url or settings.redis_url, timeout=4)
            queues = [
                Queue(services.jobs.queues[name].name, redis, serializer=JSONSerializer) for name in names
            ]
            worker = _Worker(queues, connection=redis, serializer=JSONSerializer, log_job_description=False)
            worker.work(logging_level="WARNING")
        except UNAVAILABLE as error:
            logs.log(logging.WARNING, "the queue is not available", cause=type(error).__name__)
        if worker and worker._shutdown_requested_date:
            return
        time.sleep(0.5)


def _prepare() -> None:
    search.prepare()
    gc.freeze()


def _compile() -> None:
    os.nice(10)
    with open(__file__) as turnstile:  # one process compiles, and the others find its cache
        fcntl.flock(turnstile, fcntl.LOCK_EX)
        _prepare()


def _prepare_in_background() -> None:
    """Compile in another process, so that turns are not held up here. Until then, searching bots play as normal."""
    subprocess.run([sys.executable, "-m", "workers", "compile"], check=False)
    _prepare()


if __name__ == "__main__":
    if sys.argv[1] == "compile":
        _compile()
    else:
        main(sys.argv[1])

"""The HTTP server: granian speaks HTTP, and hands each request to a greenlet in an API process."""

import gc
import resource
import sys
from collections.abc import Callable
from multiprocessing.connection import wait
from typing import Any

from granian import Granian
from granian.constants import HTTPModes, Interfaces, PyRuntimes
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server.mp import WorkerProcess

from cardshed.service import logs
from cardshed.service.settings import Settings

MAX_CONNECTIONS = 65_536
STOP_SECONDS = 3
"""An API process that takes longer to stop is killed."""


def _is_alive(worker: WorkerProcess) -> bool:
    # Two of granian's threads wait for each process. Until the one that reaped it runs again, multiprocessing
    # tells the other that it is alive, and granian would warn of killing a process that has stopped cleanly.
    return worker.inner.is_alive() and not wait([worker.inner.sentinel], 0)


WorkerProcess.is_alive = _is_alive  # type: ignore[assignment,method-assign]


def main() -> None:
    logs.configure()
    settings = Settings.from_environment()
    _, allowed = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS if allowed == resource.RLIM_INFINITY else allowed
    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, allowed))
    if sys.platform == "linux":
        # Forks share this process's memory, an eighth of what the API takes. granian does not promise this name.
        WorkerProcess._spawn_method = "fork"
        gc.freeze()
    Granian(
        "cardshed",
        address=settings.host,
        port=settings.port,
        workers=settings.api_processes,
        interface=Interfaces.WSGI,
        py_runtime=PyRuntimes.gevent,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(header_read_timeout=30_000, max_buffer_size=32_768),
        websockets=False,
        backlog=4_096,
        backpressure=MAX_CONNECTIONS,
        workers_kill_timeout=STOP_SECONDS,
        log_level=LogLevels.warning,
        log_dictconfig={"loggers": {"_granian": {"propagate": True}}},
    ).serve(target_loader=_load, wrap_loader=False)


def _load() -> Callable[..., Any]:
    # Granian's own loader looks in the working folder first, where a user may have a `service` of their own.
    from cardshed.service.api.process import application

    return application()


if __name__ == "__main__":
    main()

"""Packing a game that is over, which leaves about a quarter of its bytes."""

from contextlib import suppress
from functools import partial

from cardshed.domain.refusals import Refused
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.wiring import Services
from cardshed.workers.jobs.faults import JobFailed, on_fault


def pack(services: Services, job: Job) -> None:
    """Its subject is several games, since RQ's bookkeeping costs more than packing one."""
    for id in job.subject.split():
        finish = partial(services.schedule.finish, Job(Kind.PACKING, id))
        with suppress(JobFailed), on_fault(finish, game=id):  # one that stays unpacked only takes more room
            with suppress(Refused):  # it has been deleted meanwhile
                services.whole_games.pack(services.streams.head(id))
            finish()

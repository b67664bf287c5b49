"""Packing a game that is over, which leaves about a quarter of its bytes."""

from contextlib import suppress

from cardshed.domain.refusals import Refused
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.wiring import Services


def pack(services: Services, job: Job) -> None:
    """Its subject is several games, since RQ's bookkeeping costs more than packing one."""
    for id in job.subject.split():
        with suppress(Refused, Unreadable):  # it has been deleted meanwhile, or `admin check` names it
            services.whole_games.pack(services.streams.head(id))
        services.schedule.finish(Job(Kind.PACKING, id))

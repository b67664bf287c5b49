"""Deleting the archived games whose time is up."""

from cardshed.service.games.expiry import Expiry
from cardshed.service.schedule.fair_queue import FairQueue
from cardshed.service.schedule.jobs import Job


def delete_some(expiry: Expiry, queue: FairQueue, job: Job) -> None:
    """A few in each job, so that others get their turn."""
    expiry.delete_some()
    if expiry.is_any_due():
        queue.offer(job)

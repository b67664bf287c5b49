"""The kinds of job. Each reads the store as it stands, so it does no harm late or twice."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from rq import Queue
from rq.serializers import JSONSerializer

from cardshed.service.redis.connection import Client


class Kind(StrEnum):
    TURNS = "turns"
    """A table at which a person waits."""
    TABLES = "tables"
    """A table that nobody attends."""
    TOURNAMENTS = "tournaments"
    HINTS = "hints"
    REVIEWS = "reviews"
    ARCHIVING = "archiving"
    EXPIRY = "expiry"
    """Deleting the archived games whose time is up."""
    DELETIONS = "deletions"
    WEBHOOKS = "webhooks"


class Job(NamedTuple):
    kind: Kind
    subject: str
    """What it is about, such as a game's id."""
    progress: tuple[Any, ...] = ()
    """Where a long job is to go on. One that is lost starts again without it."""
    latest: Sequence[tuple[bytes, Mapping[bytes, bytes]]] = ()
    """A table's latest stored entries, as they were when the job was taken."""


def rq_queue(redis: Client, kind: Kind) -> Queue:
    return Queue(f"cardshed-{kind}", redis, serializer=JSONSerializer)

"""Results hold players' ids alone. Who they are is looked up when they are shown."""

from collections.abc import Iterable
from typing import NamedTuple

from service.services import Services
from service.store import keys

KINDS = ("person", "bot")
DELETED = "Deleted player"


class Known(NamedTuple):
    name: str
    kind: str


def lookup(services: Services, ids: Iterable[str]) -> dict[str, Known]:
    wanted, pipeline = list(ids), services.redis.pipeline(transaction=False)
    for id in wanted:
        pipeline.hmget(keys.player(id), "name", "kind")
    found = zip(wanted, pipeline.execute(), strict=True)
    return {id: Known(name.decode(), (kind or b"person").decode()) for id, (name, kind) in found if name}

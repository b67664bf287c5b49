"""The operator's dealings with tournaments. What is shown of one holds no invite or seed."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from heapq import nlargest
from itertools import islice
from math import inf

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.tournament.commands import Close
from cardshed.domain.tournament.state import Tournament
from cardshed.domain.tournament.view import public_view
from cardshed.service.games.store import lists
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.schedule.jobs import Kind
from cardshed.service.wiring import Services

_SHOWN = ("id", "name", "game", "format", "status", "stage", "stages", "entrants", "organiser", "waits_for")


def count(redis: Client) -> int:
    """It reads none, so one that is over counts until a worker has moved it to the database."""
    pipeline = redis.pipeline(transaction=False)
    for shard in keys.SHARDS:
        pipeline.zcard(keys.tournaments_due(shard))
    return sum(pipeline.execute())


def in_play(services: Services) -> Iterator[Tournament]:
    """Each is in the schedule, if only to be given up."""
    scheduled = _readable(services, services.schedule.due_before(Kind.TOURNAMENTS, inf))
    return (tournament for tournament in scheduled if not tournament.is_over)


def latest_in_play(services: Services, limit: int) -> list[Json]:
    """The latest action first."""
    return list(map(_shown, nlargest(limit, in_play(services), key=lambda one: (one.at, one.id))))


def of_player(services: Services, player: str, limit: int) -> list[Json]:
    """Those that they organise or have entered, newest first."""
    if not services.players.get(player):
        raise Refused("not_found", "player-unknown")
    ids = services.tournaments.store.lists.every(lists.of_player(player))
    return list(map(_shown, islice(_readable(services, ids), limit)))


def exists(services: Services, id: str) -> bool:
    with suppress(Refused):
        return bool(services.tournaments.get(id))
    return False


def close(services: Services, id: str) -> None:
    services.tournaments.run(id, Close(services.tournaments.get(id).setup.organiser))


def _readable(services: Services, ids: Iterable[str]) -> Iterator[Tournament]:
    for id in ids:
        with suppress(Refused, Unreadable):  # `check` reports these
            yield services.tournaments.get(id)


def _shown(tournament: Tournament) -> Json:
    view = public_view(tournament)
    return {name: view[name] for name in _SHOWN} | {"last_action_at": view["updated_at"]}

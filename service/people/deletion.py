"""Deleting a player: their tokens end at once, and a worker then takes their name and chat out of every game.

Every step can be done again, so a pass over their games that is cut short is simply started anew.
"""

from functools import partial

from domain.refusals import Refused
from domain.table import erasure
from service import clock, retention
from service.people.bans import leave_all_tables
from service.services import Services
from service.store import lists
from service.store.codec import Unreadable
from service.store.jobs import BACKGROUND, Task

SETTLING = 60_000
"""After this many milliseconds, no request that began before the tokens ended can still write the name."""
_LEASE = 30_000
_GAMES_AT_ONCE = 20
_TRIES = 3


def delete(services: Services, player: str) -> None:
    if not services.players.get(player):
        raise Refused("not_found", "player-unknown")
    services.deletions.plan(player, clock.now())
    services.players.end(player, clock.now())


def delete_now(services: Services, player: str) -> None:
    """With the first pass, for an operator who may have no worker running."""
    delete(services, player)
    _erase_all(services, player)


def erase_again(services: Services) -> None:
    """A backup that was made before a deletion brings back any game or chat that the store lacked."""
    for player in services.players.deleted():
        if not _erase_all(services, player):
            services.deletions.plan(player, clock.now())


def offer_due(services: Services) -> None:
    now = clock.now()
    for player in services.deletions.claim(now, now + _LEASE):
        _offer(services, player, "", is_last=True)


def carry_on(services: Services, player: str, cursor: str, is_last: bool) -> None:
    """A worker's task: some more of a pass. It is the last if it began late enough, and missed no game."""
    settled = services.players.end(player, clock.now()) + SETTLING
    # The lists of an older release lack the games that a player left, until a worker has gone through its store.
    is_last = is_last and clock.now() >= settled and services.ladder.results.are_complete()
    cursor, missed_none = _erase_some(services, player, cursor)
    if cursor:
        services.deletions.plan(player, clock.now() + _LEASE)
        _offer(services, player, cursor, is_last and missed_none)
    elif is_last and missed_none:
        services.deletions.finish(player)
    else:
        services.deletions.plan(player, max(settled, clock.now() + _LEASE))


def _offer(services: Services, player: str, cursor: str, is_last: bool) -> None:
    services.jobs.offer(BACKGROUND, Task(f"{__name__}.carry_on", (player, cursor, is_last)), player, 200)


def _erase_all(services: Services, player: str) -> bool:
    """A whole pass at once. False if it missed a game."""
    cursor, clean = _erase_some(services, player, "")
    while cursor:
        cursor, missed_none = _erase_some(services, player, cursor)
        clean = clean and missed_none
    return clean


def _erase_some(services: Services, player: str, cursor: str) -> tuple[str, bool]:
    """The cursor to go on from, which is empty at both ends of a pass, and whether all these games are clean."""
    if not cursor:
        leave_all_tables(services, player)
        services.ladder.player_feeds.erase(player)
    theirs = (lists.of_player(player), lists.visited_by(player))
    ids, following = services.lists.page(theirs, _GAMES_AT_ONCE, cursor)
    missed = [id for id in ids if not any(_erase_from(services, id, player) for _ in range(_TRIES))]
    return following or "", not missed


def _erase_from(services: Services, id: str, player: str) -> bool:
    services.chat.erase(id, player)
    try:
        head = services.streams.head(id)
        if head.table.setup.importer == player:
            retention.delete(services, head.table)
        elif erasure.knows(head.table, player):
            return services.rewrites.rewrite(head, partial(erasure.erased, player=player))
    except (Refused, Unreadable):  # it is gone, or shows nothing to anyone; `admin check` names it
        pass
    return True

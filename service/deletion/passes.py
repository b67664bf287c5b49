"""Deleting a player: their tokens end at once, and a worker then takes their name and chat out of every game.

A ban and an unban change the name by the same pass over their games. A pass is planned before its cause is
stored, and every step can be done again, so one that is cut short is simply started anew.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from cardshed.domain.refusals import Refused
from cardshed.domain.table import erasure
from cardshed.domain.table.erasure import BANNED_NAME, ERASED_NAME
from cardshed.domain.table.state import Table
from cardshed.service import clock
from cardshed.service.deletion.store import EVERYONE, Pass
from cardshed.service.deletion.unseating import leave_all_tables
from cardshed.service.games import expiry
from cardshed.service.games.store import lists
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.players import names
from cardshed.service.players.store import Player
from cardshed.service.schedule.jobs import BACKGROUND, Task
from cardshed.service.wiring import Services

SETTLING = 60_000
"""After this many milliseconds, no request that began before the tokens ended can still write the name."""
_LEASE = 30_000
_GAMES_AT_ONCE = 20
_TRIES = 4


def delete(services: Services, player: str) -> None:
    _plan_now(services, Pass(player))
    services.players.end(player, clock.now())


def delete_now(services: Services, player: str) -> None:
    """With the first pass, for an operator who may have no worker running."""
    delete(services, player)
    _pass_over_all(services, Pass(player))


@contextmanager
def renaming(services: Services, player: str) -> Iterator[None]:
    """Around a ban or an unban. The first pass is made here, and a worker makes the last."""
    work = Pass(player, clock.now())
    _plan_now(services, work)
    yield
    _pass_over_all(services, work)


@contextmanager
def erasing_again(services: Services) -> Iterator[Callable[[], None]]:
    """Around a restore, whose games may be from before a deletion or a ban.

    Call what it gives before each write. Once those calls stop, as after a kill, a worker takes over.
    """
    everyone, renewed = Pass(EVERYONE, clock.now()), 0

    def renew() -> None:
        nonlocal renewed
        if clock.now() - renewed > _LEASE // 3:
            renewed = clock.now()
            services.deletions.plan(everyone, renewed + _LEASE)

    yield renew
    for work in services.deletions.for_everyone():
        renew()
        if not _pass_over_all(services, work):
            services.deletions.plan(work, clock.now())
    services.deletions.finish(everyone)


def plan_for_everyone(services: Services) -> None:
    for work in services.deletions.for_everyone():
        services.deletions.plan(work, clock.now())


def offer_due(services: Services) -> None:
    now = clock.now()
    for work in services.deletions.claim(now, now + _LEASE):
        _offer(services, work, "", is_last=True)


def carry_on(services: Services, planned: str, cursor: str, is_last: bool) -> None:
    """A worker's task: some more of a pass. It is the last if it began late enough, and missed no game."""
    work = Pass.read(planned)
    if work.player == EVERYONE:
        plan_for_everyone(services)
        services.deletions.finish(work)
        return
    settled = SETTLING + (
        services.players.end(work.player, clock.now()) if work.began is None else work.began
    )
    # The lists of an older release lack the games that a player left, until a worker has gone through its store.
    is_last = is_last and clock.now() >= settled and services.ladder.results.are_complete()
    cursor, missed_none = _pass_over_some(services, work, cursor)
    if cursor:
        services.deletions.plan(work, clock.now() + _LEASE)
        _offer(services, work, cursor, is_last and missed_none)
    elif is_last and missed_none:
        services.deletions.finish(work)
    else:
        services.deletions.plan(work, max(settled, clock.now() + _LEASE))


def _plan_now(services: Services, work: Pass) -> None:
    if not services.players.get(work.player):
        raise Refused("not_found", "player-unknown")
    services.deletions.plan(work, clock.now())


def _offer(services: Services, work: Pass, cursor: str, is_last: bool) -> None:
    task = Task(f"{__name__}.carry_on", (str(work), cursor, is_last))
    services.jobs.offer(BACKGROUND, task, work.player, 200)


def _pass_over_all(services: Services, work: Pass) -> bool:
    """A whole pass at once. False if it missed a game."""
    cursor, clean = _pass_over_some(services, work, "")
    while cursor:
        cursor, missed_none = _pass_over_some(services, work, cursor)
        clean = clean and missed_none
    return clean


def _pass_over_some(services: Services, work: Pass, cursor: str) -> tuple[str, bool]:
    """The cursor to go on from, which is empty at both ends of a pass, and whether all these games are clean."""
    player, deleting = work.player, work.began is None
    if not cursor and (deleting or ((found := services.players.get(player)) and found.banned)):
        leave_all_tables(services, player)
    if not cursor and deleting:
        services.ladder.player_feeds.erase(player)
    theirs = (lists.of_player(player), lists.visited_by(player))
    ids, following = services.lists.page(theirs, _GAMES_AT_ONCE, cursor)
    mend = _erase_from if deleting else _rename_in
    missed = [id for id in ids if not _is_mended(partial(mend, services, id, player))]
    return following or "", not missed


def _is_mended(attempt: Callable[[], bool]) -> bool:
    try:
        return any(attempt() for _ in range(_TRIES))
    except (Refused, Unreadable):  # it is gone, or shows nothing to anyone; `admin check` names it
        return True


def _erase_from(services: Services, id: str, player: str) -> bool:
    services.chat.erase(id, player)
    head = services.streams.head(id)
    if head.table.setup.importer == player:
        expiry.delete(services, head.table)
    elif erasure.knows(head.table, player):
        return services.rewrites.rewrite(head, partial(erasure.erased, player=player))
    return True


def _rename_in(services: Services, id: str, player: str) -> bool:
    """True only once there is nothing to change, since a ban can be lifted while a game is being rewritten."""
    found, head = services.players.get(player), services.streams.head(id)
    name = found and _new_name(head.table, found)
    if name:
        services.rewrites.rewrite(head, partial(erasure.renamed, player=player, name=name))
    return not name


def _new_name(table: Table, player: Player) -> str | None:
    member = table.member(player.id)
    if not member or member.name == ERASED_NAME or player.banned == (member.name == BANNED_NAME):
        return None
    return BANNED_NAME if player.banned else names.occupant(player, table).name

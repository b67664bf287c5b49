"""Deleting a player: their tokens end at once, and a worker then takes their name and chat out of every game.

A ban, an unban and a name that the operator gives change the name by the same pass. It is planned before its cause is
stored, and every step can be done again, so one that is cut short is simply started anew.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from cardshed.domain.refusals import Refused
from cardshed.domain.table import erasure
from cardshed.domain.table.erasure import BANNED_NAME, ERASED_NAME
from cardshed.domain.table.state import Table
from cardshed.service import clock
from cardshed.service.database.connection import Database
from cardshed.service.database.facts import LADDER_MOVED, Upgrades
from cardshed.service.deletion.store import EVERYONE, Pass, for_everyone
from cardshed.service.deletion.unseating import leave_all_tables
from cardshed.service.feed.player_feeds import PlayerFeeds
from cardshed.service.games.archiver import Archiver
from cardshed.service.games.commands import Games
from cardshed.service.games.expiry import Expiry
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.store import lists
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.games.store.lists import Lists
from cardshed.service.games.store.rewrites import Rewrites
from cardshed.service.games.store.streams import Rewritten
from cardshed.service.players import names
from cardshed.service.players.store import GivenName, Player, Players
from cardshed.service.redis.connection import Client
from cardshed.service.redis.drafts import DraftLost
from cardshed.service.schedule.jobs import Kind
from cardshed.service.schedule.pending import LEASES, Schedule

SETTLING = 60_000
"""After this many milliseconds, no request that began before the tokens ended can still write the name."""
_LEASE = LEASES[Kind.DELETIONS]
_GAMES_AT_ONCE = 20
_TRIES = 4


@dataclass
class Deletion:
    redis: Client
    games: Games
    lists: Lists
    rewrites: Rewrites
    expiry: Expiry
    players: Players
    archiver: Archiver
    database: Database
    upgrades: Upgrades
    player_feeds: PlayerFeeds
    schedule: Schedule
    hooks: Hooks

    def delete(self, player: str) -> None:
        self._plan_now(Pass(player))
        self.players.end(player, clock.now())

    def delete_now(self, player: str) -> None:
        """With the first pass, for an operator who may have no worker running."""
        self.delete(player)
        self._pass_over_all(Pass(player))

    def set_banned(self, player: str, banned: bool) -> None:
        """Their games show "Banned player" meanwhile. The first pass is made here, and a worker makes the last."""
        work = Pass(player, clock.now())
        self._plan_now(work)
        self.players.set_banned(player, banned)
        self._pass_over_all(work)

    def give_name(self, player: str, name: str) -> None:
        """It replaces every name that they have had, in all their games so far. The passes are as for a ban."""
        work = Pass(player, clock.now())
        self._plan_now(work)
        self.players.give_name(player, name, clock.now())
        self._pass_over_all(work)

    @contextmanager
    def erasing_again(self) -> Iterator[Callable[[], None]]:
        """Around a restore, whose games may be from before a deletion or a ban.

        Call what it gives before each write. Once those calls stop, as after a kill, a worker takes over.
        """
        everyone, renewed = Pass(EVERYONE, clock.now()), 0

        def renew() -> None:
            nonlocal renewed
            if clock.now() - renewed > _LEASE // 3:
                renewed = clock.now()
                self.schedule.plan(everyone.job, renewed + _LEASE)

        yield renew
        for work in for_everyone(self.redis):
            renew()
            if not self._pass_over_all(work):
                self.schedule.plan(work.job, clock.now())
        self.schedule.finish(everyone.job)

    def plan_for_everyone(self) -> None:
        for work in for_everyone(self.redis):
            self.schedule.plan(work.job, clock.now())

    def carry_on(self, planned: str, cursor: str = "", is_last: bool = True) -> None:
        """A worker's job: some more of a pass. It is the last if it began late enough, and missed no game."""
        work = Pass.read(planned)
        if work.player == EVERYONE:
            self.plan_for_everyone()
            self.schedule.finish(work.job)
            return
        settled = SETTLING + (
            self.players.end(work.player, clock.now()) if work.began is None else work.began
        )
        # Until an older store has been upgraded, its lists may lack games, and the player's feed may yet be copied.
        is_last = is_last and clock.now() >= settled and self.upgrades.is_done(LADDER_MOVED)
        cursor, missed_none = self._pass_over_some(work, cursor)
        if cursor:
            self.schedule.plan(work.job, clock.now() + _LEASE)
            self.schedule.queue.offer(work.job._replace(progress=(cursor, is_last and missed_none)))
        elif is_last and missed_none:
            self.database.scrub()
            self.schedule.finish(work.job)
        else:
            self.schedule.plan(work.job, max(settled, clock.now() + _LEASE))

    def _plan_now(self, work: Pass) -> None:
        if not self.players.get(work.player):
            raise Refused("not_found", "player-unknown")
        self.schedule.plan(work.job, clock.now())

    def _pass_over_all(self, work: Pass) -> bool:
        """A whole pass at once. False if it missed a game."""
        cursor, clean = self._pass_over_some(work, "")
        while cursor:
            cursor, missed_none = self._pass_over_some(work, cursor)
            clean = clean and missed_none
        return clean

    def _pass_over_some(self, work: Pass, cursor: str) -> tuple[str, bool]:
        """The cursor to go on from, which is empty at both ends of a pass, and whether all these games are clean."""
        player, deleting = work.player, work.began is None
        if not cursor and (deleting or ((found := self.players.get(player)) and found.banned)):
            for shut_out in self.hooks.shut_out:
                shut_out(player, deleting)
            leave_all_tables(self.games, self.lists, player)
        if not cursor and deleting:
            self.player_feeds.erase(player)
        theirs = (lists.of_player(player), lists.visited_by(player))
        ids, following = self.lists.page(theirs, _GAMES_AT_ONCE, cursor)
        mend = self._erase_from if deleting else self._rename_in
        missed = [id for id in ids if not _is_mended(partial(mend, id, player))]
        # An archived game has been changed in Redis, and its rows keep the name until it is archived again.
        return following or "", self.archiver.archive(ids) and not missed

    def _erase_from(self, id: str, player: str) -> bool:
        for erase in self.hooks.erase_player:
            erase(id, player)
        head = self.games.streams.head(id)
        if head.table.setup.importer == player:
            self.expiry.delete(head.table)
        elif erasure.knows(head.table, player):
            return self.rewrites.rewrite(head, partial(erasure.erased, player=player))
        return True

    def _rename_in(self, id: str, player: str) -> bool:
        """True only once there is nothing to change, since a ban can be lifted while a game is being rewritten."""
        found, head = self.players.get(player), self.games.streams.head(id)
        name = found and _new_name(head.table, found)
        if found and (given := _given_name(head.table, found, self.players.given_name(player))):
            name = self._in_place_of_older_names(head.table, found._replace(name=given))
        if name:
            self.rewrites.rewrite(head, partial(erasure.renamed, player=player, name=name))
        return not name

    def _in_place_of_older_names(self, table: Table, player: Player) -> str | None:
        """Renames them in the chat, and returns the name for the events unless nothing had to change.

        A change to the chat alone counts too, since the rewrite is what stops an archiver that holds an older copy.
        """
        name = BANNED_NAME if player.banned else names.occupant(player, table).name
        changed = [rename(table.id, player.id, player.name) for rename in self.hooks.rename_player]
        entries = self.games.streams.entries(table)
        is_stale = any(changed) or any(erasure.renamed(one, player.id, name) != one for one in entries)
        return name if is_stale else None


def _is_mended(attempt: Callable[[], bool]) -> bool:
    try:
        return any(attempt() for _ in range(_TRIES))
    except (DraftLost, Rewritten):
        return False
    except (Refused, Unreadable):  # it is gone, or shows nothing to anyone; `admin check` names it
        return True


def _given_name(table: Table, player: Player, given: GivenName | None) -> str | None:
    """It holds in the games from before it was given, whatever the player has called themselves since."""
    if given and (given.name == player.name or lists.listed_at(table) < given.at + SETTLING):
        return given.name
    return None


def _new_name(table: Table, player: Player) -> str | None:
    member = table.member(player.id)
    if not member or member.name == ERASED_NAME or player.banned == (member.name == BANNED_NAME):
        return None
    return BANNED_NAME if player.banned else names.occupant(player, table).name

"""What each address may store in a day, and how large a game may grow.

A command is charged to the address that sent it, and what workers do at a table to one of the addresses at it.
Charges gather in the process and reach Redis about once a second, so a move makes no trip for them.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Lock
from typing import NamedTuple

from cachebox import LRUCache

from cardshed.domain.table.state import Table
from cardshed.service import clock
from cardshed.service.games.store import lists
from cardshed.service.games.store.appends import Meter
from cardshed.service.limits import DAY, FOR_NEW_THINGS, MINUTE, PER_PLAYER, Caller, Limits
from cardshed.service.limits.rates import Rates
from cardshed.service.limits.usage import Owner, Usage, Usages
from cardshed.service.outages import UNAVAILABLE

_FOR_FINISHING = 0.88
"""Up to this part of its budget, an address finishes its rounds as usual. The rest covers `late_moves`."""
_LAST_ROUND = 0.9
"""A game that has reached this part of its largest size ends after its round."""
_MAX_UNSENT = 0.001
"""Of a budget. Tables of bots can store more in a second than a small budget holds."""
_FRESH_MILLISECONDS = 1_000
_MAX_ADDRESSES = 10_000
_CACHED_BYTES = 4_000_000


class _Spent(NamedTuple):
    size: int = 0
    seconds_left: int = DAY
    read_at: int = 0


class Budgets:
    def __init__(self, limits: Limits, rates: Rates, usages: Usages, game_lists: lists.Lists) -> None:
        self._limits, self._rates, self._usages, self._lists = limits, rates, usages, game_lists
        self._lock = Lock()
        """A worker stores held moves from other threads."""
        self._unsent: Counter[str] = Counter()
        self._spent: LRUCache[str, _Spent] = LRUCache(_MAX_ADDRESSES)
        self._games: LRUCache[str, Usage] = LRUCache(
            _CACHED_BYTES, getsizeof=lambda _, game: 500 + 200 * len(game.addresses)
        )

    def require_room_for_seat(self, caller: Caller, is_new_to_table: bool = True) -> None:
        limits, limit = self._limits, "unfinished_games" + PER_PLAYER
        if not limits.enabled:
            return
        self._add(Counter({caller.digest: 0}))  # to learn what other processes have just charged
        if is_new_to_table and self._part_known(caller.digest) >= FOR_NEW_THINGS:
            raise limits.exceeded("stored_bytes", self._known(caller.digest).seconds_left)
        if self._lists.count(lists.of_player(caller.player or "", unfinished=True)) >= limits.values[limit]:
            raise limits.exceeded(limit, MINUTE)

    def require_room_for_game(self, caller: Caller) -> None:
        self.require_room_for_seat(caller)
        limits, limit = self._limits, "unfinished_games"
        if (
            limits.enabled
            and self._usages.count_unfinished(caller.digest, clock.now()) >= limits.values[limit]
        ):
            raise limits.exceeded(limit, MINUTE)

    def slow_down_if_spent(self, caller: Caller) -> None:
        """For what must stay possible, such as a move that others wait for."""
        if self._limits.enabled and self._has_spent(caller, _FOR_FINISHING):
            self._limits.spend(caller, {"late_moves": 1})

    def is_nearly_full(self, table: Table, caller: Caller | None) -> bool:
        return (
            self._limits.enabled
            and self._usage(table.id, caller).size >= _LAST_ROUND * self._limits.values["game_bytes"]
        )

    def is_out_of_room(self, table: Table, caller: Caller | None) -> bool:
        """Whether a game must end after its round. One address with room is enough to keep it going."""
        return self.is_nearly_full(table, caller) or (
            self._limits.enabled
            and (not caller or self._has_spent(caller, FOR_NEW_THINGS))
            and self._have_all_spent(table, caller, FOR_NEW_THINGS)
        )

    def must_close(self, table: Table, caller: Caller | None) -> bool:
        """Whether a game must end at once, since its round has outlasted all the room that was kept for it.

        A match is short, and closing it would spare the loser their loss.
        """
        return self._limits.enabled and (
            self._usage(table.id, caller).size >= self._limits.values["game_bytes"]
            or (not (caller or table.setup.match) and self._have_all_spent(table, None, _FOR_FINISHING))
        )

    def owners(self, table: Table, caller: Caller | None = None) -> list[Owner]:
        """The people at a table, and then its host. For a tournament's table, its organiser."""
        if tournament := table.setup.tournament:
            usage = self._usage(tournament, None) if self._limits.enabled else Usage()
            return [Owner(usage.creator or tournament, tournament)]
        usage = self._usage(table.id, caller) if self._limits.enabled else Usage()
        addresses = dict(usage.addresses)
        if usage.addresses and caller and caller.player:
            addresses[caller.player] = caller.digest
        owners = [Owner(addresses.get(player, player), player) for player in _answering_for(table)]
        return owners or [Owner(usage.creator or table.id, table.id)]

    def knows_owners(self, table: Table) -> bool:
        """Whether `owners` has every address at a table, with no word from Redis."""
        if not self._limits.enabled:
            return True
        with self._lock:
            usage = self._games.get(table.setup.tournament or table.id)
        return bool(usage and (table.setup.tournament or usage.addresses.keys() >= {*_answering_for(table)}))

    def meter(self, table: Table, caller: Caller | None, is_new: bool) -> Meter | None:
        """What an append needs in order to be counted. `table` is as the append leaves it."""
        if not self._limits.enabled:
            return None
        sender = Owner(caller.digest, caller.player or "") if caller else None
        # A guest is seated by someone else's command, and would then be at no address.
        guests = [seat.reserved.player for seat in table.seats if seat.reserved and seat.reserved.player]
        return Meter(sender, _answering_for(table) + guests, partial(self._count, table, caller, is_new))

    def charge(self, address: str, size: int) -> None:
        if self._limits.enabled:
            with self._lock:
                self._unsent[address] += size
                is_much = self._unsent[address] > _MAX_UNSENT * self._limits.values["stored_bytes"]
            if is_much:
                with suppress(*UNAVAILABLE):  # what was charged for is stored, and must be acknowledged
                    self.flush()

    @contextmanager
    def paying(self, caller: Caller, size: int) -> Iterator[None]:
        """For work that is refused unless there is room. Clients try again all through an outage, so that is free."""
        self._limits.spend(caller, {"stored_bytes": size})
        try:
            yield
        except UNAVAILABLE:
            self._limits.refund(caller, {"stored_bytes": size})
            raise

    def flush(self) -> None:
        """Send the charges to Redis, and learn what their addresses have spent in all."""
        with self._lock:
            sizes, self._unsent = self._unsent, Counter()
        try:
            self._add(sizes)
        except UNAVAILABLE:
            with self._lock:
                self._unsent += sizes
            raise

    def _count(self, table: Table, caller: Caller | None, is_new: bool, size: int, usage: Usage) -> None:
        with self._lock:
            self._games[table.id] = usage
        # The first who has room pays for a worker's command, so a host without a seat is the last to pay.
        if caller or not _is_prepaid(table):
            self.charge(
                caller.digest if caller else min(self.owners(table), key=self._is_known_spent).address, size
            )
        with suppress(*UNAVAILABLE):  # the command is stored, and must be acknowledged
            if usage.creator and table.is_over:
                self._usages.remove_unfinished(usage.creator, table.id)
            elif usage.creator and is_new:
                self._usages.add_unfinished(usage.creator, table.id, clock.now())

    def _usage(self, id: str, caller: Caller | None) -> Usage:
        """As this process's last append to the game left it. A person's command does not wait for it to be read."""
        with self._lock:
            usage = self._games.get(id)
        return usage or (Usage() if caller else self._read_usage(id))

    def _read_usage(self, id: str) -> Usage:
        (usage,) = self._usages.of_games([id])
        with self._lock:
            self._games[id] = usage
        return usage

    def _have_all_spent(self, table: Table, caller: Caller | None, part: float) -> bool:
        if _is_prepaid(table):
            return False

        def as_far_as_known() -> bool:
            return all(self._part_spent(owner.address) >= part for owner in self.owners(table, caller))

        self._usage(table.id, None)  # reads it, if need be
        if not as_far_as_known():
            return False
        self._read_usage(table.id)  # someone may have moved to another address since
        return as_far_as_known()

    def _has_spent(self, caller: Caller, part: float) -> bool:
        """Redis is asked only if the address is known to have come that far."""
        address = caller.digest
        return self._part_known(address) >= part and self._part_spent(address) >= part

    def _is_known_spent(self, owner: Owner) -> bool:
        return self._part_known(owner.address) >= FOR_NEW_THINGS

    def _part_spent(self, address: str) -> float:
        if abs(clock.now() - self._known(address).read_at) >= _FRESH_MILLISECONDS:
            self._add(Counter({address: 0}))
        return self._part_known(address)

    def _part_known(self, address: str) -> float:
        return (self._known(address).size + self._unsent[address]) / self._limits.values["stored_bytes"]

    def _known(self, address: str) -> _Spent:
        with self._lock:
            return self._spent.get(address) or _Spent()

    def _add(self, sizes: Counter[str]) -> None:
        for address, (total, seconds_left) in self._rates.add("stored_bytes", sizes, DAY).items():
            with self._lock:
                self._spent[address] = _Spent(total, seconds_left, clock.now())


def _is_prepaid(table: Table) -> bool:
    """By its tournament's hands. That leaves out bots on their own, who fill the store as fast as a worker can."""
    return bool(table.setup.tournament) and any(member.player for member in table.roster)


def _answering_for(table: Table) -> list[str]:
    return [player for player in dict.fromkeys((*table.people, table.host)) if player]

"""Keeping a replay file as a read-only game, for a while and within its importer's quota."""

from collections.abc import Callable
from dataclasses import dataclass

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.evolve import table_before
from cardshed.domain.table.state import Table
from cardshed.service import clock
from cardshed.service.games import work
from cardshed.service.games.expiry import Expiry
from cardshed.service.games.store import lists
from cardshed.service.games.store.appends import new_game_id
from cardshed.service.games.store.codec import decode, stored_at
from cardshed.service.games.store.retention import Retention
from cardshed.service.games.store.streams import Streams
from cardshed.service.games.store.whole_games import WholeGames
from cardshed.service.limits import DAY, MIB, InTurns
from cardshed.service.players.store import Players
from cardshed.service.replays.quota import ImportSizes
from cardshed.service.replays.verify import Finding
from cardshed.service.settings import Settings

LARGEST_REPLAY = 16 * MIB
QUOTA = 16 * MIB
"""Of stored bytes, which are about a quarter of a file's."""
KEPT_DAYS = 30
_MAX_VALUES = 1_500_000
"""Parsed, a value can take 30 times its bytes. A real file of the largest size has about 1,300,000."""
_COUNTED_AT_ONCE = 2**18


@dataclass
class Imports:
    sizes: ImportSizes
    streams: Streams
    whole_games: WholeGames
    retention: Retention
    expiry: Expiry
    players: Players
    settings: Settings

    def __post_init__(self) -> None:
        self.expiry.hooks.game_deleted.append(self._release_room)

    def add(
        self, player: str, file: bytes, in_turns: InTurns, verify: Callable[[bytes, str, Json], Finding]
    ) -> Table:
        starts = range(0, len(file), _COUNTED_AT_ONCE)
        marks = (file.count(mark, start, start + _COUNTED_AT_ONCE) for start in starts for mark in b",[{")
        if sum(in_turns(marks)) > _MAX_VALUES:
            raise Refused("too_large", "import-too-many-values", most=_MAX_VALUES)
        id, now = new_game_id(), clock.now()
        expires_at = now + KEPT_DAYS * DAY * 1_000
        self._claim_room(player, id, len(file) // 16, now)  # so that a hopeless file is not verified
        try:
            setup = {"importer": player, "imported_at": now, "expires_at": expires_at}
            found = verify(file, id, setup)
            found.require_sound()
            size = sum(len(payload) for _, payload in found.entries)
            self._claim_room(player, id, size, expires_at)
            adding = self.whole_games.add(id, found.entries, expires_at, _listing(player, found.entries))
            for _ in in_turns(adding):
                pass
        except Refused:
            self.sizes.release(player, id)
            raise
        table = self.streams.head(id).table
        try:
            # While the game was not yet stored, another import may have taken its room, or its player been deleted.
            self._claim_room(player, id, size, expires_at)
            if not self.players.get(player):
                raise Refused("unauthorized", "token-unknown")
        except Refused:
            self.expiry.delete(table)
            raise
        self.whole_games.file(table, work.due_at(table, self.retention.current()))
        return table

    def delete(self, table: Table, player: str) -> None:
        if table.setup.importer != player:
            raise Refused("forbidden", "import-not-yours")
        self.expiry.delete(table)

    def _release_room(self, table: Table) -> None:
        if table.setup.importer:
            self.sizes.release(table.setup.importer, table.id)

    def _claim_room(self, player: str, id: str, size: int, until: int) -> None:
        if self.settings.rate_limits and not self.sizes.claim(player, id, size, QUOTA, clock.now(), until):
            raise Refused("too_large", "import-quota", bytes=QUOTA)


def _listing(player: str, entries: list[tuple[int, bytes]]) -> list[str]:
    """An import is only among its player's games, which its first entry is enough to tell."""
    members = lists.members(table_before(decode(stored_at(*entries[0]))))
    return [member for member in members if member.startswith(lists.of_player(player))]

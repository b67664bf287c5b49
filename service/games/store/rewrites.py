"""The one place where stored events change."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain

from cardshed.domain.events import Entry
from cardshed.service.games.store.codec import decode, encode, erasures_of, stored_at, version_of
from cardshed.service.games.store.entries import Entries
from cardshed.service.games.store.streams import Head
from cardshed.service.games.store.transfers import Transfers
from cardshed.service.games.store.whole_games import WholeGames


@dataclass
class Rewrites:
    entries: Entries
    whole_games: WholeGames
    transfers: Transfers

    def rewrite(self, head: Head, change: Callable[[Entry], Entry]) -> bool:
        """Change every entry of a game, all at once. False if it has been played or rewritten since `head`."""
        table = head.table
        self.transfers.revive(table.id)
        entries = self.entries.forwards(table.id, until=table.version)
        if (first := next(entries, None)) is None:
            return False
        # Every payload changes with this count, so that no process's cached table passes for the game any more.
        erasures = erasures_of(first) + 1
        changed = (
            stored_at(version_of(stored), encode(change(decode(stored, table.setup.game)), erasures))
            for stored in chain([first], entries)
        )
        return self.whole_games.replace(head, changed)

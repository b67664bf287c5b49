"""Where other features take part in a game's life. Each adds its own hooks, so the games need not know it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Protocol

from cardshed.domain.table.state import Table


class ChatReader(Protocol):
    """The chat in one stream. `heard` counts how often the chat was said to have changed."""

    def is_behind(self, table: Table, heard: int) -> bool: ...
    def read(self, table: Table, heard: int) -> Iterator[bytes]: ...


@dataclass
class Hooks:
    game_deleted: list[Callable[[Table], None]] = field(default_factory=list)
    erase_player: list[Callable[[str, str], None]] = field(default_factory=list)
    """Each takes the ids of a game and of a player who is being deleted."""
    rename_player: list[Callable[[str, str, str], bool]] = field(default_factory=list)
    """Each takes those ids and a name that the operator gave, and says whether it had anything to change."""
    chat_reader: Callable[[str | None], ChatReader] | None = None

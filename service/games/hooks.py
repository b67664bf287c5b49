"""Where other features take part in a game's life. Each adds its own hooks, so the games need not know it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from cardshed.domain.refusals import Refused
from cardshed.domain.table.state import Table
from cardshed.service.games.summary import Summary


class ChatReader(Protocol):
    """The chat in one stream. `heard` counts how often the chat was said to have changed."""

    def is_behind(self, table: Table, heard: int) -> bool: ...
    def read(self, table: Table, heard: int) -> Iterator[bytes]: ...


@dataclass
class Hooks:
    game_deleted: list[Callable[[Table], None]] = field(default_factory=list)
    games_ended: list[Callable[[Sequence[Summary]], None]] = field(default_factory=list)
    """Each is called at least once for every game, after its result is stored and before any feed tells of it."""
    shut_out: list[Callable[[str, bool], None]] = field(default_factory=list)
    """Each takes the id of a player who is banned or deleted, and whether it is the latter. It may come again."""
    before_seating: list[Callable[[Table, str], None]] = field(default_factory=list)
    """Each takes the id of a player who asks for a seat at the table, and may refuse them."""
    erase_player: list[Callable[[str, str], None]] = field(default_factory=list)
    """Each takes the ids of a game and of a player who is being deleted."""
    rename_player: list[Callable[[str, str, str], bool]] = field(default_factory=list)
    """Each takes those ids and a name that the operator gave, and says whether it had anything to change."""
    chat_reader: Callable[[str | None], ChatReader] | None = None
    is_member: Callable[[str, str], bool] = lambda club, player: False

    def require_member(self, club: str | None, player: str) -> None:
        """Others cannot tell a club from one that does not exist."""
        if club and not self.is_member(club, player):
            raise Refused("not_found", "no-such-club")

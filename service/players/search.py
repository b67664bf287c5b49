"""Finding players by name or id. Names have no index, so it looks through them all."""

from collections.abc import Iterable
from heapq import nsmallest

from cardshed.service.players.store import Player
from cardshed.service.schemas.text import plain_code, plain_word

_PLAIN = str.maketrans(
    {"đ": "d", "ð": "d", "ħ": "h", "\N{LATIN SMALL LETTER DOTLESS I}": "i", "ł": "l", "ø": "o"}
    | {"æ": "ae", "œ": "oe", "þ": "th"}
)
"""Unicode does not take these for a letter with an accent, though someone without the key for them does."""


def search(players: Iterable[Player], text: str, limit: int) -> list[Player]:
    """The first by name, after any whose whole name or id it is. Case, spaces and accents do not count."""
    wanted, id = _plain(text), plain_code(text)
    named = ((_plain(player.name), player) for player in players)
    found = (
        (player.id != id, name != wanted, name, player)
        for name, player in named
        if wanted in name or player.id == id
    )
    return list(dict.fromkeys(player for *_, player in nsmallest(limit, found)))


def _plain(text: str) -> str:
    return plain_word(text).translate(_PLAIN)

"""Games named by id, or by a link from the browser or the API, as a chat app or a shell may have left it."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from cardshed.terminal.text import as_meant

_LINK = re.compile(
    r"""(?: (?P<scheme> https?://) | (?<![^\s<("'“‘«„]) (?! \S* https?://) )
    (?P<server> [^\s#?<>("'“‘«„]+?) /? (?: (?:index\.html)? (?:\?[^\s#]*)? \#/(?:game|study) | /v1/games)
    /(?P<id> [\w-]+) (?: \S*? [?&;] invite= (?P<invite> \w+))?""",
    re.VERBOSE | re.IGNORECASE,
)
_AROUND_AN_ID = " \"'`<>()“”‘’«».,!"
_LONGEST = 2_000


class Link(NamedTuple):
    url: str
    """The server's."""
    id: str
    invite: str | None = None

    def __str__(self) -> str:
        return f"{self.url}/#/game/{self.id}" + (f"?invite={self.invite}" if self.invite else "")


def read_link(text: str, url: str) -> Link:
    """A bare id is looked for at `url`."""
    # A long link may have been broken over lines, and a shell may have put backslashes before its signs.
    whole = re.sub(r"[\r\n\\]", "", as_meant(text[:_LONGEST]))
    found = _LINK.search(whole) or _LINK.search(unquote(whole))
    if not found:
        return Link(url, read_id(whole))
    host, slash, path = found["server"].partition("/")
    server = f"{(found['scheme'] or 'http://').lower()}{host.lower()}{slash}{path}"
    return Link(server, read_id(found["id"]), found["invite"] and read_id(found["invite"]))


def read_id(text: str) -> str:
    """A game's or a player's id, or an invite. They have no capitals of their own."""
    return as_meant(text).strip(_AROUND_AN_ID).lower()

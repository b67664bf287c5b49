"""Games, tournaments and clubs, named by id or by a link, as a chat app or a shell may have left it."""

import re
from typing import Literal, NamedTuple, TypeAlias
from urllib.parse import unquote

from cardshed.terminal.text import as_meant

Kind: TypeAlias = Literal["game", "tournament", "club"]

_SERVER = r"""(?: (?P<scheme> https?://) | (?<![^\s<("'“‘«„]) (?! \S* https?://) )
    (?P<server> [^\s#?<>("'“‘«„]+?)"""
_INVITE = r"(?: \S*? [?&;\#] invite= (?P<invite> \w+))?"
_PATHS = (
    r"""/? (?: (?:index\.html)? (?:\?[^\s#]*)? \#/ | /v1/) (?P<kind> game|study|tournament|club) s?
    /(?P<id> [\w-]+)""",
    # A server may itself be mounted under /g or /t, so these are tried last.
    r"/(?P<kind> g|t|embed) /(?P<id> [\w-]+) (?! [\w-] | [/.]\w)",
)
_LINKS = [re.compile(_SERVER + path + _INVITE, re.VERBOSE | re.IGNORECASE) for path in _PATHS]
_KINDS: dict[str, Kind] = {"t": "tournament", "tournament": "tournament", "club": "club"}
_AROUND_AN_ID = " \"'`<>()“”‘’«».,!"
_LONGEST = 2_000


class Link(NamedTuple):
    url: str
    """The server's."""
    id: str
    invite: str | None = None
    kind: Kind = "game"

    def __str__(self) -> str:
        return f"{self.url}/#/{self.kind}/{self.id}" + (f"?invite={self.invite}" if self.invite else "")


def read_link(text: str, url: str, kind: Kind = "game") -> Link:
    """A bare id is taken to be of that `kind`, and is looked for at `url`. A link says both itself."""
    # A long link may have been broken over lines, and a shell may have put backslashes before its signs.
    whole = re.sub(r"[\r\n\\]", "", as_meant(text[:_LONGEST]))
    found = next(
        filter(None, (link.search(form) for link in _LINKS for form in (whole, unquote(whole)))), None
    )
    if not found:
        return Link(url, read_id(whole), kind=kind)
    host, slash, path = found["server"].partition("/")
    server = f"{(found['scheme'] or 'http://').lower()}{host.lower()}{slash}{path}"
    invite = found["invite"] and read_id(found["invite"])
    return Link(server, read_id(found["id"]), invite, _KINDS.get(found["kind"].lower(), "game"))


def server_of_club(typed: str | None, url: str) -> str:
    """Only a club's link names another server. A name such as Mon/T/Wed would pass for a tournament's."""
    link = read_link(typed or "", url)
    return link.url if link.kind == "club" else url


def read_id(text: str) -> str:
    """An id or an invite. They have no capitals of their own."""
    return as_meant(text).strip(_AROUND_AN_ID).lower()

"""Games named by id, or by a link from the browser or the API."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs

_LINK = re.compile(r"(https?://[^#?]*?)/(?:#/(?:game|study)|v1/games)/([\w-]+)[^?]*(?:\?(.*))?")


class Link(NamedTuple):
    url: str
    """The server's."""
    id: str
    invite: str | None = None

    def __str__(self) -> str:
        return f"{self.url}/#/game/{self.id}" + (f"?invite={self.invite}" if self.invite else "")


def read_link(text: str, url: str) -> Link:
    """A bare id is looked for at `url`."""
    if found := _LINK.fullmatch(text.strip()):
        return Link(found[1], found[2], parse_qs(found[3]).get("invite", [None])[0])
    return Link(url, text.strip())

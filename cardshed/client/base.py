"""What the client's groups of methods share."""

from typing import Any, TypeAlias, TypeVar, cast
from urllib.parse import quote

from cardshed.client.connection import Connection, given

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")
LONGEST_WAIT = 50


class Calls:
    _connection: Connection

    @property
    def url(self) -> str:
        return self._connection.url

    @property
    def token(self) -> str | None:
        return self._connection.token

    @token.setter
    def token(self, token: str | None) -> None:
        self._connection.token = token

    def _call(self, method: str, path: str, body: object = None, keyed: bool = False, **query: Any) -> T:  # type: ignore[type-var]
        """The reply, as the type that the caller returns. The server's tests hold replies to those types."""
        return cast(T, self._connection.json(method, path, body, keyed=keyed, **query))

    def _csv(self, path: str, **query: Any) -> bytes:
        """A whole list, as a file for a spreadsheet."""
        return self._connection.send("GET", path, {"Accept": "text/csv"}, params=given(**query)).content


def segment(text: str) -> str:
    """Text as one step of a path, so that it cannot steer a request to another route."""
    return quote(text.strip(), safe="").replace(".", "%2E")


def game_path(id: str, rest: str = "") -> str:
    return f"/v1/games/{segment(id)}{rest}"

"""Hearing of things as they happen."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cardshed.client.base import Calls, game_path
from cardshed.types import ChatMessage, Event, View

_MY_STREAM = "/v1/players/me/stream"


class Update(NamedTuple):
    events: list[Event]
    view: View
    """The game once these events have happened."""


class Notice(NamedTuple):
    type: Literal["turn", "game_ended", "rematch", "matched"]
    view: View


class Streams(Calls):
    def stream(self, id: str, *, after: int | None = None) -> Iterator[Update]:
        """The game now, then each change until it is over. No event is skipped or repeated."""
        return (update for update in self._follow(id, after, None) if isinstance(update, Update))

    def stream_with_chat(self, id: str, *, after: int | None = None) -> Iterator[Update | ChatMessage]:
        """Like `stream`, with each chat message too, those that are kept first."""
        return self._follow(id, after, True)

    def turns(self) -> Iterator[View]:
        """For ever, the view of each of your games as it comes to await you. A view can come twice."""
        return (message.json() for message in self._connection.messages(_MY_STREAM))

    def notices(self) -> Iterator[Notice]:
        """Like `turns`, and also each game of yours that ends, gets a rematch or is matched."""
        for message in self._connection.messages(_MY_STREAM, notices=True):
            yield Notice._make(("turn" if message.event == "message" else message.event, message.json()))

    def _follow(self, id: str, after: int | None, chat: bool | None) -> Iterator[Update | ChatMessage]:
        # A reconnection starts by restating the view and the chat.
        version, said = None, set()
        for message in self._connection.messages(
            game_path(id, "/stream"), None if after is None else str(after), chat=chat
        ):
            data = message.json()
            if message.event == "chat" and data["id"] not in said:
                said.add(data["id"])
                yield data
            elif message.event == "message" and data["view"]["version"] != version:
                version = data["view"]["version"]
                yield Update(data["events"], data["view"])

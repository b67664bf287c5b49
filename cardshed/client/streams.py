"""Hearing of things as they happen."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from cardshed.client.base import Calls, game_path
from cardshed.types import Brief, ChatMessage, Event, View

_MY_STREAM = "/v1/players/me/stream"


class Update(NamedTuple):
    events: list[Event]
    view: View
    """The game once these events have happened."""


class LeanUpdate(NamedTuple):
    events: list[Event]
    brief: Brief
    """The version, the turn and the clock once these events have happened."""
    view: View | None
    """None after a plain move that does not await you."""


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

    def lean_stream(self, id: str, *, after: int | None = None) -> Iterator[LeanUpdate]:
        """Like `stream`, in far fewer bytes: most moves come with a view only if you are to move next."""
        for _, data in self._messages(id, after, lean=True):
            view = data.get("view")
            yield LeanUpdate(data["events"], view or data["brief"], view)

    def turns(self) -> Iterator[View]:
        """For ever, the view of each of your games as it comes to await you. A view can come twice."""
        return (message.json() for message in self._connection.messages(_MY_STREAM))

    def notices(self) -> Iterator[Notice]:
        """Like `turns`, and also each game of yours that ends, gets a rematch or is matched."""
        for message in self._connection.messages(_MY_STREAM, notices=True):
            yield Notice._make(("turn" if message.event == "message" else message.event, message.json()))

    def _follow(self, id: str, after: int | None, chat: bool | None) -> Iterator[Update | ChatMessage]:
        for kind, data in self._messages(id, after, chat=chat):
            yield data if kind == "chat" else Update(data["events"], data["view"])

    def _messages(self, id: str, after: int | None, **query: bool | None) -> Iterator[tuple[str, Any]]:
        # A reconnection starts by restating the view and the chat.
        version, said = None, set()
        last_id = None if after is None else str(after)
        for message in self._connection.messages(game_path(id, "/stream"), last_id, **query):
            data = message.json()
            if message.event == "chat" and data["id"] not in said:
                said.add(data["id"])
                yield message.event, data
            elif (
                message.event == "message"
                and (now := data.get("view") or data["brief"])["version"] != version
            ):
                version = now["version"]
                yield message.event, data

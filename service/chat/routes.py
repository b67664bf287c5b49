"""Talk at a table."""

import orjson
from flask import Blueprint

from cardshed.domain.moves import Json
from cardshed.service.chat.messages import Chat
from cardshed.service.chat.schemas import ChatMessage, ChatPage, ChatQuery, NewChatMessage
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.limits import sizes

blueprint = Blueprint("chat", __name__)


def _size(call: Call, id: str) -> int:
    return sizes.CHAT_MESSAGE + sizes.allocated(len(orjson.dumps([call.player.name, call.body])))


@blueprint.post("/v1/games/<id>/chat")
@operation(
    ChatMessage,
    status=201,
    token="required",
    body=NewChatMessage(),
    example={"phrase": "well_played"},
    idempotent=True,
    errors=("not_seated",),
    cost={"chat": 1, "stored_bytes": _size},
)
def send_chat(call: Call, id: str, *, chat: Chat) -> Json:
    """Say something at a table where you sit

    Send a `text` or a `phrase`. Public tables and matches take only phrases.
    """
    table = call.games.table(id)
    if table.seat_of(call.player.id) is not None and call.games.is_archived(table):
        with call.ticket.writing():
            call.games.revive(table)
    message = chat.say(table, call.player.id, call.body, call.retry(call.body))
    call.api.hub.on_chat(id)
    return message


@blueprint.get("/v1/games/<id>/chat")
@operation(ChatPage, token="required", query=ChatQuery(), errors=("not_seated",))
def list_chat(call: Call, id: str, *, chat: Chat) -> Json:
    """A table's latest 200 messages, oldest first

    For those who sit at it, and its host.
    """
    after, limit = int(call.query.get("cursor", 0)), call.query["limit"]
    found = chat.messages(call.games.table(id), call.player.id, after, limit + 1)
    return {"items": found[:limit], "next": found[limit - 1]["id"] if len(found) > limit else None}

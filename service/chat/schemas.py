"""Talk at a table."""

from typing import Any

from marshmallow import Schema, validates_schema

from cardshed.domain.moves import Json
from cardshed.service.chat.store import KEPT
from cardshed.service.schemas.fields import ChatLine, Choice, Code, Number, refusal
from cardshed.service.schemas.shapes import one_of, page_of, text, time, whole

PHRASES = (
    *("hello", "good_luck", "well_played", "thanks", "oops"),
    *("wow", "one_moment", "good_game", "one_more", "bye"),
)


class NewChatMessage(Schema):
    text = ChatLine(allow_none=True)
    phrase = Choice(PHRASES, allow_none=True)

    @validates_schema
    def _says_one_thing(self, data: Json, **kwargs: Any) -> None:
        if bool(data.get("text")) == bool(data.get("phrase")):
            raise refusal("chat-text-or-phrase")


class ChatQuery(Schema):
    cursor = Code("^[0-9]{1,15}$", metadata={"description": "A page's `next`, or a message's `id`."})
    limit = Number(1, KEPT, "The most items to return.", load_default=KEPT)


class ChatMessage(Schema):
    id = text()
    at = time()
    player = text()
    name = text()
    seat = whole("Where they sat when they said it.")
    phrase = one_of(PHRASES, "Each client words it in its reader's language.", null=True)
    text = text("Plain text, never markup. Null for a phrase.", null=True)


ChatPage = page_of(ChatMessage)

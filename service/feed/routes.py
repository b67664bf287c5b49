"""A player's feed."""

from flask import Blueprint

from cardshed.domain.moves import Json
from cardshed.service.feed import schemas
from cardshed.service.feed.telling import Feed
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.http.waiting import looks
from cardshed.service.limits.shares import few_at_a_time

blueprint = Blueprint("feed", __name__)


@blueprint.get("/v1/feed")
@operation(
    schemas.FeedPage, token="required", query=schemas.FeedQuery(), errors=("cursor_expired",), kind="heavy"
)
def get_feed(call: Call, *, feed: Feed) -> Json:
    """What has happened in your games, oldest first

    Without a `cursor` it starts at the oldest item that is kept.
    """
    cursor = int(call.query["cursor"]) if "cursor" in call.query else None
    with call.api.hub.inbox(call.player.id) as inbox:
        for _ in looks(call, inbox.wait):
            news, cursor = feed.page(call.player.id, cursor, call.query["limit"])
            if news:
                break
    items = (item for some in few_at_a_time(news) for item in feed.shown(some))
    return {"items": items, "next": str(cursor)}

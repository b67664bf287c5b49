"""A player's feed, or a club's."""

from flask import Blueprint

from cardshed.domain.moves import Json
from cardshed.service.feed import schemas
from cardshed.service.feed.telling import Feed
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.summary import feed_of_club
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.http.waiting import looks
from cardshed.service.limits.shares import few_at_a_time

blueprint = Blueprint("feed", __name__)


@blueprint.get("/v1/feed")
@operation(
    schemas.FeedPage,
    token="required",
    query=schemas.FeedQuery(),
    errors=("not_found", "cursor_expired"),
    kind="heavy",
)
def get_feed(call: Call, *, feed: Feed, hooks: Hooks) -> Json:
    """What has happened in your games or in a club's, oldest first

    Without a `cursor` it starts at the oldest item that is kept.
    """
    cursor = int(call.query["cursor"]) if "cursor" in call.query else None
    club = call.query.get("club")
    whose = feed_of_club(club) if club else call.player.id
    with call.api.hub.inbox(whose) as inbox:
        for _ in looks(call, inbox.wait):
            hooks.require_member(club, call.player.id)
            news, cursor = feed.page(whose, cursor, call.query["limit"])
            if news:
                break
    items = (item for some in few_at_a_time(news) for item in feed.shown(some))
    return {"items": items, "next": str(cursor)}

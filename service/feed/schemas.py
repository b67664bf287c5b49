"""The items of a feed or a webhook."""

from marshmallow import Schema

from cardshed.service.feed.player_feeds import KEPT_DAYS
from cardshed.service.games.summary import TYPES
from cardshed.service.ladder.schemas import FINISH_REASONS, AboutGame
from cardshed.service.schemas.fields import Code, Number
from cardshed.service.schemas.queries import wait_until
from cardshed.service.schemas.shapes import list_of, nested, one_of, text, time, whole


class FeedItem(AboutGame):
    id = text("The same in every feed and webhook that tells of this.")
    type = one_of(TYPES)
    at = time()
    version = whole("The game's version then.")
    round = whole()
    places = list_of(whole(), "With `round_ended`: by seat.", always=False)
    points = list_of(whole(), "With `round_ended`: by seat.", always=False)
    finish_reason = one_of(FINISH_REASONS, "With `game_ended`.", always=False)


class FeedPage(Schema):
    items = list_of(nested(FeedItem))
    next = text("The `cursor` to go on from, also when there is nothing new.")


class FeedQuery(Schema):
    cursor = Code("^[0-9]{1,15}$", metadata={"description": f"A `next` of the last {KEPT_DAYS} days."})
    limit = Number(1, 100, "The most items to return.", load_default=100)
    wait = wait_until("there is an item")

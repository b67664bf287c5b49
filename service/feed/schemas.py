"""The items of a feed or a webhook."""

from marshmallow import Schema

from cardshed.service.feed.player_feeds import KEPT_DAYS
from cardshed.service.games.schemas.requests import club_id
from cardshed.service.games.schemas.view import Standing
from cardshed.service.games.summary import TYPES
from cardshed.service.ladder.schemas import FINISH_REASONS, AboutGame
from cardshed.service.schemas.fields import Code, Number
from cardshed.service.schemas.queries import wait_until
from cardshed.service.schemas.shapes import list_of, nested, number, one_of, text, time, whole


class FeedStanding(Standing):
    score = number("In a game, the points. In a tournament, the sum of the tables' shares.")
    points = whole("In a tournament: the cards' points.", always=False)


class FeedItem(AboutGame):
    id = text("The same in every feed and webhook that tells of this.")
    type = one_of(TYPES)
    at = time()
    path = text("The address of its page on this server.")
    game_id = text("Null if it tells of a tournament.", null=True)
    tournament = text("The id of the tournament that it tells of, or whose table the game is.", null=True)
    club = text(null=True)
    version = whole("The game's or the tournament's version then.")
    round = whole(null=True)
    standings = list_of(
        nested(FeedStanding), "Best first, under today's names. Of a tournament, the first ten."
    )
    places = list_of(whole(), "With `round_ended`: by seat.", always=False)
    points = list_of(whole(), "With `round_ended`: by seat.", always=False)
    players = list_of(text(), "With `turn_began`: the ids of the people who are awaited.", always=False)
    names = list_of(text(), "With `turn_began`: their names today, in the same order.", always=False)
    deadline = time("With `turn_began`: as in the view then.", always=False)
    name = text("With `stage_began` and `tournament_ended`: the tournament's.", always=False)
    stage = whole("With those two: the latest.", always=False)
    finish_reason = one_of(FINISH_REASONS, "With `game_ended` and `tournament_ended`.", always=False)


class FeedPage(Schema):
    items = list_of(nested(FeedItem))
    next = text("The `cursor` to go on from, also when there is nothing new.")


class FeedQuery(Schema):
    cursor = Code("^[0-9]{1,15}$", metadata={"description": f"A `next` of the last {KEPT_DAYS} days."})
    limit = Number(1, 100, "The most items to return.", load_default=100)
    wait = wait_until("there is an item")
    club = club_id("The feed of this club of yours, in place of your own. It has cursors of its own.")

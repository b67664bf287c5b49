"""Matches, results and ratings."""

from marshmallow import Schema

from cardshed.domain.rulesets import RULESETS
from cardshed.service.games.schemas.rules import MAX_SEATS
from cardshed.service.games.schemas.view import Standing, View
from cardshed.service.ladder.rating import LISTED_AFTER, SETTLED_DEVIATION
from cardshed.service.players.store import KINDS
from cardshed.service.schemas.fields import Choice, Flag, Seconds, Whole
from cardshed.service.schemas.queries import PageQuery, wait_until
from cardshed.service.schemas.shapes import (
    Either,
    flag,
    list_of,
    map_of,
    nested,
    one_of,
    page_of,
    text,
    time,
    whole,
)

FINISH_REASONS = View().fields["finish_reason"].choices  # type: ignore[attr-defined]


class NewMatch(Schema):
    game = Choice(RULESETS, required=True)
    seats = Whole(2, MAX_SEATS, "How many play.", required=True)
    style = Either("StyleName", allow_none=True, metadata={"description": "A named set of `rules`."})
    bots_after_seconds = Seconds(
        0, 3_600, "Bots fill the table after at most this long. Null never.", load_default=20, allow_none=True
    )
    rated = Flag(load_default=True)


class Stats(Schema):
    rounds = whole()
    wins = whole()
    points = whole()


class _Rated(Schema):
    rating = whole("The `normal` bot has 1500, and 400 more are odds of ten to one.")
    deviation = whole("How unsure the rating is: one standard deviation.")
    games = whole("Rated games.")


class Rating(_Rated):
    settled = flag(f"The deviation is at most {SETTLED_DEVIATION}.")
    matches_until_listed = whole("The most that it can still take to be on the leaderboard. 0 once there.")


class Profile(Schema):
    id = text()
    name = text()
    kind = one_of(KINDS)
    stats = map_of(nested(Stats), "By game.")
    ratings = map_of(nested(Rating), "By game.")


class Leader(_Rated):
    player = text("Null for a bot level, whose rating is fixed.", null=True)
    bot = text("The level.", null=True)
    provisional = flag(f"Listed for having played {LISTED_AFTER} matches, though the rating is not settled.")
    name = text()
    kind = one_of(KINDS)


class RatingChange(Schema):
    before = whole()
    after = whole()
    deviation = whole()


class AboutGame(Schema):
    game_id = text()
    game = one_of(RULESETS)
    rated = flag()
    standings = list_of(nested(Standing), "Everyone who was dealt in, best first, under today's names.")


class Result(AboutGame):
    finished_at = time()
    finish_reason = one_of(FINISH_REASONS)
    rounds_finished = whole()
    rating = nested(RatingChange, "What a rated game did to your rating.", null=True)


class LeaderPage(page_of(Leader)):  # type: ignore[misc]
    listed_after = whole("So many matches put a player on it, even if their rating has not settled.")


ResultPage = page_of(Result)


class LeadersQuery(PageQuery):
    kind = Choice(KINDS)


class ResultsQuery(PageQuery):
    game = Choice(RULESETS)


class ResultQuery(Schema):
    wait = wait_until("the result is there")

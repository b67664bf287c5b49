"""Clubs, their members and their standings."""

from typing import Any

from marshmallow import Schema, ValidationError, validates_schema

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Message
from cardshed.domain.rulesets import RULESETS
from cardshed.service.clubs.membership import MAX_MEMBERS
from cardshed.service.clubs.spans import Bound
from cardshed.service.games.schemas.requests import MyGamesQuery
from cardshed.service.players.schemas import own_name
from cardshed.service.players.store import KINDS
from cardshed.service.schemas.fields import Choice, Code, Flag, Number
from cardshed.service.schemas.queries import PageQuery, switch
from cardshed.service.schemas.shapes import flag, list_of, number, one_of, page_of, text, time, whole


class Club(Schema):
    id = text()
    name = text()
    invite = text("Null in the reply to someone who leaves.", null=True)
    organisers = list_of(text(), "Their ids.")
    member_count = whole()
    created_at = time()


class ClubMember(Schema):
    player = text()
    name = text("With a number, if an earlier member has the same.")
    kind = one_of(KINDS)
    organiser = flag()
    joined_at = time()


class ClubStanding(Schema):
    player = text()
    name = text()
    rank = whole("Equals share the better one.")
    score = number("For each table, the share of the other members there whom they finished ahead of.")
    played = whole("Tables.")
    wins = whole("Tables at which no member was ahead of them, and one was behind.")
    points = whole("The cards' points.")


ClubPage, ClubMemberPage, ClubStandingPage = map(page_of, (Club, ClubMember, ClubStanding))


class ClubName(Schema):
    name = own_name()


class NewClubMember(Schema):
    invite = Code(allow_none=True)


class ClubRole(Schema):
    organiser = Flag(required=True)


class MembersQuery(PageQuery):
    limit = Number(1, MAX_MEMBERS, "The most items to return.", load_default=100)


class ClubGamesQuery(MyGamesQuery):
    joinable = switch("Only games with a seat to take or reserve. A page can then be short.")


class SeasonQuery(MembersQuery):
    game = Choice(RULESETS)
    first = Bound(
        False,
        "Only games that ended then or later: `2027`, `2027-03` or `2027-03-31` in UTC, or `2027-03-31T18:00+02:00`.",
        data_key="from",
    )
    last = Bound(True, "Only games that ended then or earlier.", data_key="to")

    @validates_schema
    def _in_order(self, query: Json, **details: Any) -> None:
        if "first" in query and "last" in query and query["last"] < query["first"]:
            raise ValidationError([Message("club-span-backwards")], "to")

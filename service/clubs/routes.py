"""Clubs. To anyone but a member, a club does not exist."""

from itertools import islice

from flask import Blueprint, Response

from cardshed.domain.moves import Json
from cardshed.service.clubs import schemas, season
from cardshed.service.clubs.membership import Clubs
from cardshed.service.clubs.store import Member
from cardshed.service.database.connection import Database
from cardshed.service.games.routes.games import page_of_games
from cardshed.service.games.schemas.view import ViewPage
from cardshed.service.games.store.lists import Lists, of_club
from cardshed.service.http.call import Call
from cardshed.service.http.routing import csv_reply, operation, reply, wants_csv
from cardshed.service.ladder.projections import club_games
from cardshed.service.limits import sizes
from cardshed.service.players.store import Players
from cardshed.service.schemas.queries import Nothing, PageQuery, page_from
from cardshed.service.schemas.text import plain_code

blueprint = Blueprint("clubs", __name__)

_COLUMNS = ("rank", "name", "score", "played", "wins", "points", "player")
_END_OF_TIME = 2**62


@blueprint.post("/v1/clubs")
@operation(
    schemas.Club,
    status=201,
    token="required",
    body=schemas.ClubName(),
    example={"name": "Thursday cards"},
    idempotent=True,
    cost={"clubs": 1, "stored_bytes": sizes.CLUB + sizes.CLUB_MEMBER},
)
def create_club(call: Call, *, clubs: Clubs) -> Response:
    """Create a club

    You are its first member and its organiser. Others join with its `invite`.
    """
    with call.ticket.writing():
        club = clubs.create(call.body["name"], call.player, call.retry(call.body))
    return reply(club, 201, call.location(f"/v1/clubs/{club['id']}"))


@blueprint.get("/v1/players/me/clubs")
@operation(schemas.ClubPage, token="required", query=PageQuery(), kind="heavy")
def list_my_clubs(call: Call, *, clubs: Clubs) -> Json:
    """Your clubs, in the order in which you joined them"""
    page = page_from([{"id": id} for id in clubs.ids_of(call.player.id)], call.query)
    return page | {"items": clubs.views(item["id"] for item in page["items"])}


@blueprint.get("/v1/clubs/<id>")
@operation(schemas.Club, token="required")
def get_club(call: Call, id: str, *, clubs: Clubs) -> Json:
    """One of your clubs"""
    return clubs.view(id, call.player.id)


@blueprint.patch("/v1/clubs/<id>")
@operation(schemas.Club, token="required", body=schemas.ClubName(), cost={"clubs": 1})
def rename_club(call: Call, id: str, *, clubs: Clubs) -> Json:
    """As organiser, rename the club"""
    with call.ticket.writing():
        return clubs.rename(id, call.body["name"], call.player.id)


@blueprint.post("/v1/clubs/<id>/invite")
@operation(schemas.Club, token="required", body=Nothing(), cost={"clubs": 1})
def replace_club_invite(call: Call, id: str, *, clubs: Clubs) -> Json:
    """As organiser, replace an invite that has spread too far"""
    with call.ticket.writing():
        return clubs.replace_invite(id, call.player.id)


@blueprint.post("/v1/clubs/<id>/members")
@operation(
    schemas.Club,
    token="required",
    body=schemas.NewClubMember(),
    example={"invite": "9f2c41d07a6be385"},
    idempotent=True,
    cost={"clubs": 1, "stored_bytes": sizes.CLUB_MEMBER},
)
def join_club(call: Call, id: str, *, clubs: Clubs) -> Json:
    """Join a club

    A wrong invite gets a 404. For a member, nothing changes.
    """
    with call.ticket.writing():
        return clubs.join(id, call.body.get("invite") or "", call.player, call.retry(call.body))


@blueprint.get("/v1/clubs/<id>/members")
@operation(schemas.ClubMemberPage, token="required", query=schemas.MembersQuery(), kind="heavy")
def list_club_members(call: Call, id: str, *, clubs: Clubs, players: Players) -> Json:
    """The members, in the order in which they joined"""
    after, limit = call.query.get("cursor", ""), call.query["limit"]
    everyone = call.in_turns(season.named(clubs.members(id, call.player.id), players))
    found = list(islice((one for one in everyone if _cursor(one[0]) > after), limit + 1))
    return {
        "items": (season.shown(*one) for one in found[:limit]),
        "next": _cursor(found[limit - 1][0]) if found[limit:] else None,
    }


@blueprint.patch("/v1/clubs/<id>/members/<player>")
@operation(schemas.Club, token="required", body=schemas.ClubRole(), cost={"clubs": 1})
def set_club_role(call: Call, id: str, player: str, *, clubs: Clubs) -> Json:
    """As organiser, make a member an organiser, or an ordinary member again

    `player` is an id, or `me`. The only organiser cannot step down.
    """
    with call.ticket.writing():
        return clubs.set_organiser(id, _meant(call, player), call.body["organiser"], call.player.id)


@blueprint.delete("/v1/clubs/<id>/members/<player>")
@operation(schemas.Club, token="required")
def remove_club_member(call: Call, id: str, player: str, *, clubs: Clubs) -> Json:
    """Leave, or as organiser remove someone

    `player` is an id, or `me`. A removal replaces the invite. When the last organiser leaves, the person who has been
    a member longest takes over. A club ends when its last member leaves.
    """
    with call.ticket.writing():
        return clubs.remove(id, _meant(call, player), call.player.id)


@blueprint.get("/v1/clubs/<id>/games")
@operation(ViewPage, token="required", query=schemas.ClubGamesQuery(), kind="heavy")
def list_club_games(call: Call, id: str, *, clubs: Clubs, lists: Lists) -> Json:
    """The games that were created with this `club`, newest first

    Members sit down at them without an invite.
    """
    clubs.require_member(id, call.player.id)
    joinable = call.query.get("joinable", False)
    page = page_of_games(call, lists, [of_club(id, unfinished=joinable or "status" in call.query)])
    return page | {"items": (view for view in page["items"] if view["joinable"] or not joinable)}


@blueprint.get("/v1/clubs/<id>/standings")
@operation(schemas.ClubStandingPage, token="required", query=schemas.SeasonQuery(), kind="heavy", csv=True)
def get_club_standings(
    call: Call, id: str, *, clubs: Clubs, players: Players, database: Database
) -> Json | Response:
    """The standings of those who have played, best first

    Only today's members are compared, so a table needs two of them. A chosen deal and a fork do not count.
    With `Accept: text/csv` the reply holds all of them, for a spreadsheet.
    """
    query = call.query
    members = list(call.in_turns(season.named(clubs.members(id, call.player.id), players)))
    games = club_games.pages(
        database, id, query.get("game"), query.get("first", 0), query.get("last", _END_OF_TIME)
    )
    rows = list(filter(None, call.in_turns(season.standings(members, games))))
    return csv_reply("standings", _COLUMNS, rows) if wants_csv(call) else page_from(rows, query)


def _meant(call: Call, player: str) -> str:
    return call.player.id if plain_code(player) == "me" else plain_code(player)


def _cursor(member: Member) -> str:
    return f"{member.joined_at:012x}{member.player}"

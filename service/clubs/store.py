"""Clubs and their members in the database.

No row is ever deleted. A restore adds the rows that are missing, so it would bring back whoever had gone.
"""

import re
from typing import NamedTuple, TypeAlias

from sqlalchemy import BigInteger, Index, bindparam, func, select

from cardshed.service.database.connection import Database, Transaction
from cardshed.service.database.tables import declare, key, value
from cardshed.service.players.store import PERSON

ORGANISER, MEMBER, FORMER = "organiser", "member", "former"
CLUBS = declare("clubs", key("id"), value("name"), value("invite"), value("created_at", BigInteger))
MEMBERS = declare(
    "club_members",
    key("club"),
    key("player"),
    value("kind"),
    value("role"),
    value("joined_at", BigInteger),
    value("retry_key", nullable=True, index=True),
    value("request", nullable=True),
    Index("ix_club_members_of_club", "club", "role", "joined_at"),
    Index("ix_club_members_of_player", "player", "role"),
)
Source: TypeAlias = Database | Transaction

_ID = re.compile("[0-9a-f]+")
"""PostgreSQL would refuse some of what an address can hold."""
_IS_CURRENT = MEMBERS.c.role.in_([ORGANISER, MEMBER])
_IN_CLUB = MEMBERS.c.club == bindparam("club")
_CLUB = select(CLUBS).where(CLUBS.c.id == bindparam("club"), CLUBS.c.invite != "")
_CURRENT = select(MEMBERS).join(CLUBS, CLUBS.c.id == MEMBERS.c.club).where(_IS_CURRENT, CLUBS.c.invite != "")
_MEMBER = _CURRENT.where(_IN_CLUB, MEMBERS.c.player == bindparam("player"))
_OF_PLAYER = _CURRENT.where(MEMBERS.c.player == bindparam("player"))
_OF_CLUB = select(MEMBERS).where(_IN_CLUB, _IS_CURRENT).order_by(MEMBERS.c.joined_at, MEMBERS.c.player)
_HEIR = _OF_CLUB.order_by(None).order_by(MEMBERS.c.kind != PERSON, MEMBERS.c.joined_at).limit(1)
_ORGANISERS = (
    select(MEMBERS.c.player).where(_IN_CLUB, MEMBERS.c.role == ORGANISER).order_by(MEMBERS.c.joined_at)
)
_SIZE = select(func.count(), func.max(MEMBERS.c.joined_at)).where(_IN_CLUB, _IS_CURRENT)
_BY_RETRY = select(MEMBERS).where(MEMBERS.c.retry_key == bindparam("key"))


class Club(NamedTuple):
    id: str
    name: str
    invite: str
    """Empty once the club has ended, as is its name."""
    created_at: int


class Member(NamedTuple):
    club: str
    player: str
    kind: str
    role: str
    joined_at: int
    retry_key: str | None = None
    request: str | None = None
    """These two are the `Retry` with which they created the club or joined it."""


def club(source: Source, id: str) -> Club | None:
    rows = source.read(_CLUB, club=id) if _ID.fullmatch(id) else ()
    return Club(*rows[0]) if rows else None


def member(source: Source, club: str, player: str) -> Member | None:
    rows = source.read(_MEMBER, club=club, player=player) if _ID.fullmatch(club + player) else ()
    return Member(*rows[0]) if rows else None


def members(source: Source, club: str) -> list[Member]:
    """In the order in which they joined."""
    return [Member(*row) for row in source.read(_OF_CLUB, club=club)]


def memberships(source: Source, player: str) -> list[Member]:
    """In the order in which the player joined them."""
    found = (Member(*row) for row in source.read(_OF_PLAYER, player=player))
    return sorted(found, key=lambda one: (one.joined_at, one.club))


def organisers(source: Source, club: str) -> list[str]:
    return [row.player for row in source.read(_ORGANISERS, club=club)]


def heir(source: Source, club: str) -> Member | None:
    """The person who has been there longest, or else the program."""
    return next((Member(*row) for row in source.read(_HEIR, club=club)), None)


def size(source: Source, club: str) -> tuple[int, int]:
    """How many members it has, and when the latest joined."""
    count, latest = source.read(_SIZE, club=club)[0]
    return count, latest or 0


def made_with(source: Source, retry_key: str, since: int) -> Member | None:
    found = (Member(*row) for row in source.read(_BY_RETRY, key=retry_key))
    return next((one for one in found if one.joined_at > since), None)


def save(transaction: Transaction, row: Club | Member) -> None:
    transaction.put(CLUBS if isinstance(row, Club) else MEMBERS, [row._asdict()])

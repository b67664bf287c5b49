"""Who belongs to a club and who runs it. A club always has an organiser, and ends with its last member."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from hmac import compare_digest

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.view import timestamp
from cardshed.service import clock
from cardshed.service.clubs import store
from cardshed.service.clubs.store import FORMER, MEMBER, ORGANISER, Club, Member, Source
from cardshed.service.database.connection import Database, Transaction
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.store.retries import Retry
from cardshed.service.games.summary import feed_of_club
from cardshed.service.players.store import Player
from cardshed.service.settings import DAY

MAX_MEMBERS = 2_000
MAX_CLUBS = 100
"""Of one player."""


class Clubs:
    """`by` is the caller's id. What returns JSON returns the club as that caller then sees it."""

    def __init__(self, database: Database, erase_feed: Callable[[str], None], hooks: Hooks) -> None:
        self._database, self._erase_feed = database, erase_feed
        hooks.is_member = lambda club, player: store.member(database, club, player) is not None
        hooks.shut_out.append(self._shut_out)

    def view(self, id: str, by: str) -> Json:
        return _view(self._database, _club_of(self._database, id, by))

    def ids_of(self, player: str) -> list[str]:
        return [member.club for member in store.memberships(self._database, player)]

    def views(self, ids: Iterable[str]) -> Iterator[Json]:
        """Of those that have not ended meanwhile."""
        return (_view(self._database, club) for id in ids if (club := store.club(self._database, id)))

    def require_member(self, id: str, player: str) -> None:
        _club_of(self._database, id, player)

    def members(self, id: str, by: str) -> list[Member]:
        self.require_member(id, by)
        return store.members(self._database, id)

    def create(self, name: str, by: Player, retry: Retry | None) -> Json:
        with self._database.writing() as transaction:
            if not (club := _recall(transaction, retry)):
                club = Club(secrets.token_hex(12), name, _new_invite(), clock.now())
                store.save(transaction, club)
                _admit(transaction, club, by, ORGANISER, retry)
            return _view(transaction, club)

    def join(self, id: str, invite: str, by: Player, retry: Retry | None) -> Json:
        with self._database.writing() as transaction:
            if not (_recall(transaction, retry) or store.member(transaction, id, by.id)):
                club = store.club(transaction, id)
                if not (club and compare_digest(invite.encode(), club.invite.encode())):
                    raise Refused("not_found", "club-wrong-invite")
                _admit(transaction, club, by, MEMBER, retry)
            return _view(transaction, _club_of(transaction, id, by.id))

    def rename(self, id: str, name: str, by: str) -> Json:
        return self._change(id, by, lambda club: club._replace(name=name))

    def replace_invite(self, id: str, by: str) -> Json:
        return self._change(id, by, lambda club: club._replace(invite=_new_invite()))

    def set_organiser(self, id: str, player: str, is_organiser: bool, by: str) -> Json:
        with self._database.writing() as transaction:
            club, member = _run_by(transaction, id, by), _member(transaction, id, player)
            if not is_organiser and store.organisers(transaction, id) == [player]:
                raise Refused("forbidden", "club-needs-organiser")
            store.save(transaction, member._replace(role=ORGANISER if is_organiser else MEMBER))
            return _view(transaction, club)

    def remove(self, id: str, player: str, by: str) -> Json:
        """To remove oneself is to leave."""
        is_leaving = player == by
        with self._database.writing() as transaction:
            club = (_club_of if is_leaving else _run_by)(transaction, id, by)
            after = _part(transaction, club, _member(transaction, id, player), locked_out=not is_leaving)
            view = _view(transaction, club) | {"invite": None if is_leaving else after.invite}
        self._tidy(after)
        return view

    def _change(self, id: str, by: str, change: Callable[[Club], Club]) -> Json:
        with self._database.writing() as transaction:
            club = change(_run_by(transaction, id, by))
            store.save(transaction, club)
            return _view(transaction, club)

    def _shut_out(self, player: str, is_deleted: bool) -> None:
        """Someone who is banned could come back under another name, if the invite that they know still held."""
        for id in self.ids_of(player):
            with self._database.writing() as transaction:
                club, member = store.club(transaction, id), store.member(transaction, id, player)
                if not (club and member):
                    continue
                after = _part(transaction, club, member, locked_out=not is_deleted)
            self._tidy(after)

    def _tidy(self, club: Club) -> None:
        if not club.invite:
            self._erase_feed(feed_of_club(club.id))


def _view(source: Source, club: Club) -> Json:
    return club._asdict() | {
        "created_at": timestamp(club.created_at),
        "organisers": store.organisers(source, club.id),
        "member_count": store.size(source, club.id)[0],
    }


def _new_invite() -> str:
    return secrets.token_hex(8)


def _club_of(source: Source, id: str, player: str) -> Club:
    """Others cannot tell it from a club that does not exist."""
    if store.member(source, id, player) and (club := store.club(source, id)):
        return club
    raise Refused("not_found", "no-such-club")


def _run_by(source: Source, id: str, player: str) -> Club:
    club = _club_of(source, id, player)
    if _member(source, id, player).role != ORGANISER:
        raise Refused("forbidden", "club-organisers-only")
    return club


def _member(source: Source, id: str, player: str) -> Member:
    if member := store.member(source, id, player):
        return member
    raise Refused("not_found", "club-no-such-member")


def _recall(source: Source, retry: Retry | None) -> Club | None:
    """The club that the first try of a request created or joined, if this is not the first."""
    if not (retry and (member := store.made_with(source, retry.key, clock.now() - DAY * 1_000))):
        return None
    if member.request != retry.request:
        raise Refused("idempotency_key_reused", "key-reused")
    return _club_of(source, member.club, member.player)


def _admit(transaction: Transaction, club: Club, player: Player, role: str, retry: Retry | None) -> None:
    count, latest = store.size(transaction, club.id)
    if count >= MAX_MEMBERS:
        raise Refused("too_large", "club-full", most=MAX_MEMBERS)
    if len(store.memberships(transaction, player.id)) >= MAX_CLUBS:
        raise Refused("too_large", "club-too-many", most=MAX_CLUBS)
    joined_at = max(clock.now(), latest + 1)  # so that no clock can put a newcomer ahead of anyone
    key, request = (retry.key, retry.request) if retry else (None, None)
    store.save(transaction, Member(club.id, player.id, player.kind, role, joined_at, key, request))


def _part(transaction: Transaction, club: Club, member: Member, locked_out: bool) -> Club:
    """Returns the club as it is without them."""
    store.save(transaction, member._replace(role=FORMER))
    if locked_out:
        club = club._replace(invite=_new_invite())
    if not store.organisers(transaction, club.id):
        if heir := store.heir(transaction, club.id):
            store.save(transaction, heir._replace(role=ORGANISER))
        else:
            club = club._replace(name="", invite="")
    store.save(transaction, club)
    return club

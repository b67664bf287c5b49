"""The one game that follows another. Its id follows from the old game's, so only one caller can create it.

A rematch that everyone leaves gives way to a new one.
"""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import TypeAlias

from cardshed.domain.refusals import Refused
from cardshed.domain.table.commands import STAND_IN, Join, Occupant, OfferRematch, bot_occupant
from cardshed.domain.table.events import Created, Reserved
from cardshed.domain.table.seats import require_seat
from cardshed.domain.table.state import Table
from cardshed.service.games.commands import Games, IdTaken, Step
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.store.retries import Retry
from cardshed.service.players import names
from cardshed.service.players.store import Player, Players

Admit: TypeAlias = Callable[[Table | None], None]
"""May refuse the caller a seat at a table, or with None at a new one."""


class _NothingToDo(Refused):
    def __init__(self) -> None:
        super().__init__("forbidden", "usual-forbidden")


def rematch(
    players: Players,
    games: Games,
    hooks: Hooks,
    old: Table,
    player: Player,
    retry: Retry | None,
    admit: Admit,
) -> tuple[Step, bool]:
    """The rematch with the player seated, and whether this request made it."""
    if old.setup.tournament:  # it would keep entrants from their next table
        raise Refused("forbidden", "table-tournament-no-rematch")
    require_seat(old.rematch_seat(player.id))
    if not old.is_over:
        raise Refused("game_not_playing", "table-not-over")
    id = old.rematch or _digest(f"rematch {old.id}")
    step = games.recall(id, retry)
    made = bool(step and step.table.version == games.streams.first(step.table.id).version)
    while not step:
        if id != old.rematch:
            admit(None)
            setup = _setup(hooks, old, id, player.id)
            games.revive(old)
            with suppress(IdTaken), games.transfers.vacancy(id) as is_vacant:
                if is_vacant:
                    step, made = _create(players, games, old, setup, retry), True
                    break
        step = _take_seat(games, id, player, retry, admit)
        if _came_to_nothing(step.table):
            # The shard stays the same, so that a retry finds its first try.
            id, step = id[0] + _digest(f"rematch {old.id} after {id}")[1:], None
    new = step.table
    # Whoever comes next does this for a first caller who was cut off.
    if new.id != old.rematch and not _came_to_nothing(games.table(new.id)):
        _point_to(games, old, new)
    return step, made


def standing_invite(table: Table, player: str) -> str | None:
    """For someone who is welcome without having been sent it, unless the host has removed them."""
    member = table.member(player)
    return None if member and member.removed else table.invite


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:24]


def _came_to_nothing(new: Table) -> bool:
    return new.is_over and (new.deserted or new.finish_reason == "deserted" or not new.rounds_finished)


def _create(players: Players, games: Games, old: Table, setup: Created, retry: Retry | None) -> Step:
    people = [seat.player or seat.held_for for seat in old.seats]
    occupants = _occupants(old, players.many(filter(None, people)))
    guests = [
        Reserved(seat, each.name, each.player)
        for seat, each in enumerate(occupants)
        if each and each.player and each.player != setup.host
    ]
    for guest in guests:
        occupants[guest.seat] = None
    return games.create(setup, occupants, retry, guests)


def _setup(hooks: Hooks, old: Table, id: str, host: str) -> Created:
    fresh = Created(id, old.setup.game, old.rules, len(old.seats), host, secrets.token_hex(8))
    kept = ("rounds", "turn_seconds", "public", "hints", "style", "shuffle_seats", "bot_seconds")
    follows_match = old.setup.match or old.setup.follows_match
    # Someone who was removed from a club must not go on adding to its games and its feed.
    club = old.setup.club if old.setup.club and hooks.is_member(old.setup.club, host) else None
    return replace(
        fresh, follows_match=follows_match, club=club, **{name: getattr(old.setup, name) for name in kept}
    )


def _occupants(old: Table, players: Mapping[str, Player]) -> list[Occupant | None]:
    """People under the names that they have now. A bot keeps the seat of anyone who cannot come."""
    occupants: list[Occupant | None] = []
    for seat in old.seats:
        if (player := players.get(seat.player or seat.held_for or "")) and not player.banned:
            others = (each.name for each in occupants if each)
            occupants.append(Occupant(names.distinct(player.name, others), player.id))
        else:
            occupants.append(None if seat.is_open else bot_occupant(seat.bot or STAND_IN))
    return occupants


def _take_seat(games: Games, id: str, player: Player, retry: Retry | None, admit: Admit) -> Step:
    def join(table: Table) -> Join:
        if table.is_over or player.id in table.people:
            raise _NothingToDo
        admit(table)
        return Join(player.id, names.occupant(player, table), invite=standing_invite(table, player.id))

    with suppress(_NothingToDo):
        return games.run(id, join, retry)
    return Step(games.table(id))


def _point_to(games: Games, old: Table, new: Table) -> None:
    def offer(table: Table) -> OfferRematch:
        if table.rematch != old.rematch:
            raise _NothingToDo
        return OfferRematch(new.setup.host or "", new.id, instead_of=old.rematch)

    with suppress(_NothingToDo):
        games.run(old.id, offer)

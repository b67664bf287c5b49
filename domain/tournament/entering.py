"""Entering, pausing, coming back and being removed."""

from hmac import compare_digest

from cardshed.domain.events import Event
from cardshed.domain.refusals import Refused
from cardshed.domain.table.commands import Moment
from cardshed.domain.table.rounds import secret_from
from cardshed.domain.tournament.commands import Enter, EnterBot, Withdraw
from cardshed.domain.tournament.events import Entered, InviteReplaced, Paused, Removed, Returned, Unseated
from cardshed.domain.tournament.state import ACTIVE, PAUSED, REMOVED, Tournament

MAX_ENTRANTS = 2_000
MAX_BOTS = 32
MAX_EVER_ENTERED = 3_000
"""Those who were removed count only here."""
MAX_RETURNS = 100
"""Of one entrant, who could otherwise fill the stream by coming and going."""


def enter(tournament: Tournament, command: Enter, at: int) -> list[Event]:
    setup, number = tournament.setup, tournament.numbers.get(command.by)
    is_invited = command.by == setup.organiser or compare_digest(
        (command.invite or "").encode(), tournament.invite.encode()
    )
    if number is None:
        if not (is_invited or command.is_member or setup.public):
            raise Refused("forbidden", "tournament-invite-wrong" if command.invite else "tournament-private")
        _require_newcomers_welcome(tournament, at)
        return [Entered(command.by, None)]
    entrant, table = tournament.entrants[number], tournament.table_of(number)
    late: list[Event] = [Unseated(number)] if table and table.game_id == command.too_late_for else []
    if entrant.status == ACTIVE:
        return late
    if entrant.status == REMOVED:
        if not is_invited:
            raise Refused("forbidden", "tournament-removed")
        _require_room(tournament)
    if entrant.returns >= MAX_RETURNS:
        raise Refused("too_large", "tournament-too-many-returns", most=MAX_RETURNS)
    return [Returned(number), *late]


def enter_bot(tournament: Tournament, command: EnterBot, at: int) -> list[Event]:
    require_organiser(tournament, command.by)
    _require_newcomers_welcome(tournament, at)
    if not has_room_for_bot(tournament):
        raise Refused("game_full", "tournament-too-many-bots", most=MAX_BOTS)
    return [Entered(None, command.level)]


def has_room_for_bot(tournament: Tournament) -> bool:
    return sum(bool(entrant.bot) and entrant.status != REMOVED for entrant in tournament.entrants) < MAX_BOTS


def takes_newcomers(tournament: Tournament) -> bool:
    try:
        _require_newcomers_welcome(tournament, tournament.at)
    except Refused:
        return False
    return not tournament.is_over


def withdraw(tournament: Tournament, command: Withdraw, moment: Moment) -> list[Event]:
    is_own = command.entrant == command.by
    if not is_own:
        require_organiser(tournament, command.by)
    if (number := tournament.numbers.get(command.entrant)) is None:
        raise Refused("not_found", "tournament-no-such-entrant")
    entrant = tournament.entrants[number]
    if entrant.status == REMOVED or (is_own and entrant.status == PAUSED):
        return []
    if is_own:
        return [Paused(number)]
    return [
        Removed(number),
        *([InviteReplaced(secret_from(moment.seed, "invite")[:16])] if entrant.player else []),
    ]


def require_organiser(tournament: Tournament, player: str) -> None:
    if player != tournament.setup.organiser:
        raise Refused("forbidden", "tournament-organiser-only")


def _require_newcomers_welcome(tournament: Tournament, at: int) -> None:
    # In a knockout, they would be out without having played. Its first stage is being drawn as soon as it is due.
    due = tournament.next_stage_at
    if tournament.is_knockout and (
        tournament.stage.number or (due is not None and due <= at and len(tournament.field) >= 2)
    ):
        raise Refused("game_not_playing", "tournament-knockout-begun")
    if len(tournament.entrants) >= MAX_EVER_ENTERED:
        raise Refused("game_full", "tournament-full", most=MAX_EVER_ENTERED)
    _require_room(tournament)


def _require_room(tournament: Tournament) -> None:
    if sum(entrant.status != REMOVED for entrant in tournament.entrants) >= MAX_ENTRANTS:
        raise Refused("game_full", "tournament-full", most=MAX_ENTRANTS)

"""Entering a tournament, and stepping out of it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from flask import Blueprint

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.tournament.commands import Enter, EnterBot, Withdraw
from cardshed.domain.tournament.decide import decide
from cardshed.domain.tournament.state import Tournament
from cardshed.service.games.commands import moment
from cardshed.service.games.hooks import Hooks
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.limits import sizes
from cardshed.service.schemas.text import plain_code
from cardshed.service.tournaments import schemas
from cardshed.service.tournaments.commands import Tournaments
from cardshed.service.tournaments.director import Director
from cardshed.service.tournaments.shown import TournamentViews

blueprint = Blueprint("entrants", __name__)

Result = TypeVar("Result")


@blueprint.post("/v1/tournaments/<id>/entrants")
@operation(
    schemas.Tournament,
    token="required",
    body=schemas.NewEntrant(),
    example={"invite": "9f2c41d07a6be385"},
    idempotent=True,
    errors=("game_full", "game_not_playing"),
    cost={"seats": 1},
)
def enter_tournament(
    call: Call, id: str, *, director: Director, tournament_views: TournamentViews, hooks: Hooks
) -> Json:
    """Enter, come back after a pause, or as organiser enter a bot

    One that is not public needs its `invite`, unless you are in its club. A latecomer is seated in the next stage.
    If you have lost your seat at a table that is still playing, you get it back.
    """
    body, player, tournaments = call.body, call.player.id, director.tournaments
    tournament, retry = tournaments.get(id), call.retry(body)
    if body.get("bot"):
        call.spend({"stored_bytes": sizes.ENTRANT})
        tournament = tournaments.run(id, EnterBot(player, body["bot"]), retry)
    elif tournament.is_entered(player):
        tournament = tournaments.recall(id, retry) or _come_back(call, director, tournament)
    else:
        if player != tournament.setup.organiser:
            tournaments.budget.require_room_to_enter(player)
        call.spend({"stored_bytes": sizes.ENTRANT})
        command = Enter(player, body.get("invite"))
        tournament = _invited_or_member(
            lambda asked: tournaments.run(id, asked, retry), command, tournament, hooks
        )
    return tournament_views.view(tournament, player)


@blueprint.post("/v1/tournaments/<id>/admission")
@operation(
    schemas.Tournament,
    body=schemas.Admission(),
    example={"invite": "9f2c41d07a6be385"},
    errors=("forbidden", "game_full", "game_not_playing"),
)
def check_admission(
    call: Call, id: str, *, tournaments: Tournaments, tournament_views: TournamentViews, hooks: Hooks
) -> Json:
    """Ask whether you could enter, or come back

    It is refused as entering would be, and changes nothing. Without a token, it asks for a newcomer.
    """
    tournament, command = tournaments.get(id), Enter(call.caller or "", call.body.get("invite"))
    _invited_or_member(
        lambda asked: decide(tournament, asked, moment(tournament.at)), command, tournament, hooks
    )
    if call.caller and call.caller != tournament.setup.organiser and not tournament.is_entered(call.caller):
        tournaments.budget.require_room_to_enter(call.caller)
    return tournament_views.view(tournament, call.caller)


@blueprint.delete("/v1/tournaments/<id>/entrants/<entrant>")
@operation(schemas.Tournament, token="required", errors=("game_not_playing",))
def withdraw_entrant(
    call: Call, id: str, entrant: str, *, director: Director, tournament_views: TournamentViews
) -> Json:
    """Pause yourself, or as organiser remove someone

    `entrant` is an `id` from the standings, or `me`. Their results stay. A pause begins with the next stage. Someone
    who is removed also loses their seat, and the invite is replaced.
    """
    player, entrant = call.player.id, plain_code(entrant)
    entrant = player if entrant == "me" else entrant
    tournament = director.tournaments.run(id, Withdraw(player, entrant))
    if (index := tournament.stage.table_of.get(tournament.numbers[entrant])) is not None:
        director.tables.unseat_removed(tournament, tournament.stage.tables[index])
    return tournament_views.view(tournament, player)


def _invited_or_member(
    attempt: Callable[[Enter], Result], command: Enter, tournament: Tournament, hooks: Hooks
) -> Result:
    try:
        return attempt(command)
    except Refused as refusal:
        # Asked last, so that an invite works while the database is down.
        club = tournament.setup.club
        if not (refusal.code == "forbidden" and club and command.by and hooks.is_member(club, command.by)):
            raise
        return attempt(replace(command, is_member=True))


def _come_back(call: Call, director: Director, tournament: Tournament) -> Tournament:
    player, tables = call.player.id, replace(director.tables, games=call.games)
    call.charge(sizes.RETURN)
    too_late_for = None
    if lineup := tournament.table_of(tournament.numbers[player]):
        tables.seat_again(lineup, player)
        if (table := tables.read(lineup)) and not table.takes_people_back:
            too_late_for = table.id  # word of its end would otherwise pause them
    command = Enter(player, too_late_for=too_late_for)
    return director.tournaments.run(tournament.id, command, call.retry(call.body))

"""Creating a tournament, and running it."""

import secrets

from flask import Blueprint, Response

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Invalid
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.tournament.commands import Close, Start
from cardshed.domain.tournament.events import Created
from cardshed.domain.tournament.state import Tournament
from cardshed.service import clock
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.schemas.rules import load_new_rules, load_style
from cardshed.service.games.store.appends import new_game_id
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation, reply
from cardshed.service.http.waiting import looks
from cardshed.service.limits import sizes
from cardshed.service.schemas.queries import Nothing
from cardshed.service.settings import DAY
from cardshed.service.tournaments import schemas
from cardshed.service.tournaments.announcements import Announcements
from cardshed.service.tournaments.commands import Tournaments
from cardshed.service.tournaments.shown import TournamentViews

blueprint = Blueprint("tournaments", __name__)

_CLOCKS_DIFFER_SECONDS = 300


@blueprint.post("/v1/tournaments")
@operation(
    schemas.Tournament,
    status=201,
    token="required",
    body=schemas.NewTournament(),
    example={"name": "Friday night", "game": "tienlen", "stages": 3},
    idempotent=True,
    errors=("not_found",),
    cost={"games": 1, "stored_bytes": sizes.TOURNAMENT},
)
def create_tournament(
    call: Call, *, tournaments: Tournaments, tournament_views: TournamentViews, hooks: Hooks
) -> Response:
    """Create a tournament

    You are its organiser, and need not play. In each stage, every entrant sits at one table.
    """
    body, player, ruleset = call.body, call.player.id, RULESETS[call.body["game"]]
    retry = call.retry(body)
    id = new_game_id(retry)
    if not (tournament := tournaments.recall(id, retry)):
        if body["starts_at"]:
            _check_start(body["starts_at"])
        settings = body | {"rules": load_new_rules(ruleset, body), "style": load_style(ruleset, body)}
        hooks.require_member(body["club"], player)
        tournaments.budget.require_room_to_organise(call.origin)
        setup = Created(
            id, organiser=player, invite=secrets.token_hex(8), seed=secrets.token_hex(16), **settings
        )
        tournament = tournaments.create(setup, retry)
        tournaments.budget.open(tournament.id, call.origin)
    return reply(
        tournament_views.view(tournament, player), 201, call.location(f"/v1/tournaments/{tournament.id}")
    )


def _check_start(starts_at: int) -> None:
    """With a mistyped date in the past, it would begin as soon as two had entered."""
    seconds_ahead = (starts_at - clock.now()) / 1_000
    if seconds_ahead < -_CLOCKS_DIFFER_SECONDS:
        raise Invalid("starts_at", "tournament-start-passed")
    if seconds_ahead > schemas.MAX_DAYS_AHEAD * DAY:
        raise Invalid("starts_at", "tournament-too-far-ahead", days=schemas.MAX_DAYS_AHEAD)


@blueprint.post("/v1/tournaments/<id>/start")
@operation(
    schemas.Tournament,
    token="required",
    query=schemas.StartQuery(),
    body=schemas.NewStage(),
    idempotent=True,
    errors=("game_not_playing",),
)
def start_stage(call: Call, id: str, *, tournaments: Tournaments, tournament_views: TournamentViews) -> Json:
    """As organiser, begin the next stage now

    While tables are playing, this needs `cut_short`. A worker seats the stage, and the reply waits for that.
    """
    call.query.setdefault("wait", schemas.START_SECONDS)
    tournament, retry = tournaments.get(id), call.retry(call.body)
    if call.caller == tournament.setup.organiser and not (tournament.is_over or tournament.in_stage):
        tournaments.budget.require_room_for_stage(tournament)
    if retry:  # it is kept even if there is nothing to do
        call.charge(sizes.RETRY_KEY)
    with call.api.hub.inbox(id) as inbox:
        tournaments.run(id, Start(call.player.id, call.body["cut_short"], call.body["stage"]), retry)
        for _ in looks(call, inbox.wait):
            if _has_begun(tournament := tournaments.get(id)):
                break
    return tournament_views.view(tournament, call.caller)


@blueprint.post("/v1/tournaments/<id>/close")
@operation(
    schemas.Tournament, token="required", body=Nothing(), idempotent=True, errors=("game_not_playing",)
)
def close_tournament(
    call: Call, id: str, *, tournaments: Tournaments, tournament_views: TournamentViews
) -> Json:
    """As organiser, end the tournament with the stages played so far

    A stage that has not ended counts for nobody, and its tables are closed.
    """
    return tournament_views.view(tournaments.run(id, Close(call.player.id), call.retry({})), call.caller)


def _size(call: Call, id: str) -> int:
    return sizes.CHAT_MESSAGE + sizes.allocated(len(call.body["text"].encode()))


@blueprint.post("/v1/tournaments/<id>/announcements")
@operation(
    schemas.Tournament,
    token="required",
    body=schemas.NewAnnouncement(),
    example={"text": "We break for ten minutes after this stage."},
    idempotent=True,
    cost={"chat": 1, "stored_bytes": _size},
)
def announce(
    call: Call,
    id: str,
    *,
    tournaments: Tournaments,
    tournament_views: TournamentViews,
    announcements: Announcements,
) -> Json:
    """As organiser, say something to all entrants

    It reaches them in the tournament's view and on its stream.
    """
    tournament = tournaments.get(id)
    announcements.add(tournament, call.player.id, call.body["text"], call.retry(call.body))
    return tournament_views.view(tournament, call.caller)


def _has_begun(tournament: Tournament) -> bool:
    return tournament.is_over or (not tournament.called_at and tournament.stage.dealt > 0)

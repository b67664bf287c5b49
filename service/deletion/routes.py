"""Deleting your own player."""

from flask import Blueprint

from cardshed.domain.moves import Json
from cardshed.domain.table.erasure import ERASED_NAME
from cardshed.service.deletion.passes import Deletion
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.players import schemas
from cardshed.service.players.routes.me import shown

blueprint = Blueprint("deletion", __name__)


@blueprint.delete("/v1/players/me")
@operation(schemas.Player, token="required", errors=("not_found",))
def delete_me(call: Call, *, deletion: Deletion) -> Json:
    """Delete your player

    Your tokens end at once. A worker then gives up your seats, deletes your chat and your imports, and takes
    your name out of every game. The games still verify, and still count for the others.
    """
    deletion.delete(call.player.id)
    return shown(call.player._replace(name=ERASED_NAME))

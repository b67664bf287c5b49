"""Players."""

from marshmallow import Schema

from cardshed.service.players.reserved_names import is_reserved
from cardshed.service.players.store import KINDS
from cardshed.service.schemas.fields import Choice, Name, refusal
from cardshed.service.schemas.shapes import one_of, text


def device_name() -> Name:
    return Name(allow_none=True, metadata={"description": "What to call this device in your list."})


def own_name(refused_with: str = "field-name-reserved") -> Name:
    def check(name: str) -> None:
        if is_reserved(name):
            raise refusal(refused_with)

    return Name(required=True, validate=check)


class NewName(Schema):
    name = own_name()


class NewPlayer(Schema):
    # The terminal signs up under the login name without asking, so its user needs to hear of the flag.
    name = own_name("field-name-reserved-at-sign-up")
    kind = Choice(KINDS, metadata={"description": "A program says `bot`. The default is `person`."})
    device = device_name()


class Player(Schema):
    id = text()
    name = text()
    kind = one_of(KINDS)


class PlayerWithToken(Player):
    token = text("Shown only here. Send it as `Authorization: Bearer TOKEN`.")

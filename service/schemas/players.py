"""Players."""

from marshmallow import Schema

from service.schemas.fields import Name, Word
from service.schemas.shapes import one_of, text
from service.store.players import KINDS


def device_name() -> Name:
    return Name(allow_none=True, metadata={"description": "What to call this device in your list."})


class NewName(Schema):
    name = Name(required=True)


class NewPlayer(NewName):
    kind = Word(KINDS, metadata={"description": "A program says `bot`. The default is `person`."})
    device = device_name()


class Player(Schema):
    id = text()
    name = text()
    kind = one_of(KINDS)


class PlayerWithToken(Player):
    token = text("Shown only here. Send it as `Authorization: Bearer TOKEN`.")

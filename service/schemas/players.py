"""Players and their tokens."""

from marshmallow import Schema

from service.schemas.fields import Name
from service.schemas.shapes import text


class NewPlayer(Schema):
    name = Name(required=True)


class Player(Schema):
    id = text()
    name = text()


class PlayerWithToken(Player):
    token = text("Shown only here. Send it as `Authorization: Bearer TOKEN`.")

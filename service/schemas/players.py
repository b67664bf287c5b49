"""Players, their devices and their sign-in codes."""

from typing import Any

from marshmallow import Schema

from service.schemas.fields import Code, Name, Word
from service.schemas.shapes import flag, one_of, page_of, text, time
from service.store.players import KINDS

_MISREAD = str.maketrans("OIL", "011")


class _SignInCode(Code):
    """In any case, with any spaces or dashes, and with O for 0 or I for 1."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        code = super()._deserialize(value, attr, data, **kwargs)
        return "".join(filter(str.isalnum, code)).upper().translate(_MISREAD)


def _device() -> Name:
    return Name(allow_none=True, metadata={"description": "What to call this device in your list."})


class NewName(Schema):
    name = Name(required=True)


class NewPlayer(NewName):
    kind = Word(KINDS, metadata={"description": "A program says `bot`. The default is `person`."})
    device = _device()


class NewToken(Schema):
    code = _SignInCode(required=True)
    device = _device()


class Player(Schema):
    id = text()
    name = text()
    kind = one_of(KINDS)


class PlayerWithToken(Player):
    token = text("Shown only here. Send it as `Authorization: Bearer TOKEN`.")


class SignInCode(Schema):
    code = text("Send it to `POST /v1/tokens` from the other device.")
    expires_at = time()


class Device(Schema):
    id = text()
    device = text("What it was called when it signed in.", null=True)
    created_at = time(null=True)
    current = flag("It is the one that asks.")


DevicePage = page_of(Device)

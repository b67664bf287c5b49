"""A player's devices and sign-in codes."""

from typing import Any

from marshmallow import Schema

from service.schemas.fields import Code
from service.schemas.players import device_name
from service.schemas.shapes import flag, page_of, text, time

_MISREAD = str.maketrans("OIL", "011")


class _SignInCode(Code):
    """In any case, with any spaces or dashes, and with O for 0 or I for 1."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        code = super()._deserialize(value, attr, data, **kwargs)
        return "".join(filter(str.isalnum, code)).upper().translate(_MISREAD)


class NewToken(Schema):
    code = _SignInCode(required=True)
    device = device_name()


class SignInCode(Schema):
    code = text("Send it to `POST /v1/tokens` from the other device.")
    expires_at = time()


class Device(Schema):
    id = text()
    device = text("What it was called when it signed in.", null=True)
    created_at = time(null=True)
    current = flag("It is the one that asks.")


DevicePage = page_of(Device)

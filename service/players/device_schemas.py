"""A player's devices and sign-in codes."""

import re

from marshmallow import Schema

from cardshed.service.players.schemas import device_name
from cardshed.service.schemas.fields import Code, Flag, if_text
from cardshed.service.schemas.shapes import flag, page_of, text, time

_MISREAD = str.maketrans("OIL", "011")
_SPACING = re.compile(r"[\s\u2010-\u2015\u2212-]+")


def _as_made(code: str) -> str:
    """It may come in any case, with any spaces or dashes, and with O for 0 or I for 1."""
    return "".join(filter(str.isalnum, code)).upper().translate(_MISREAD)


class NewToken(Schema):
    # Spacing goes first, or it would count as length.
    code = Code(required=True, pre_load=if_text(lambda typed: _SPACING.sub("", typed)), post_load=_as_made)
    device = device_name()


class NewCode(Schema):
    lasting = Flag(metadata={"description": "Make a recovery code, in place of any that you have."})


class SignInCode(Schema):
    code = text("Send it to `POST /v1/tokens` from the other device.")
    expires_at = time("Null for a recovery code.", null=True)


class WorkingCode(Schema):
    lasting = flag("It is your recovery code.")
    made_by = text("The `id` of the device that made it.", null=True)
    created_at = time()
    expires_at = time(null=True)


class Device(Schema):
    id = text()
    device = text("What it was called when it signed in.", null=True)
    created_at = time(null=True)
    current = flag("It is the one that asks.")


DevicePage = page_of(Device)
WorkingCodePage = page_of(WorkingCode)

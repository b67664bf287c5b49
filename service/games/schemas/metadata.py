"""The note that a host attaches to a game."""

import json
from typing import Any

import orjson
from marshmallow import fields

from cardshed.service.schemas.fields import refusal

LARGEST = 1_024
DEEPEST = 32


class Metadata(fields.Dict):
    """A JSON object, read as its compact text."""

    def __init__(self) -> None:
        about = f"Your own note, at most {LARGEST} bytes. Only you and the operator's webhook see it."
        super().__init__(allow_none=True, metadata={"description": about, "additionalProperties": True})

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, dict):
            raise self.make_error("invalid")
        if _is_deeper(value, DEEPEST):
            raise refusal("metadata-too-deep", most=DEEPEST)
        try:
            json.dumps(value, allow_nan=False)  # orjson would write null
            written = orjson.dumps(value)
        except (TypeError, ValueError):
            raise refusal("metadata-not-plain") from None
        if len(written) > LARGEST:
            raise refusal("metadata-too-large", most=LARGEST)
        return written.decode()


def _is_deeper(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return not levels or any(_is_deeper(part, levels - 1) for part in parts)

"""Saying no, with a stable code for programs and a message for players."""

from collections.abc import Mapping
from typing import NamedTuple, Self, TypeAlias

Parameter: TypeAlias = "str | int | Message"


class Message(NamedTuple):
    """Something to tell a player, before it is worded in their language. `service/words` has the sentences."""

    id: str
    params: Mapping[str, Parameter] = {}


class Refused(Exception):
    """A request that changes nothing. Its message holds only what the caller may see."""

    def __init__(self, code: str, message: str, /, **params: Parameter) -> None:
        super().__init__(message, params)
        self.code = code
        self.message = Message(message, params)
        self.more: dict[str, object] = {}

    def adding(self, **more: object) -> Self:
        """With further fields for programs, such as `version` or `retry_after`."""
        self.more |= more
        return self


class IllegalMove(Refused):
    def __init__(self, reason: str, message: str, /, **params: Parameter) -> None:
        super().__init__("illegal_move", message, **params)
        self.reason = self.more["reason"] = reason


class Invalid(Refused):
    """Input that is wrong. `errors` says what is wrong with each field, and the message names the first."""

    def __init__(self, field: str, message: str, /, **params: Parameter) -> None:
        problem = Message(message, params)
        super().__init__("invalid_request", "invalid-field", field=field, problem=problem)
        self.errors = {field: [problem]}

"""Saying no, with a stable code for programs and a sentence for players."""


class Refused(Exception):
    """A request that changes nothing. Its text holds only what the caller may see."""

    def __init__(self, code: str, detail: str, **more: object) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.more = more


class IllegalMove(Refused):
    def __init__(self, reason: str, detail: str) -> None:
        super().__init__("illegal_move", detail, reason=reason)
        self.reason = reason


class Invalid(Refused):
    def __init__(self, field: str, detail: str) -> None:
        super().__init__("invalid_request", f"{field}: {detail}", errors={field: [detail]})

"""What a client's call can raise."""

from typing import Any

import httpx

_PROXY_LIMITS = {413: ("too_large", "proxy-too-large"), 429: ("rate_limited", "proxy-rate-limited")}
_PROXY_CAUSES = dict.fromkeys((401, 403, 407), "proxy-refuses") | dict.fromkeys(
    (502, 503, 504), "proxy-gets-no-answer"
)


class CardshedError(Exception):
    """Its text is a sentence for the user."""


class Unreachable(CardshedError):
    """No Cardshed server answered. A request that was under way may or may not have taken effect."""

    def __init__(self, url: str, cause: str) -> None:
        super().__init__(url, cause)
        self.url, self.cause = url, cause

    def __str__(self) -> str:
        return f"cannot reach {self.url}: {self.cause}"


class ApiError(CardshedError):
    """The server said no. `problem` is its whole answer, with any `reason`, `errors` or `version`."""

    def __init__(self, status: int, problem: dict[str, Any]) -> None:
        super().__init__(problem["detail"])
        self.status = status
        self.problem = problem
        self.code: str = problem["code"]
        self.reason: str | None = problem.get("reason")


def error_of(response: httpx.Response) -> CardshedError:
    try:
        return ApiError(response.status_code, response.json())
    except (ValueError, TypeError, KeyError):
        return _proxy_error(response) or not_cardshed(response)


def _proxy_error(response: httpx.Response) -> CardshedError | None:
    """A proxy's own 401 is no ApiError, since it says nothing about the player's token."""
    status = response.status_code
    if status in _PROXY_LIMITS:
        code, message = _PROXY_LIMITS[status]
        return ApiError(status, {"status": status, "code": code, "detail": _worded(message, response)})
    if status in _PROXY_CAUSES:
        return Unreachable(str(response.url), _worded(_PROXY_CAUSES[status], response))
    return None


def _worded(message: str, response: httpx.Response) -> str:
    from cardshed.service.words import first_spoken, say  # few clients ever need the catalogue

    language = response.request.headers.get("Accept-Language", "").lower().partition("-")[0]
    return say(message, first_spoken([language]), status=str(response.status_code))


def not_cardshed(response: httpx.Response) -> Unreachable:
    return Unreachable(
        str(response.url), f"it answered {response.status_code}, but not as a Cardshed server does"
    )

"""What a client's call can raise."""

from typing import Any

import httpx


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
        return not_cardshed(response)


def not_cardshed(response: httpx.Response) -> Unreachable:
    return Unreachable(
        str(response.url), f"it answered {response.status_code}, but not as a Cardshed server does"
    )

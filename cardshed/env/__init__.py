"""Training bots: a PettingZoo environment, many rounds at once on arrays, and the way back to a bot."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from cardshed.workers.lab.env.batch import BatchEnv, Step
from cardshed.workers.lab.env.encoding import Encoding, encoding
from cardshed.workers.lab.env.policies import Decision, Policy, action_of, as_bot, decision

if TYPE_CHECKING:
    from pettingzoo import AECEnv  # type: ignore[import-untyped]

__all__ = [
    "BatchEnv",
    "Decision",
    "Encoding",
    "Policy",
    "Step",
    "action_of",
    "as_bot",
    "decision",
    "encoding",
    "env",
]


def env(
    game: str,
    seats: int = 4,
    *,
    rules: Mapping[str, Any] | None = None,
    style: str | None = None,
    render_mode: str | None = None,
) -> "AECEnv[str, Any, Any]":
    """One round as a PettingZoo environment. Only this needs the extra `learn`."""
    try:
        from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]

        from cardshed.env.aec import CardshedEnv
    except ModuleNotFoundError as missing:
        raise ModuleNotFoundError(f"{missing}; install it with: pip install 'pettingzoo>=1.25,<2'") from None
    return OrderEnforcingWrapper(CardshedEnv(game, seats, rules, style, render_mode))

"""Hints and reviews: what each move is worth, judged only on what its seat can know.

A value is the seat's mean points in `expert`'s playouts, without its bonus for first place.
A game that has no search has no values: its hints are empty, and none of its moves is judged.
"""

from typing import TYPE_CHECKING

from cardshed.domain.moves import Json
from cardshed.domain.table.played import PlayedMove, PlayedRound
from cardshed.workers.bots import search
from cardshed.workers.bots.registry import BOTS

if TYPE_CHECKING:
    from cardshed.workers.bots.search.appraisal import Appraisal

_HINT_SECONDS = 0.25
_REVIEW_SECONDS = 0.04
_FREE_OF_CONSEQUENCE = ("flip", "swap")
"""Nothing is known of a face-down card, and a swap can be taken back: `ready` is what settles the swaps."""
_LOSS_THAT_MATTERS = 0.1
"""In a round that is played for places. It grows with the stakes."""
_CLEAR_OF_NOISE = 3.0
"""In standard errors."""


def rank_moves(view: Json, events: list[Json], *, seed: int, playouts: int | None = None) -> list[Json]:
    """Every listed move with its expected points, best first. `playouts` is for all moves together."""
    if not view["moves"] or view["status"] != "playing" or not BOTS[view["game"]].searches:
        return []
    appraisal = _appraisal(view, events, view["moves"], seed)
    appraisal.explore(_HINT_SECONDS, playouts)
    return [
        {"move": move, "expected_points": round(appraisal.value(move), 3)}
        for move in sorted(view["moves"], key=appraisal.standing, reverse=True)
    ]


def review_move(round: PlayedRound, move: PlayedMove) -> Json | None:
    """A review's entry for a move. It is the same each time, on a server and offline."""
    verdict = judge(*round.known_before(move), move.body, seed=move.before.version)
    return verdict and {"version": move.before.version, "seat": move.seat, **verdict}


def judge(view: Json, events: list[Json], played: Json, *, seed: int) -> Json | None:
    """How a move compares with the best one, or None if there was nothing to decide."""
    if len(view["moves"]) < 2 or played["type"] in _FREE_OF_CONSEQUENCE or not BOTS[view["game"]].searches:
        return None
    appraisal = _appraisal(view, events, [played, *view["moves"]], seed)
    appraisal.explore(_REVIEW_SECONDS / 2)
    best = max([played, *view["moves"]], key=appraisal.standing)
    # The best of many noisy values is too high, so the two moves meet again in playouts of their own.
    played_points, best_points, error = appraisal.duel(played, best, _REVIEW_SECONDS / 2)
    if best_points <= played_points:
        best, best_points = played, played_points
    loss = best_points - played_points
    return {
        "played": played,
        "best": best,
        "played_points": round(played_points, 3),
        "best_points": round(best_points, 3),
        "loss": round(round(best_points, 3) - round(played_points, 3), 3),
        "mistake": loss >= max(_LOSS_THAT_MATTERS * appraisal.stakes, _CLEAR_OF_NOISE * error),
    }


def _appraisal(view: Json, events: list[Json], moves: list[Json], seed: int) -> "Appraisal":
    search.prepare()
    from cardshed.workers.bots.search.appraisal import Appraisal

    return Appraisal(view, events, moves, seed)

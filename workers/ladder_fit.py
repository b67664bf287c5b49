"""`python -m workers.ladder_fit`: fit the levels' fixed ratings, by playing each against the one below."""

import json
import random
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate, pairwise, product
from math import log10
from statistics import fmean

import click

from domain.rulesets import RULESETS
from service.ladder.anchors import FITTED, MIDDLE, MIDDLE_RATING
from service.levels import LEVELS
from workers.offline.game import Game
from workers.offline.levels import level_bot

_TABLES = (2, 4)


def stronger_share(game: str, weaker: str, stronger: str, seed: int) -> float:
    """How often the stronger level ends above the weaker, over one deal played from both sides."""
    seats = min(RULESETS[game].players, key=lambda size: abs(size - _TABLES[seed % len(_TABLES)]))
    outcomes = []
    for side in (0, 1):
        levels = [(weaker, stronger)[(seat + side) % 2] for seat in range(seats)]
        points = _play(Game(game, seats, seed=seed), levels, random.Random(seed))
        weak, strong = (
            [p for p, at in zip(points, levels, strict=True) if at == level] for level in (weaker, stronger)
        )
        outcomes += [(ours > theirs) + (ours == theirs) / 2 for ours, theirs in product(strong, weak)]
    return fmean(outcomes)


def ratings_from(shares: Mapping[str, float]) -> dict[str, int]:
    """`shares` holds how often each level but the weakest ends above the one below it."""
    steps = [400 * log10(share / (1 - share)) for share in shares.values()]
    heights = dict(zip(LEVELS, accumulate(steps, initial=0.0), strict=True))
    return {level: round(MIDDLE_RATING + height - heights[MIDDLE]) for level, height in heights.items()}


def _play(game: Game, levels: list[str], chance: random.Random) -> list[int]:
    while not game.over:
        seat = game.turn[0]
        game.push(seat, level_bot(levels[seat], chance)(game.view(seat), game.events(seat)))
    return game.points


@click.command(context_settings={"show_default": True})
@click.option("--deals", default=500, help="For each game and pair of levels. Each is played twice.")
def main(deals: int) -> None:
    """Fit the levels' ratings. They are saved every ten deals, so the run can be stopped at any time."""
    won: dict[str, Counter[str]] = {game: Counter() for game in RULESETS}
    for deal in range(1, deals + 1):
        for game, (weaker, stronger) in product(RULESETS, pairwise(LEVELS)):
            won[game].update({stronger: stronger_share(game, weaker, stronger, deal)})
        if deal % 10 == 0 or deal == deals:
            # One more deal counts as a draw, so that a clean sweep gives a finite rating.
            ratings = {
                game: ratings_from({level: (wins + 0.5) / (deal + 1) for level, wins in counts.items()})
                for game, counts in won.items()
            }
            FITTED.write_text(json.dumps({"deals": deal, "ratings": ratings}, indent=2) + "\n")
            click.echo(f"{deal} deals: {ratings}")


if __name__ == "__main__":
    main()

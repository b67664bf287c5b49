"""`python -m cardshed.workers.lab.ladder_fit`: fit the levels' fixed ratings, by playing each against the one below."""

import json
from collections.abc import Iterator, Mapping
from itertools import accumulate, cycle, islice, pairwise, product
from math import log10
from statistics import fmean

import click

from cardshed.domain.rulesets import RULESETS
from cardshed.service.ladder.anchors import FITTED, MIDDLE, MIDDLE_RATING
from cardshed.service.levels import LEVELS
from cardshed.workers.lab.arena.match import Match, play_match

_BELOW = {stronger: weaker for weaker, stronger in pairwise(LEVELS)}
_SEATINGS = ("AB", "ABAB", "AABB", "ABBA")
"""A is the stronger level. It wins by less at a table for four, and by less again with a seat beside its own.

So the mix is that of matches, whose seats are shuffled, and where most duels are at tables for four.
"""
_SEED = 1


def duels(game: str, level: str, rounds: int, processes: int | None) -> Iterator[float]:
    """For each round, the share of its duels with the level below that a level won. A tie is half."""
    ruleset = RULESETS[game]
    for seed, wanted in enumerate(_SEATINGS, _SEED):
        seats = min(ruleset.players, key=lambda size: abs(size - len(wanted)))
        bots = tuple(level if side == "A" else _BELOW[level] for side in islice(cycle(wanted), seats))
        stronger, weaker = (
            [seat for seat in range(seats) if bots[seat] == one] for one in (level, _BELOW[level])
        )
        match = Match(game, ruleset.new_rules({}), bots, (), rounds // len(_SEATINGS), seed)
        for outcome in play_match(match, processes):
            pairs = (
                (outcome.points[ours], outcome.points[theirs]) for ours, theirs in product(stronger, weaker)
            )
            yield fmean((ours > theirs) + (ours == theirs) / 2 for ours, theirs in pairs)


def ratings_from(shares: Mapping[str, float]) -> dict[str, int]:
    """`shares` holds how often each level but the weakest ends above the one below it."""
    steps = [400 * log10(shares[level] / (1 - shares[level])) for level in _BELOW]
    heights = dict(zip(LEVELS, accumulate(steps, initial=0.0), strict=True))
    return {level: round(MIDDLE_RATING + height - heights[MIDDLE]) for level, height in heights.items()}


@click.command(context_settings={"show_default": True})
@click.argument("levels", nargs=-1, type=click.Choice(list(_BELOW)))
@click.option("--game", "games", multiple=True, type=click.Choice(list(RULESETS)), help="The default is all.")
@click.option("--rounds", default=1_000, type=click.IntRange(8), help="For each game and level.")
@click.option("--processes", type=click.IntRange(1), help="The default is one for each core.")
def main(levels: tuple[str, ...], games: tuple[str, ...], rounds: int, processes: int | None) -> None:
    """Measure LEVELS, or all, against the level below. The others keep their stored measurement."""
    for level, game in product(levels or _BELOW, games or RULESETS):
        won = list(duels(game, level, rounds, processes))
        # One more round counts as a draw, so that a clean sweep gives a finite rating.
        share = round(fmean([*won, 0.5]), 4)
        fitted = json.loads(FITTED.read_text())
        measured = fitted.setdefault("measured", {}).setdefault(game, {})
        measured[level] = {"share": share, "rounds": len(won)}
        if measured.keys() >= _BELOW.keys():
            fitted["ratings"][game] = ratings_from({name: one["share"] for name, one in measured.items()})
        FITTED.write_text(json.dumps(fitted, indent=2) + "\n")
        click.echo(f"{game}: {level} ends above {_BELOW[level]} in {share:.1%} of {len(won):,} rounds")
    click.echo(json.dumps(json.loads(FITTED.read_text())["ratings"]))


if __name__ == "__main__":
    main()

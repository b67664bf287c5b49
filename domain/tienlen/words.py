"""Plays in the players' words."""

from domain.cards import NAMES, RANKS
from domain.tienlen.rules import span_of, top_of, width_of


def kind_of(play: int) -> str:
    kinds = ("single", "pair", "triple", "quad") if span_of(play) == 1 else ("straight", "pair_run")
    return kinds[width_of(play) - 1]


def describe(play: int) -> str:
    top, rank, span = NAMES[top_of(play)], RANKS[top_of(play) >> 2], span_of(play)
    return {
        "single": top,
        "pair": f"a pair of {rank}s",
        "triple": f"three {rank}s",
        "quad": f"four {rank}s",
        "straight": f"a straight of {span} up to {top}",
        "pair_run": f"a run of {span} pairs up to {top}",
    }[kind_of(play)]

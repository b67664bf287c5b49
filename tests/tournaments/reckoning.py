"""The standings, worked out from the games alone. It shares no code with the server."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import inf
from typing import NamedTuple


class Result(NamedTuple):
    place: tuple
    """Lower is better."""
    points: int
    is_gone: bool


def results(game, entrants, people):
    """By entrant, who are given by seat. Without a game, all are level."""
    found = {}
    for seat, id in enumerate(entrants):
        rows = game["standings"] if game else []
        (row,) = [
            row
            for row in rows
            if (row["player"] == id if id in people else row["bot"] and row["seat"] == seat)
        ] or [{"left": False, "rank": None, "score": 0}]
        place = (1, 0) if row["left"] else (0, row["rank"] or inf)
        found[id] = Result(place, row["score"], row["left"])
    return found


def standings(listed, tables, byes, progress):
    """The rows of those who are `listed`, and of all who have a result."""
    score, points, wins, met = defaultdict(Fraction), Counter(), Counter(), defaultdict(list)
    for id in byes:
        score[id] += Fraction(1, 2)
    for table in tables:
        for id, own in table.items():
            others = [result.place for other, result in table.items() if other != id]
            beaten = sum(own.place < place for place in others)
            score[id] += (beaten + Fraction(others.count(own.place), 2)) / len(others)
            points[id] += own.points
            wins[id] += beaten > 0 and own.place <= min(others)
            met[id] += [other for other in table if other != id]
    merits = {
        id: (progress[id], score[id], points[id], sum(score[one] for one in met[id]) / max(1, len(met[id])))
        for id in {*listed, *score}
    }
    return {
        id: {
            "rank": 1 + sum(other > merit for other in merits.values()),
            "score": round(float(score[id]), 4),
            "points": points[id],
            "opponents_score": round(float(merit[-1]), 4),
            "played": sum(id in table for table in tables),
            "wins": wins[id],
            "byes": byes.count(id),
        }
        for id, merit in merits.items()
    }

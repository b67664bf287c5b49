"""How each bot did, with 95% intervals."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from cardshed.domain.moves import Json
from cardshed.workers.lab.arena.match import Outcome

_Z = 1.96


def summarise(bots: Sequence[str], rounds: Sequence[Outcome]) -> list[Json]:
    """A row for each bot. A bot with several seats is given its mean per seat."""
    rounds = sorted(rounds, key=lambda round: round.number)
    return [_row(name, bots, rounds) for name in dict.fromkeys(bots)]


def _row(name: str, bots: Sequence[str], rounds: Sequence[Outcome]) -> Json:
    seats = [seat for seat, bot in enumerate(bots) if bot == name]
    firsts = [fmean(round.places[seat] == 1 for seat in seats) for round in rounds]
    points = [fmean(round.points[seat] for seat in seats) for round in rounds]
    # Several seats of one bot share the places, which narrows what their mean can be. Payments widen it.
    fewest, most = min((len(seats) - 1) / 2, *points), max(len(bots) - (len(seats) + 1) / 2, *points)
    lapses = Counter(lapse.kind for round in rounds for lapse in round.lapses if lapse.bot == name)
    return {
        "bot": name,
        "seats": len(seats),
        "first_place_rate": round(fmean(firsts), 4),
        "first_place_interval": _interval(firsts, len(bots), 0, 1 / len(seats)),
        "mean_points": round(fmean(points), 4),
        "points_interval": _interval(points, len(bots), fewest, most),
        "late_moves": lapses["late"] + lapses["hung"],
        "illegal_moves": lapses["illegal"],
        "hangs": lapses["hung"],
    }


def _interval(values: Sequence[float], per_deal: int, least: float, most: float) -> list[float]:
    deals = [values[start : start + per_deal] for start in range(0, len(values), per_deal)]
    return interval(deals, per_deal, least, most)


def interval(played: Sequence[Sequence[float]], per_deal: int, least: float, most: float) -> list[float]:
    """Of the mean of each deal's values. Its rounds are not independent, so a deal counts as one observation.

    One more deal at each extreme keeps a short or one-sided match from looking certain.
    """
    deals = [*played, [least] * per_deal, [most] * per_deal]
    count = sum(map(len, deals))
    centre = sum(map(sum, deals)) / count
    squares = sum((sum(deal) - centre * len(deal)) ** 2 for deal in deals)
    reach = _Z * sqrt(squares * len(deals) / (len(deals) - 1)) / count
    return [round(max(centre - reach, least), 4), round(min(centre + reach, most), 4)]

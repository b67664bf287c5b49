"""How each bot did, with 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from domain.moves import Json
from domain.seating import points_for

_Z = 1.96


def summarise(bots: Sequence[str], rounds: Sequence[Sequence[int]]) -> list[Json]:
    """A row for each bot, from each round's places. A bot with several seats is given its mean per seat."""
    rows = []
    for name in dict.fromkeys(bots):
        own = [[place for bot, place in zip(bots, places, strict=True) if bot == name] for places in rounds]
        firsts = [fmean(place == 1 for place in places) for places in own]
        points = [fmean(points_for(place, len(bots)) for place in places) for places in own]
        seats = bots.count(name)
        # Several seats of one bot share the places, which narrows what their mean can be.
        fewest, most = (seats - 1) / 2, len(bots) - (seats + 1) / 2
        rows.append(
            {
                "bot": name,
                "seats": seats,
                "first_place_rate": round(fmean(firsts), 4),
                "first_place_interval": _interval(firsts, len(bots), 0, 1 / seats),
                "mean_points": round(fmean(points), 4),
                "points_interval": _interval(points, len(bots), fewest, most),
            }
        )
    return rows


def _interval(values: Sequence[float], per_deal: int, least: float, most: float) -> list[float]:
    """Rounds of one deal are not independent, so each deal counts as one observation.

    One more deal at each extreme keeps a short or one-sided match from looking certain.
    """
    deals = [values[start : start + per_deal] for start in range(0, len(values), per_deal)]
    deals += [[least] * per_deal, [most] * per_deal]
    count = sum(map(len, deals))
    centre = sum(map(sum, deals)) / count
    squares = sum((sum(deal) - centre * len(deal)) ** 2 for deal in deals)
    reach = _Z * sqrt(squares * len(deals) / (len(deals) - 1)) / count
    return [round(max(centre - reach, least), 4), round(min(centre + reach, most), 4)]

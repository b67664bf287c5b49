"""Each game's shapes. An installed package adds its game's through the entry point `cardshed.schemas`."""

from importlib.metadata import entry_points

from cardshed.service.games.schemas.rulesets import tienlen, vandtia
from cardshed.service.games.schemas.rulesets.shapes import Shapes

_OURS = {"tienlen": tienlen.SHAPES, "vandtia": vandtia.SHAPES}


def shapes_of(game: str) -> Shapes:
    outside = (entry.load() for entry in entry_points(group="cardshed.schemas", name=game))
    return _OURS.get(game) or next(outside, Shapes())

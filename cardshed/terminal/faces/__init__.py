"""How each game looks and is typed. An installed package adds its game's through the entry point `cardshed.faces`."""

from importlib.metadata import entry_points

from cardshed.terminal.faces.generic import Face
from cardshed.terminal.faces.tienlen import TienlenFace
from cardshed.terminal.faces.vandtia import VandtiaFace

__all__ = ["Face", "face_of"]

_FACES: dict[str, type[Face]] = {"tienlen": TienlenFace, "vandtia": VandtiaFace}


def face_of(game: str) -> Face:
    if game not in _FACES:
        _FACES[game] = next((entry.load() for entry in entry_points(group="cardshed.faces", name=game)), Face)
    return _FACES[game]()

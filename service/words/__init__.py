"""The catalogue: every sentence that a player reads, for the API, the terminal and the page.

A language is a folder of Fluent files (https://projectfluent.org), one for each subject.
"""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import entry_points
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from cardshed.domain.refusals import Message, Parameter

if TYPE_CHECKING:
    from cardshed.service.words.bundle import LazyBundle

ENGLISH = "en"
_FOLDER = Path(__file__).parent
LANGUAGES = (ENGLISH, *sorted({file.parent.name for file in _FOLDER.glob("*/*.ftl")} - {ENGLISH}))
_SAME_AS = {"no": "nb", "nn": "nb"}


def say(id: str, language: str = ENGLISH, /, **params: Parameter) -> str:
    return word(Message(id, params), language)


def word(message: Message, language: str = ENGLISH) -> str:
    """A message as a sentence. A parameter may be a message itself. Raises LookupError for an unknown id."""
    if not _bundle(language).has(message.id):
        language = ENGLISH  # a game from outside need not have any other
    params = {
        name: word(value, language) if isinstance(value, Message) else value
        for name, value in message.params.items()
    }
    return _bundle(language).sentence(message.id, params)


def has(id: str) -> bool:
    return _bundle(ENGLISH).has(id)


def sources(language: str) -> list[Path]:
    """A language's files, those of games that are installed from outside included."""
    outside = (Path(str(files(entry.value))) for entry in entry_points(group="cardshed.words"))
    return [file for folder in (_FOLDER, *outside) for file in sorted((folder / language).glob("*.ftl"))]


@cache
def _bundle(language: str) -> "LazyBundle":
    from cardshed.service.words.bundle import LazyBundle  # workers seldom word anything, and it takes 3 MB

    return LazyBundle(language, sources(language))


def first_spoken(wishes: Iterable[str]) -> str:
    """The first of some language codes that the catalogue has, else English."""
    codes = (_SAME_AS.get(wish, wish) for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)

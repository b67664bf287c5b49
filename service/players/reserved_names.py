"""The names that no player may take: the built-in bots', those shown for removed players, and the staff's."""

import unicodedata
from functools import cache, lru_cache

import regex

from cardshed.service.levels import LEVELS
from cardshed.service.words import LANGUAGES, say

# Python has no table of the letters that look Latin. These are the Cyrillic and Greek ones, the small capitals,
# and those with a stroke. Any other is caught if it stands beside a Latin letter.
_LOOK_ALIKES = {
    "a": "АаΑαᴀɑ",
    "b": "ВвЬьΒβʙ",
    "c": "Ссᴄ",
    "d": "ԀԁᴅĐđÐ",
    "e": "ЕеΕεᴇ",
    "f": "Ϝꜰ",
    "g": "Ԍԍɢɡ",
    "h": "НнҺһΗʜ",
    "i": "ІіӀӏΙιɪı",
    "j": "ЈјͿϳᴊ",
    "k": "КкΚκᴋ",
    "l": "ʟŁł",
    "m": "МмΜᴍ",
    "n": "ИипΝηɴ",
    "o": "ОоΟοσᴏØø",
    "p": "РрΡρᴘ",
    "r": "Яягʀ",
    "s": "Ѕѕꜱ",
    "t": "ТтΤτᴛ",
    "u": "υμᴜ",
    "v": "Ѵѵνᴠ",
    "w": "Ԝԝωᴡ",
    "x": "ХхΧχ",
    "y": "УуҮүΥγʏ",
    "z": "Ζᴢ",
}
_TO_LATIN = str.maketrans({other: latin for latin, others in _LOOK_ALIKES.items() for other in others})
_WRITTEN_AS = {"i": "[il1|!]", "l": "[il1|!]", "o": "[o0]", "m": "m|rn"}
_ANY_LETTER = "\0"
_UNSEEN = regex.compile(r"[\p{Mark}\p{Default_Ignorable_Code_Point}]")
_NEW_WORD = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_BORROWED = regex.compile(r"(?<=[a-z])[\p{L}--a-z]|[\p{L}--a-z](?=[a-z])", regex.V1)
_GAP = rf"[^\p{{L}}\d|!{_ANY_LETTER}]*+"


@lru_cache(maxsize=2048)
def is_reserved(name: str) -> bool:
    """In any language, however it is spaced or accented, and with any number or signs around it."""
    return _reserved().search(_in_latin(name)) is not None


@cache
def _reserved() -> regex.Pattern[str]:
    def any_of(*ids: str) -> str:
        names = (name for language in LANGUAGES for id in ids for name in say(id, language).split(","))
        spellings = sorted({"".join(filter(str.isalpha, _in_latin(name))) for name in names})
        return f"(?:{'|'.join(map(_pattern_of, filter(None, spellings)))})"

    bot, level = any_of("reserved-name-bot"), any_of(*(f"level-{level}" for level in LEVELS))
    removed = any_of("reserved-name-deleted", "reserved-name-banned")
    staff, title = any_of("reserved-name-staff"), any_of("reserved-name-titles")
    whole_names = f"{level}{_GAP}{bot}|{bot}{_GAP}{level}|{removed}|(?:{staff}{_GAP})+"
    return regex.compile(rf"^\P{{L}}*(?:{whole_names})\P{{L}}*$|(?<!\p{{L}}){staff}?{title}(?!\p{{L}})")


def _pattern_of(letters: str) -> str:
    return _GAP.join(f"(?:{_WRITTEN_AS.get(letter, letter)}|{_ANY_LETTER})" for letter in letters)


def _in_latin(name: str) -> str:
    """In lower case and without accents. `ServerAdmin` becomes two words."""
    bare = _UNSEEN.sub("", unicodedata.normalize("NFKD", name))
    return _BORROWED.sub(_ANY_LETTER, _NEW_WORD.sub(" ", bare).translate(_TO_LATIN).casefold())

"""Text as people type and paste it. What a character is comes from the libraries' Unicode tables."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import precis_i18n
import regex

_NICKNAME = precis_i18n.get_profile("NicknameCaseMapped")

# No Unicode property marks the last of these, which phones leave where a picture or a dictation was.
_IGNORABLE = r"[\p{Default_Ignorable_Code_Point}\N{OBJECT REPLACEMENT CHARACTER}]"
_BLANK = r"[\s\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}]"
_ATTACHING = r"[\p{Grapheme_Cluster_Break=Extend}\p{Join_Control}]"

_UNSEEN = regex.compile(_IGNORABLE)
_BLANKS = regex.compile(f"{_BLANK}+")
# Text that was meant to be read backwards would not be the same without its mark, so that one stays to be refused.
_STRAY = regex.compile(rf"[{_IGNORABLE}--{_ATTACHING}--\p{{Bidi_Class=RLO}}]", regex.V1)
# Joiners and selectors shape emoji and letters, but not at the edge of a word, unless a virama ends it.
_LOOSE = regex.compile(
    rf"(?<!\S){_IGNORABLE}+|(?<![\p{{ccc=Virama}}\p{{Join_Control}}])\p{{Join_Control}}++(?!\S)"
)
_VISIBLE = regex.compile(rf"[^\p{{Mark}}\p{{Format}}{_BLANK}{_IGNORABLE}]", regex.V1)
_CONTROL = regex.compile(
    r"[\p{Control}\p{Surrogate}\p{Line_Separator}\p{Paragraph_Separator}\p{Bidi_Control}]"
)
_GRAPHEME = regex.compile(r"\X")
_NO_PART_OF_A_CODE = regex.compile(rf"{_BLANK}|{_IGNORABLE}|\p{{Mark}}")
_WRAPPED = regex.compile(r"[\p{Punctuation}<>`]*+(.*[^\p{Punctuation}<>`])?", regex.DOTALL)
_ALPHABETS = [regex.compile(rf"\p{{{script}}}") for script in ("Latin", "Greek", "Cyrillic")]
_SHAPES = str.maketrans("Il|Oo", "11100")
_MISTAKABLE = regex.compile(r"[\p{Latin}\p{Greek}\p{Cyrillic}01|]")
_SPACES = regex.compile(r"\p{Space_Separator}+")


def tidy(text: str) -> str:
    """Someone's own words, composed, without the spaces and invisible marks that keyboards and chat apps add."""
    kept = _LOOSE.sub("", _STRAY.sub("", text))
    return unicodedata.normalize("NFC", _SPACES.sub(" ", kept).strip())


def is_visible(text: str) -> bool:
    return _VISIBLE.search(text) is not None


def has_controls(text: str) -> bool:
    """Whether it could steer a terminal, break a line, or turn the text after it around."""
    return _CONTROL.search(text) is not None


def length(text: str) -> int:
    """As a reader counts: a flag, a family emoji or a letter with its accents is one character."""
    return len(_GRAPHEME.findall(text))


def skeleton(name: str) -> str:
    """What is left of a name when case, width, spacing and invisible characters are set aside."""
    folded: str = _NICKNAME.apply_five_rules(_seen(name))
    return _BLANKS.sub("", folded)


class _Looks(NamedTuple):
    letters: str
    shapes: str
    """With one sign for I, l, 1 and |, and one for O and 0. In `letters`, that would make i pass for l."""
    is_mixed: bool
    outline: str


def look_alike(one: str, other: str) -> bool:
    """Whether one person could pass for the other."""
    first, second = _looks(one), _looks(other)
    if first.letters == second.letters:
        return True
    # A name that mixes alphabets may have borrowed a letter for its looks, such as a Cyrillic o among Latin ones.
    mixed = first.is_mixed or second.is_mixed
    places = zip(first.letters, second.letters, first.shapes, second.shapes, strict=False)
    return first.outline == second.outline and all(
        a == b or shape_of_a == shape_of_b or (mixed and _mixes_alphabets(a + b))
        for a, b, shape_of_a, shape_of_b in places
    )


def outline(name: str) -> str:
    """A key that names which look alike have in common, so that others need not be compared."""
    return _looks(name).outline


@lru_cache(maxsize=2048)
def _looks(name: str) -> _Looks:
    letters, shapes = skeleton(name), skeleton(_seen(name).translate(_SHAPES))
    return _Looks(letters, shapes, _mixes_alphabets(letters), _MISTAKABLE.sub("_", letters))


def _seen(name: str) -> str:
    return unicodedata.normalize("NFKC", _UNSEEN.sub("", name))


def _mixes_alphabets(text: str) -> bool:
    return sum(1 for alphabet in _ALPHABETS if alphabet.search(text)) > 1


def plain_word(text: str) -> str:
    """One of our own words, ids or cards: in lower case, without accents, spaces or invisible marks."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return _NO_PART_OF_A_CODE.sub("", unicodedata.normalize("NFKD", text).casefold())


def plain_code(text: str) -> str:
    """An id or an invite, also without the quotes or the full stop that were copied with it."""
    word = plain_word(text)
    if word.isalnum():
        return word
    found = _WRAPPED.match(word)
    return (found and found[1]) or ""


def printable(text: str, longest: int = 60) -> str:
    """Quote a stranger's text in a message."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:longest])

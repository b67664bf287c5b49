"""Text as people type and paste it. What a character is comes from the libraries' Unicode tables."""

import unicodedata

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
    folded: str = _NICKNAME.apply_five_rules(unicodedata.normalize("NFKC", _UNSEEN.sub("", name)))
    return _BLANKS.sub("", folded)


def look_alike(one: str, other: str) -> bool:
    """Whether one person could pass for the other."""
    one, other = skeleton(one), skeleton(other)
    if len(one) != len(other):
        return False
    # A name that mixes alphabets may have borrowed a letter for its looks, such as a Cyrillic o among Latin ones.
    mixed = any(len(_alphabets(name)) > 1 for name in (one, other))
    return all(a == b or (mixed and len(_alphabets(a + b)) > 1) for a, b in zip(one, other, strict=True))


def _alphabets(text: str) -> list[object]:
    return [alphabet for alphabet in _ALPHABETS if alphabet.search(text)]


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

"""Writing CSV that a spreadsheet opens as it was meant."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import SimpleNamespace

MEDIA_TYPE = "text/csv"
# Where the comma is the decimal sign, a spreadsheet starts a new cell at a semicolon, also within quotes.
_NOT_PLAIN_TEXT = re.compile(r"^(?![^\W\d_]|$)|(?<=;)(?![ ]*[^\W_])")
_ID = re.compile("(?=.*[a-df])[0-9a-f]{16,}")
"""With such a letter it is no number, so it is left as programs expect it."""
_TRUTHS = ("true", "false", "sant", "falskt", "sann", "usann")
_MONTHS = (
    "jan(uar[iy]?)?|feb(ruar[iy]?)?|mar(ch|s)?|apr(il)?|ma[ijy]|jun[ei]?|jul[iy]?|aug(usti?)?"
    "|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cs](ember)?"
)
_LIKE_A_DATE = re.compile(rf"({_MONTHS})[ ./-]*\d[\d ,./-]*", re.IGNORECASE)


def lines(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> Iterator[bytes]:
    """The first begins with a byte order mark, without which Excel does not read UTF-8."""
    writer = csv.writer(SimpleNamespace(write=str))  # so that `writerow` returns its line
    yield writer.writerow(columns).encode("utf-8-sig")
    for row in rows:
        yield writer.writerow(_cell(row[column]) for column in columns).encode()


def _cell(value: object) -> object:
    """Text that does not begin with a letter could be taken for a formula or a number, and "May 5" for a date."""
    if not isinstance(value, str) or _ID.fullmatch(value):
        return value
    if value.lower() in _TRUTHS or _LIKE_A_DATE.fullmatch(value):
        return f"'{value}"
    return _NOT_PLAIN_TEXT.sub("'", value)

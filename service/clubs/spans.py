"""The two ends of a season, as people write them."""

import re
from calendar import monthrange
from datetime import UTC, datetime, timedelta
from typing import Any
from unicodedata import normalize

from marshmallow import fields

from cardshed.service.schemas.fields import refusal

_EPOCH, _MILLISECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(milliseconds=1)
_DATE = re.compile(r"(\d{4})(?:-(\d\d?)(?:-(\d\d?))?|(\d\d)(\d\d))?")
_BEFORE_A_ZONE = re.compile(r"(:[\d.,]+) +([+-]?)(?=\d\d(:?\d\d)?$)")
"""A query string reads the plus of a zone as a space."""
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_LONGEST = 64


class Bound(fields.Field[int]):
    """A year, a month or a day in UTC, or a time with its zone. It loads as the first millisecond, or the last."""

    def __init__(self, is_last: bool, about: str, **settings: Any) -> None:
        super().__init__(metadata={"type": "string", "description": about}, **settings)
        self._is_last = is_last

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        text = _DASHES.sub("-", normalize("NFKC", value[:_LONGEST])).strip().upper()
        text = _BEFORE_A_ZONE.sub(lambda gap: gap[1] + (gap[2] or "+"), text)
        try:
            date = _DATE.fullmatch(text)
            time = self._of_date(*filter(None, date.groups())) if date else datetime.fromisoformat(text)
            return (time - _EPOCH) // _MILLISECOND
        except (ValueError, TypeError):  # the latter for a time without a zone
            raise refusal("club-not-a-date") from None

    def _of_date(self, year: str, month: str = "", day: str = "") -> datetime:
        if not self._is_last:
            return datetime(int(year), int(month or 1), int(day or 1), tzinfo=UTC)
        last_month = int(year), int(month or 12)
        return datetime(*last_month, int(day or monthrange(*last_month)[1]), 23, 59, 59, 999_000, UTC)

"""What the query strings of many routes share."""

from collections.abc import Sequence

from marshmallow import Schema, fields

from cardshed.domain.moves import Json
from cardshed.service.schemas.fields import Code, Number, Seconds

LONGEST_WAIT = 60


def wait_until(what: str) -> Seconds:
    return Seconds(
        0,
        LONGEST_WAIT,
        f"Hold the reply up to this many seconds, until {what}. It comes after 55 at the latest.",
    )


def switch(about: str) -> fields.Boolean:
    """True or false in a query string."""
    return fields.Boolean(pre_load=lambda typed: typed.strip().lower(), metadata={"description": about})


class Nothing(Schema):
    pass


class PageQuery(Schema):
    cursor = Code("^[0-9a-f]{1,40}$", metadata={"description": "A page's `next`."})
    limit = Number(1, 100, "The most items to return.", load_default=20)


def page_from(items: Sequence[object], query: Json) -> Json:
    """For a short list that is at hand as a whole."""
    start = int(query.get("cursor", "0"), 16)
    end = start + query["limit"]
    return {"items": items[start:end], "next": f"{end:x}" if end < len(items) else None}

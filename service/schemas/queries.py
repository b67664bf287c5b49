"""What the query strings of many routes share."""

from marshmallow import Schema

from service.schemas.fields import Code, Number, Seconds

LONGEST_WAIT = 60


def wait_until(what: str) -> Seconds:
    return Seconds(0, LONGEST_WAIT, f"Hold the reply up to this many seconds, until {what}.")


class Nothing(Schema):
    pass


class PageQuery(Schema):
    cursor = Code("^[0-9a-f]{1,40}$", metadata={"description": "A page's `next`."})
    limit = Number(1, 100, "The most items to return.", load_default=20)

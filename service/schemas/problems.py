"""Refusals as RFC 9457 problem details, and the answer that all is well."""

from marshmallow import Schema

from cardshed.service.schemas.shapes import either, list_of, map_of, nested, one_of, ref, text, whole


class Message(Schema):
    id = text("The name of a sentence in the catalogue.")
    params = map_of(either("string", "integer", "Message"))


class Problem(Schema):
    type = text()
    title = text()
    status = whole()
    code = ref("ErrorCode")
    detail = text("A sentence that a player can act on, in the language of `Accept-Language`.")
    message = nested(Message, "`detail` before it is worded.")
    reason = ref("Reason", "With `illegal_move`: the rule that the move breaks.", always=False)
    version = whole("With `stale_version`: the current one.", always=False)
    errors = map_of(list_of(text()), "With `invalid_request`: what is wrong, by field.", always=False)
    event = whole("With `invalid_replay`: the first event that does not hold.", null=True, always=False)
    retry_after = whole("Seconds, as in the `Retry-After` header.", always=False)


class Health(Schema):
    status = one_of(["ok"])

"""Fields that take input as people type it, and nothing that is ambiguous."""

import json
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from domain.cards import Card, parse_card
from domain.moves import Json
from domain.refusals import Invalid, Message, Refused

MOST_CARDS = 104
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_TEXT_DIRECTION = set("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class CardField(fields.Field[Card]):
    def __init__(self, **settings: Any) -> None:
        super().__init__(metadata={"type": "string", "example": "10H"}, **settings)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Card:
        if not isinstance(value, str):
            raise ValidationError('a card is a string, such as "10H"')
        try:
            return parse_card(value)
        except ValueError as error:
            raise ValidationError(str(error)) from None


class Items(fields.List[Any]):
    """A list, read as a tuple. One that is too long is refused before its items are looked at."""

    def __init__(self, item: fields.Field[Any], most: int, **settings: Any) -> None:
        super().__init__(item, metadata={"maxItems": most}, **settings)
        self.most = most

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, list) and len(value) > self.most:
            raise ValidationError(f"at most {self.most} items")
        return tuple(super()._deserialize(value, attr, data, **kwargs))


class Whole(fields.Integer):
    """An integer. JSON does not tell 1 from 1.0, so both pass; 1.5 and "1" do not."""

    def __init__(self, least: int = 0, most: int = 2**31, **settings: Any) -> None:
        super().__init__(strict=True, validate=validate.Range(least, most), **settings)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        whole = int(value) if isinstance(value, float) and value.is_integer() else value
        return super()._deserialize(whole, attr, data, **kwargs)


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("must be true or false")
        return value


class Word(fields.String):
    """One of a few names, in any letter case and with or without accents and spaces."""

    def __init__(self, choices: Iterable[str], **settings: Any) -> None:
        super().__init__(validate=validate.OneOf(list(choices)), **settings)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        return plain_word(super()._deserialize(value, attr, data, **kwargs))


class Text(fields.String):
    """One line of someone's own text, safe to print. It is kept as typed, apart from surrounding spaces."""

    def __init__(self, longest: int, shortest: int = 1, **settings: Any) -> None:
        super().__init__(validate=validate.Length(shortest, longest), **settings)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, attr, data, **kwargs).strip()
        if any(unicodedata.category(char) in _UNPRINTABLE or char in _TEXT_DIRECTION for char in text):
            raise ValidationError("must not hold control characters")
        return text


class Name(Text):
    """Composed, so that a name is the same however its accents were typed."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(longest=40, **settings)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        return unicodedata.normalize("NFC", super()._deserialize(value, attr, data, **kwargs))


def ref(name: str, **settings: Any) -> fields.Raw:
    """A value whose shape depends on the game. The reference describes it under `name`."""
    field = fields.Raw(**settings)
    shapes = [{"$ref": f"#/components/schemas/{name}"}, *([{"type": "null"}] if field.allow_none else [])]
    field.metadata = {"anyOf": shapes}
    return field


def cards(**settings: Any) -> Items:
    return Items(CardField(), MOST_CARDS, **settings)


def salt(**settings: Any) -> Text:
    return Text(longest=64, shortest=0, **settings)


def plain_word(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.lower())
    return "".join(char for char in letters if not char.isspace() and not unicodedata.combining(char))


def read_json(data: bytes) -> Any:
    """Parse UTF-8, -16 or -32, with or without a BOM."""
    try:
        return json.loads(data)
    except RecursionError:
        raise Refused("malformed_request", "the JSON is nested too deeply") from None
    except ValueError as error:
        raise Refused("malformed_request", f"this is not valid JSON: {error}") from None


def load(schema: Schema, data: Any, under: str = "") -> Json:
    """Validate, or refuse with the errors by field."""
    try:
        loaded: Json = schema.load(data)
    except ValidationError as error:
        errors = dict(_by_field(error.messages, under))
        field, messages = next(iter(errors.items()))
        refusal = Invalid(field, messages[0])
        refusal.errors = {field: [Message(text) for text in texts] for field, texts in errors.items()}
        raise refusal from None
    return loaded


def printable(text: str, longest: int = 60) -> str:
    """Quote a stranger's text in a message."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:longest])


def _by_field(messages: Any, path: str) -> Iterator[tuple[str, list[str]]]:
    if not isinstance(messages, Mapping):
        yield path or "body", list(messages)
        return
    for key, inner in messages.items():
        step = "" if key == "_schema" else printable(str(key))
        yield from _by_field(inner, f"{path}.{step}".strip("."))

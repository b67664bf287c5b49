"""Fields that take input as people type it, and nothing that is ambiguous."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

from marshmallow import Schema, ValidationError, fields

from cardshed.domain.cards import Card, parse_card
from cardshed.domain.moves import Json
from cardshed.domain.refusals import Invalid, Message, Parameter, Refused
from cardshed.service.schemas import text

MAX_CARDS = 104
LONGEST_CODE = 64
_BYTES_A_CHARACTER = 16
"""On average. A family emoji takes 25, and a letter can be buried under any number of accents."""
_LONGEST_WORD = 200
_JOINTS = re.compile("[-_\u2010-\u2015]")

_MARSHMALLOW_SAYS = {
    fields.Field.default_error_messages["required"]: "field-missing",
    fields.Field.default_error_messages["null"]: "field-null",
    fields.String.default_error_messages["invalid"]: "field-not-text",
    fields.Integer.default_error_messages["invalid"]: "field-not-whole",
    fields.Number.default_error_messages["invalid"]: "field-not-number",
    fields.Float.default_error_messages["special"]: "field-not-number",
    fields.Boolean.default_error_messages["invalid"]: "field-not-flag",
    fields.List.default_error_messages["invalid"]: "field-not-list",
    fields.Mapping.default_error_messages["invalid"]: "field-not-object",
    Schema().error_messages["type"]: "field-not-object",
    Schema().error_messages["unknown"]: "field-unknown",
}


def refusal(message: str, /, **params: Parameter) -> ValidationError:
    """For a field or a validator to raise."""
    return ValidationError([Message(message, params)])


def _described(settings: Json, **facts: Any) -> Json:
    """A field's settings, with facts for the reference."""
    return settings | {"metadata": facts | settings.get("metadata", {})}


def if_text(change: Callable[[str], str]) -> Callable[[Any], Any]:
    """For a field's `pre_load`. Whatever is not text is left for the field to refuse."""
    return lambda value: change(value) if isinstance(value, str) else value


class CardField(fields.Field[Card]):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**_described(settings, type="string", example="10H"))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Card:
        if not isinstance(value, str):
            raise refusal("field-card-not-text")
        try:
            return parse_card(text.plain_word(value[:_LONGEST_WORD]))
        except ValueError:
            raise refusal("field-not-card", text=text.printable(value, 12)) from None


class Items(fields.List[Any]):
    """A list, read as a tuple. One that is too long is refused before its items are looked at."""

    def __init__(self, item: fields.Field[Any], most: int, **settings: Any) -> None:
        super().__init__(item, **_described(settings, maxItems=most))
        self.most = most

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, list) and len(value) > self.most:
            raise refusal("field-too-many", most=self.most)
        return tuple(super()._deserialize(value, attr, data, **kwargs))


class _Ranged(fields.Number[Any]):
    def __init__(self, least: int = 0, most: int = 2**31, about: str = "", **settings: Any) -> None:
        described = {"description": about} if about else {}
        super().__init__(**_described(settings, minimum=least, maximum=most, **described))
        self.least, self.most = least, most

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        number = super()._deserialize(value, attr, data, **kwargs)
        if not self.least <= number <= self.most:
            raise refusal("field-out-of-range", least=self.least, most=self.most)
        return number


class Number(_Ranged, fields.Integer):
    """An integer in a query string."""


class Seconds(_Ranged, fields.Float):
    pass


class Whole(Number):
    """An integer in a body. JSON does not tell 1 from 1.0, so both pass; 1.5 and "1" do not."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if not (isinstance(value, int) or (isinstance(value, float) and value.is_integer())):
            raise refusal("field-not-whole")
        return super()._deserialize(value, attr, data, **kwargs)


class Time(fields.Field[int]):
    """ISO 8601 with a zone, read as milliseconds since 1970."""

    def __init__(self, about: str, **settings: Any) -> None:
        super().__init__(**_described(settings, type="string", format="date-time", description=about))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        with suppress(AttributeError, OverflowError, ValueError):
            time = datetime.fromisoformat(value.strip().upper())
            if time.tzinfo and time.year > 1970:
                return round(1_000 * time.timestamp())
        raise refusal("field-not-time")


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise refusal("field-not-flag")
        return value


class Choice(fields.Field[Any]):
    """One of a few values. Words may come in any case and form, with spaces or dashes for underscores."""

    def __init__(self, choices: Iterable[Any], **settings: Any) -> None:
        self.choices = list(choices)
        self._by_key = {self._key(choice): choice for choice in self.choices}
        if None in self.choices:
            settings["allow_none"] = True
        super().__init__(**settings)

    def find(self, value: Any) -> Any:
        """The choice that is meant. Raises KeyError."""
        return self._by_key[self._key(value)]

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, str) and value in self.choices:
            return value
        try:
            return self.find(value)
        except KeyError:
            raise refusal("field-not-a-choice", choices=self.listed, count=len(self.choices)) from None

    @property
    def listed(self) -> str:
        return ", ".join(one if isinstance(one, str) else json.dumps(one) for one in self.choices)

    @staticmethod
    def _key(value: Any) -> object:
        if isinstance(value, str):
            return _JOINTS.sub("", text.plain_word(value[:_LONGEST_WORD]))
        return type(value) if isinstance(value, list | dict) else (isinstance(value, bool), value)


class Code(fields.String):
    """An id, an invite or a cursor, as it comes out of a chat message."""

    def __init__(self, pattern: str = "", **settings: Any) -> None:
        super().__init__(
            **_described(settings, **{"pattern": pattern} if pattern else {"maxLength": LONGEST_CODE})
        )
        self.pattern = re.compile(pattern)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        typed = super()._deserialize(value, attr, data, **kwargs)
        code = text.plain_code(typed[:_LONGEST_WORD])
        if len(typed) > _LONGEST_WORD or len(code) > LONGEST_CODE:
            raise refusal("field-too-long", most=LONGEST_CODE)
        if text.has_controls(code) or not self.pattern.match(code):
            raise refusal("field-not-ours")
        return code


class Stored(fields.String):
    """Text from a replay file, byte for byte. Only what could never have been stored is refused."""

    def __init__(self, longest: int, shortest: int = 0, **settings: Any) -> None:
        super().__init__(**_described(settings, minLength=shortest, maxLength=longest))
        self.shortest, self.longest = shortest, longest

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        line = super()._deserialize(value, attr, data, **kwargs)
        if len(line) > self.longest:
            raise refusal("field-too-long", most=self.longest)
        if len(line) < self.shortest:
            raise refusal("field-blank")
        if text.has_controls(line):
            raise refusal("field-control-characters")
        return line


class Name(fields.String):
    """A line for others to read: it shows something, and is the same however it was typed."""

    longest = 40

    def __init__(self, **settings: Any) -> None:
        self.largest = self.longest * _BYTES_A_CHARACTER
        about = (
            f"At most {self.longest} characters as a reader counts them, and {self.largest} bytes of UTF-8."
        )
        super().__init__(**_described(settings, minLength=1, maxLength=self.largest, description=about))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        typed = super()._deserialize(value, attr, data, **kwargs)
        if len(typed) > self.largest:
            raise refusal("field-too-long", most=self.longest)
        line = text.tidy(typed)
        if text.has_controls(line):
            raise refusal("field-control-characters")
        if not text.is_visible(line):
            raise refusal("field-blank")
        if text.length(line) > self.longest:
            raise refusal("field-too-long", most=self.longest)
        if len(line.encode()) > self.largest:
            raise refusal("field-too-large", most=self.largest)
        return line


class ChatLine(Name):
    """Pasted lines are joined into one."""

    longest = 280

    def __init__(self, **settings: Any) -> None:
        super().__init__(pre_load=if_text(lambda lines: " ".join(lines.split())), **settings)


def cards(**settings: Any) -> Items:
    return Items(CardField(), MAX_CARDS, **settings)


def salt(**settings: Any) -> Stored:
    """Kept as it was sent, apart from surrounding spaces. Its sender may look for it later."""
    return Stored(longest=64, pre_load=if_text(str.strip), **settings)


def read_json(data: bytes | str) -> Any:
    """Parse UTF-8, -16 or -32, with or without a BOM."""
    try:
        return json.loads(data)
    except RecursionError:
        raise Refused("malformed_request", "json-too-deep") from None
    except json.JSONDecodeError as error:
        raise Refused("malformed_request", "json-broken", line=error.lineno, column=error.colno) from None
    except UnicodeDecodeError:
        raise Refused("malformed_request", "json-not-text") from None
    except ValueError:
        raise Refused("malformed_request", "json-number-too-long") from None


def load(schema: Schema, data: Any, under: str = "") -> Json:
    """Validate, or refuse with the errors by field."""
    try:
        loaded: Json = schema.load(data)
    except ValidationError as error:
        errors = dict(_by_field(error.messages, under))
        field, (first, *_) = next(iter(errors.items()))
        invalid = Invalid(field, first.id, **first.params)
        invalid.errors = errors
        raise invalid from None
    return loaded


def _by_field(messages: Any, path: str) -> Iterator[tuple[str, list[Message]]]:
    if not isinstance(messages, Mapping):
        yield path or "body", [_as_message(said) for said in messages]
        return
    for key, inner in messages.items():
        step = "" if key == "_schema" else text.printable(str(key))
        yield from _by_field(inner, f"{path}.{step}".strip("."))


def _as_message(said: Message | str) -> Message:
    return said if isinstance(said, Message) else Message(_MARSHMALLOW_SAYS.get(said, "field-invalid"))

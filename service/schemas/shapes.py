"""The words in which replies are described. Only the reference and the tests read these; no request runs them.

A field is always there and never null, unless it says `always=False` or `null=True`.
"""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from marshmallow import Schema, fields

from cardshed.service.schemas.fields import Choice

Field: TypeAlias = fields.Field[Any]
Fields: TypeAlias = Mapping[str, Field]
SHAPES = "#/components/schemas/"


def _settings(about: str, null: bool = False, always: bool = True, **facts: Any) -> dict[str, Any]:
    return {
        "required": always,
        "allow_none": null,
        "metadata": facts | ({"description": about} if about else {}),
    }


def text(about: str = "", **how: bool) -> Field:
    return fields.String(**_settings(about, **how))


def time(about: str = "", **how: bool) -> Field:
    return fields.String(**_settings(about, format="date-time", **how))


def whole(about: str = "", **how: bool) -> Field:
    return fields.Integer(**_settings(about, **how))


def number(about: str = "", **how: bool) -> Field:
    return fields.Float(**_settings(about, **how))


def flag(about: str = "", **how: bool) -> Field:
    return fields.Boolean(**_settings(about, **how))


def one_of(choices: Iterable[Any], about: str = "", **how: bool) -> Field:
    return Choice(choices, **_settings(about, **how))


def list_of(item: Field, about: str = "", **how: bool) -> Field:
    return fields.List(item, **_settings(about, **how))


def card_list(about: str = "", **how: bool) -> Field:
    return list_of(text(), about, **how)


def map_of(value: Field, about: str = "", **how: bool) -> Field:
    return fields.Dict(values=value, **_settings(about, **how))


def any_object(about: str = "", **how: bool) -> Field:
    """JSON that is the client's own."""
    return fields.Dict(**_settings(about, **how))


def nested(schema: type[Schema], about: str = "", **how: bool) -> Field:
    return fields.Nested(schema, **_settings(about, **how))


class Either(fields.Raw):
    """One of some JSON types, such as "string", or of the reference's shapes, such as "Move"."""

    def __init__(self, *kinds: str, **settings: Any) -> None:
        super().__init__(**settings)
        self.kinds = kinds


def either(*kinds: str, about: str = "", **how: bool) -> Field:
    return Either(*kinds, **_settings(about, **how))


def ref(name: str, about: str = "", **how: bool) -> Field:
    """A shape by its name. One that differs by game is narrowed to the `game` beside it, if there is one."""
    return either(name, about=about, **how)


def shape(name: str, parts: Fields) -> type[Schema]:
    return Schema.from_dict(dict(parts), name=name)


def type_name(*words: str) -> str:
    return "".join(word.title().replace("_", "").replace("-", "") for word in words)


def page_of(item: type[Schema] | str) -> type[Schema]:
    name, one = (item, ref(item)) if isinstance(item, str) else (item.__name__, nested(item))
    return shape(f"{name}Page", {"items": list_of(one), "next": text("The next page's `cursor`.", null=True)})

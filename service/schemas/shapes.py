"""The words in which replies are described. Only the reference and the tests read these; no request runs them.

A field is always there and never null, unless it says `always=False` or `null=True`.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeAlias

from marshmallow import Schema, fields

from cardshed.service.schemas.fields import Choice

Field: TypeAlias = fields.Field[Any]
Fields: TypeAlias = Mapping[str, Field]
SHAPES = "#/components/schemas/"


def _field(
    kind: Callable[..., Field], about: str = "", *, null: bool = False, always: bool = True, **facts: Any
) -> Field:
    return kind(required=always, allow_none=null, metadata=facts | ({"description": about} if about else {}))


text = partial(_field, fields.String)
time = partial(_field, fields.String, format="date-time")
whole = partial(_field, fields.Integer)
number = partial(_field, fields.Float)
flag = partial(_field, fields.Boolean)
any_object = partial(_field, fields.Dict)
"""JSON that is the client's own."""


def one_of(choices: Iterable[Any], about: str = "", **how: bool) -> Field:
    return _field(partial(Choice, choices), about, **how)


def list_of(item: Field, about: str = "", **how: bool) -> Field:
    return _field(partial(fields.List, item), about, **how)


def card_list(about: str = "", **how: bool) -> Field:
    return list_of(text(), about, **how)


def map_of(value: Field, about: str = "", **how: bool) -> Field:
    return _field(partial(fields.Dict, values=value), about, **how)


def nested(schema: type[Schema], about: str = "", **how: bool) -> Field:
    return _field(partial(fields.Nested, schema), about, **how)


class Either(fields.Raw):
    """One of some JSON types, such as "string", or of the reference's shapes, such as "Move"."""

    def __init__(self, *kinds: str, **settings: Any) -> None:
        super().__init__(**settings)
        self.kinds = kinds


def either(*kinds: str, about: str = "", **how: bool) -> Field:
    return _field(partial(Either, *kinds), about, **how)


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

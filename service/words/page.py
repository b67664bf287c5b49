"""The part of the catalogue that the browser page needs. Refusals reach it worded, so they are left out."""

import re
from collections.abc import Container
from functools import cache

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Visitor

from cardshed.service.words import ENGLISH, sources

_SHOWN = re.compile("-(event|option|style|payment|phrase)-|^(level|called)-")
# Nothing up to the first card needs these files.
_LATER = {f"page-{screen}" for screen in ("account", "club", "lobby", "set-up", "study", "tournament")}


class _References(Visitor):
    def __init__(self) -> None:
        self.ids: list[str] = []

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.ids.append(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.ids.append(f"-{node.id.name}")


@cache
def words_for_page(language: str, later: bool = False) -> str:
    """The words that the page begins with, or those that it fetches later."""
    first = _entries(language, without=_LATER)
    rest = {id: entry for id, entry in _entries(language).items() if id not in first} if later else first
    return serialize(ast.Resource(list(rest.values())))


def _entries(language: str, without: Container[str] = ()) -> dict[str, ast.Message | ast.Term]:
    entries: dict[str, ast.Message | ast.Term] = {}
    wanted = _References()
    # The first sentence under an id counts, so English fills what a game from outside lacks.
    for file in dict.fromkeys([*sources(language), *sources(ENGLISH)]):
        for entry in parse(file.read_text("utf-8"), with_spans=False).body:
            if isinstance(entry, ast.Message | ast.Term):
                id, entry.comment = "-" * isinstance(entry, ast.Term) + entry.id.name, None
                entries.setdefault(id, entry)
                if (file.stem.startswith("page") and file.stem not in without) or (
                    _SHOWN.search(id) and not file.stem.startswith("terminal")
                ):
                    wanted.ids.append(id)
    kept = {}
    while wanted.ids:
        if (id := wanted.ids.pop()) not in kept:
            kept[id] = entries[id]
            wanted.visit(kept[id])
    return {id: entry for id, entry in entries.items() if id in kept}

"""The part of the catalogue that the browser page needs. Refusals reach it worded, so they are left out."""

import re
from collections.abc import Container, Mapping
from functools import cache

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Visitor

from cardshed.service.words import ENGLISH, sources

_SHOWN = re.compile("-(event|option|style|payment|phrase)-|^(level|called)-")
# Nothing up to the first card needs these files.
_LATER = {
    f"page-{screen}" for screen in ("account", "club", "lobby", "rules", "set-up", "study", "tournament")
}


class _References(Visitor):
    def __init__(self) -> None:
        self.ids: list[str] = []

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.ids.append(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.ids.append(f"-{node.id.name}")


def words_for_page(language: str, later: bool = False) -> str:
    """The words that the page begins with, or those that it fetches later."""
    return _both_parts(language)[later]


@cache
def _both_parts(language: str) -> tuple[str, str]:
    entries: dict[str, ast.Message | ast.Term] = {}
    early: list[str] = []
    late: list[str] = []
    # The first sentence under an id counts, so English fills what a game from outside lacks.
    for file in dict.fromkeys([*sources(language), *sources(ENGLISH)]):
        for entry in parse(file.read_text("utf-8"), with_spans=False).body:
            if isinstance(entry, ast.Message | ast.Term):
                id, entry.comment = "-" * isinstance(entry, ast.Term) + entry.id.name, None
                entries.setdefault(id, entry)
                if _SHOWN.search(id) and not file.stem.startswith("terminal"):
                    early.append(id)
                elif file.stem.startswith("page"):
                    (late if file.stem in _LATER else early).append(id)

    def written(ids: Container[str]) -> str:
        return serialize(ast.Resource([entry for id, entry in entries.items() if id in ids]))

    first = _with_quoted(early, entries)
    return written(first), written(_with_quoted(late, entries) - first)


def _with_quoted(ids: list[str], entries: Mapping[str, ast.Message | ast.Term]) -> set[str]:
    wanted, kept = _References(), set()
    wanted.ids += ids
    while wanted.ids:
        if (id := wanted.ids.pop()) not in kept:
            kept.add(id)
            wanted.visit(entries[id])
    return kept

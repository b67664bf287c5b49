"""The built-in catalogue as it is written, without English to fill its gaps."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from cardshed.service import words

FOLDER = Path(words.__file__).parent
TRANSLATIONS = [language for language in words.LANGUAGES if language != words.ENGLISH]


class Parts(Visitor):
    """What a message is made of, and which file holds it."""

    def __init__(self, file, message):
        self.file = file
        self.parameters, self.references, self.cases = set(), set(), defaultdict(set)
        self.text = ""
        self.visit(message)

    def visit_VariableReference(self, node):
        self.parameters.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)

    def visit_TextElement(self, node):
        self.text += f"{node.value}\n"

    def visit_SelectExpression(self, node):
        for key in (variant.key for variant in node.variants):
            self.cases[node.selector.id.name].add(key.name if isinstance(key, ast.Identifier) else key.value)
        self.generic_visit(node)


@cache
def entries(language):
    return [
        (file.name, entry)
        for file in sorted((FOLDER / language).glob("*.ftl"))
        for entry in parse(file.read_text("utf-8"), with_spans=False).body
    ]


@cache
def messages(language):
    return {
        entry.id.name: Parts(file, entry)
        for file, entry in entries(language)
        if isinstance(entry, ast.Message)
    }

"""The catalogues as Fluent's parser reads them."""

from functools import cache

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from tui.text.catalogue import LOCALES


@cache
def entries(language):
    """Each entry with its file, comments aside."""
    parser = FluentParser(with_spans=False)
    return [
        (file, entry)
        for file in sorted((LOCALES / language).glob("*.ftl"))
        for entry in parser.parse(file.read_text(encoding="utf-8")).body
        if not isinstance(entry, ast.BaseComment)
    ]


class Contents(Visitor):
    """A message's own text, in every variant or in those of one medium, and what it selects on and inserts."""

    def __init__(self, message, medium=None):
        self.text, self.variables, self.keys, self._medium = "", set(), {}, medium
        self.numbers = set()
        self.visit(message)

    def visit_TextElement(self, node):  # noqa: N802
        self.text += node.value + "\n"

    visit_StringLiteral = visit_TextElement  # noqa: N815

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_FunctionReference(self, node):  # noqa: N802
        if node.id.name == "NUMBER":
            self.numbers.add(node.arguments.positional[0].id.name)
        self.generic_visit(node)

    def visit_SelectExpression(self, node):  # noqa: N802
        self.visit(node.selector)
        name = node.selector.id.name
        for variant in node.variants:
            key = variant.key.name if isinstance(variant.key, ast.Identifier) else int(variant.key.value)
            self.keys.setdefault(name, []).append(key)
            if name != "medium" or self._medium in (None, key):
                self.visit(variant.value)


def messages(language, topic="", medium=None):
    """The text of each message of a topic, by key."""
    return {
        entry.id.name: Contents(entry, medium).text
        for _, entry in entries(language)
        if topic in ("", entry.id.name.partition("-")[0])
    }

"""Finds words that would never reach a catalogue, and so would show in English on a German page."""

import ast
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

from django.template.base import Lexer, TokenType

from checks.translations import KEYWORDS, ROOT, source_files

WORD = re.compile(r"[^\W\d_]{2,}")
SAME_IN_BOTH = {
    *("API", "CSV", "Deutsch", "English", "Hauptschlag"),
    *("Belle", "Bisi", "Deuten", "Gespannt", "gespannt", "Maschine", "Max", "Schlag"),
}
SPOKEN_ATTRIBUTES = {"alt", "aria-label", "placeholder", "title"}
# What is translated already, or is not read as words: comments, class names and commands.
EXEMPT = re.compile(
    r"{% (blocktranslate|comment)\b.*?{% end\1 %}"
    r"|{% block \w*(class|width) %}.*?{% endblock\b.*?%}"
    r"|<code>.*?</code>",
    re.DOTALL,
)


def faults(root: Path = ROOT) -> Iterator[str]:
    for file in source_files({".html", ".py"}, root):
        if file.stem.endswith("_attributes"):  # It is included inside a tag.
            continue
        find = _bare_text if file.suffix == ".html" else _calls_in_f_strings
        for found in find(file.read_text("utf-8")):
            yield f"{file.relative_to(root).as_posix()}: {found}"


def _calls_in_f_strings(source: str) -> Iterator[str]:
    """Before Python 3.12, Babel does not look inside an f-string."""
    for string in ast.walk(ast.parse(source)):
        for node in ast.walk(string) if isinstance(string, ast.JoinedStr) else ():
            if isinstance(node, ast.Call) and ast.unparse(node.func) in KEYWORDS:
                yield f"inside an f-string: {ast.unparse(node)}"


def _bare_text(template: str) -> Iterator[str]:
    page = _Page()
    for token in Lexer(EXEMPT.sub(" ", template)).tokenize():
        page.feed(token.contents if token.token_type is TokenType.TEXT else " ")
    page.close()
    for text in page.texts:
        if set(WORD.findall(text)) - SAME_IN_BOTH:
            yield f"not marked: {' '.join(text.split())!r}"


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []

    def handle_starttag(self, _tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.texts += [value for name, value in attrs if value and name in SPOKEN_ATTRIBUTES]

    def handle_data(self, data: str) -> None:
        self.texts.append(data)

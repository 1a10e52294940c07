"""Turns a page's Markdown into chapters of HTML.

The files link to each other and to their pictures by relative paths, so that they read well in the
repository too. Here those become the site's addresses.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

FOLDER = Path(__file__).parent
# By the first word of a picture's name. With its size known, a picture that arrives late does not
# push away the chapter that a link has led to.
PICTURE_SIZES = {"laptop": (1400, 1150), "phone": (720, 1360)}
HEADING = re.compile(r'(?P<title>.+) <a id="(?P<anchor>[a-z-]+)"></a>')

MARKDOWN = MarkdownIt("commonmark", {"html": False})


class Chapter(NamedTuple):
    anchor: str
    title: str
    # Its subheadings, each as an anchor and a title.
    topics: Sequence[tuple[str, str]]
    html: SafeString


class Text(NamedTuple):
    title: str
    opening: SafeString
    chapters: Sequence[Chapter]


@cache
def read(page: str, language: str) -> Text:
    tokens = MARKDOWN.parse((FOLDER / language / f"{page}.md").read_text("utf-8"))
    for token in tokens:
        for child in token.children or ():
            _point_at_the_site(child)
    starts = [at for at, token in enumerate(tokens) if (token.tag, token.nesting) == ("h2", 1)]
    opening, *chapters = (tokens[start:end] for start, end in pairwise([0, *starts, len(tokens)]))
    return Text(opening[1].content, _body(opening), [_chapter(each) for each in chapters])


def _chapter(tokens: Sequence[Token]) -> Chapter:
    heading = HEADING.fullmatch(tokens[1].content)
    if not heading:
        raise ValueError(f'End the heading “{tokens[1].content}” with <a id="its-anchor"></a>.')
    topics: list[tuple[str, str]] = []
    for token, following in pairwise(tokens):
        if (token.tag, token.nesting) == ("h3", 1):
            token.attrs["id"] = anchor = f"{heading['anchor']}-{len(topics) + 1}"
            topics.append((anchor, following.content))
    return Chapter(heading["anchor"], heading["title"], topics, _body(tokens))


def _body(tokens: Sequence[Token]) -> SafeString:
    _open, _heading, _close, *body = tokens
    return SafeString(MARKDOWN.renderer.render(body, MARKDOWN.options, {}))


def _point_at_the_site(token: Token) -> None:
    if token.type == "image":
        name = PurePosixPath(str(token.attrs["src"])).name
        kind = name.partition("-")[0]
        width, height = PICTURE_SIZES[kind]
        token.attrs |= {"src": static(f"guide/{name}"), "class": kind, "loading": "lazy"}
        token.attrs |= {"width": width, "height": height}
    elif token.type == "link_open":
        path, mark, anchor = str(token.attrs["href"]).partition("#")
        if path:
            token.attrs["href"] = reverse(f"guide:{PurePosixPath(path).stem}") + mark + anchor

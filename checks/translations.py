"""Brings the German catalogues in step with the source: `python -m checks.translations`.

Unlike `makemessages` it needs no GNU gettext, so the tests can do the same on any machine.
"""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("hauptschlag", "play", "templates", "tournament")
SUFFIXES = {"django": {".py", ".html", ".txt"}, "djangojs": {".js"}}
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop"]),
    **dict.fromkeys(["ngettext", "ngettext_lazy"], (1, 2)),
    **dict.fromkeys(["pgettext", "pgettext_lazy"], ((1, "c"), 2)),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], ((1, "c"), 2, 3)),
}
PLACEHOLDER = re.compile(r"%\(\w+\)[-+.\d]*[a-z]|%%|%[sd]?|\{\w*\}")
HEADER = rb"""# German, as players speak it.
msgid ""
msgstr ""
"Language: de\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

"""


def source_files(suffixes: set[str], root: Path) -> list[Path]:
    files = (file for folder in SOURCES for file in (root / folder).rglob("*"))
    return sorted(file for file in files if file.suffix in suffixes)


def catalogue(domain: str, root: Path = ROOT) -> Catalog:
    """Every message in the source, with the German that the catalogue has for it."""
    path = _path(domain, root)
    stored = read_po(io.BytesIO(path.read_bytes() if path.exists() else HEADER))
    current = Catalog(locale="de")
    for file in source_files(SUFFIXES[domain], root):
        for _line, source, comments, context in _extract(file):
            old = stored.get(source, context) or Message(source)
            current.add(
                source,
                old.string if old.id == source else "",
                locations=[(file.relative_to(root).as_posix(), 0)],
                flags=old.flags & {"fuzzy"},
                auto_comments=comments,
                context=context,
            )
    return current


def faults(messages: Catalog) -> Iterator[str]:
    for message in messages:
        if message.id and (fault := _fault(message)):
            yield f"{message.locations[0][0]}: {fault}: {message.id!r}"


def update(domain: str, root: Path = ROOT) -> None:
    body = io.BytesIO()
    messages = catalogue(domain, root)
    write_po(body, messages, omit_header=True, width=100, sort_by_file=True, include_lineno=False)
    _path(domain, root).write_bytes(HEADER + body.getvalue())


def _path(domain: str, root: Path) -> Path:
    return root / "hauptschlag" / "locale" / "de" / "LC_MESSAGES" / f"{domain}.po"


def _extract(file: Path) -> Iterator[Any]:
    text = file.read_text("utf-8")
    if file.suffix not in {".py", ".js"}:
        # Django turns a template into something like Python, but for its indentation.
        text = re.sub(r"(?m)^[ \t]+", "", templatize(text, origin=str(file)))
    yield from extract(
        "javascript" if file.suffix == ".js" else "python",
        io.BytesIO(text.encode()),
        KEYWORDS,
        comment_tags=["Translators"],
        options={"jsx": False, "parse_template_string": True},
    )


def _fault(message: Message) -> str | None:
    english, german = _forms(message.id), _forms(message.string)
    if len(german) != len(english) or not all(german):
        return "no German"
    if message.fuzzy:
        return "marked fuzzy"
    wanted = [set(PLACEHOLDER.findall(form)) for form in english]
    found = [set(PLACEHOLDER.findall(form)) for form in german]
    # A singular may spell its number out, or show one that the English spells out.
    singular_fits = found[0] <= wanted[0] | wanted[-1] and len(wanted[0] - found[0]) <= 1
    return None if found[-1] == wanted[-1] and singular_fits else "placeholders differ"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


if __name__ == "__main__":
    for name in SUFFIXES:
        update(name)
        for line in faults(catalogue(name)):
            print(line)

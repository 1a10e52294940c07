"""The guide's files, held to the site that they describe."""

import re
from functools import cache

import pytest
from babel.messages.pofile import read_po
from PIL import Image

from checks.translations import PLACEHOLDER, ROOT
from hauptschlag.guide.pages import PAGES
from hauptschlag.guide.reading import FOLDER, PICTURE_SIZES, read

PICTURES = ROOT / "hauptschlag" / "static" / "guide"
each_page = pytest.mark.parametrize("name", PAGES)


def source(name, language):
    return " ".join((FOLDER / language / f"{name}.md").read_text("utf-8").split())


def labels(name, language):
    return re.findall(r"\*\*(.+?)\*\*", source(name, language))


def targets(name, language):
    return re.findall(r"\]\((.+?)\)", source(name, language))


def shape(text):
    """A message and a label that fills it in with numbers have the same shape."""
    return re.sub(r"\d+(:\d+)?", "#", PLACEHOLDER.sub("#", text))


@cache
def translations():
    pairs = set()
    for path in ROOT.glob("hauptschlag/locale/de/LC_MESSAGES/*.po"):
        with path.open("rb") as file:
            singular = [message for message in read_po(file) if not message.pluralizable]
        pairs |= {(shape(message.id), shape(message.string)) for message in singular}
    return pairs


@each_page
def test_whatever_is_bold_is_on_a_screen_in_those_words_in_both_languages(name):
    pairs = list(zip(labels(name, "en"), labels(name, "de"), strict=True))
    assert len(pairs) > 10
    assert [pair for pair in pairs if tuple(map(shape, pair)) not in translations()] == []


@each_page
def test_both_languages_have_the_same_chapters_links_and_pictures(name):
    german, english = ([each.anchor for each in read(name, lang).chapters] for lang in ("de", "en"))
    assert german == english
    assert len(set(german)) == len(german)
    assert targets(name, "de") == targets(name, "en")


@each_page
def test_links_and_pictures_also_work_in_the_repository(name):
    for target in targets(name, "de"):
        path, _, anchor = target.partition("#")
        file = FOLDER / "de" / (path or f"{name}.md")
        assert file.is_file(), target
        assert not anchor or f'<a id="{anchor}">' in file.read_text("utf-8"), target


def test_pictures_are_all_in_use_of_the_stated_size_and_small():
    pictures = list(PICTURES.glob("*.webp"))
    used = {(FOLDER / "de" / target).resolve() for name in PAGES for target in targets(name, "de")}
    assert set(pictures) == {path for path in used if path.suffix == ".webp"}
    for path in pictures:
        with Image.open(path) as picture:
            assert picture.size == PICTURE_SIZES[path.name.partition("-")[0]]
    assert sum(path.stat().st_size for path in pictures) < 1_000_000

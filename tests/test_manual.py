import doctest
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
DOCS = sorted((ROOT / "docs").glob("*.md"))
GUIDE = sorted(ROOT.glob("hauptschlag/guide/*/*.md"))
# By the wheel's build, and by a reader who follows the examples of extending.
MADE_LATER = re.compile("hauptschlag/templates|ladder|coins")


def html_of(page):
    return MarkdownIt("commonmark").enable("table").render(page.read_text("utf-8"))


def anchors_of(page):
    """Its own, and those that GitHub makes of its headings."""
    html = html_of(page)
    headings = re.findall(r"<h\d>(.*?)</h\d>", html)
    made = (re.sub(r"<.*?>|[^\w -]", "", text).lower().replace(" ", "-") for text in headings)
    return {*made, *re.findall(r'id="(.*?)"', html)}


def leads_somewhere(target, page):
    path, _, anchor = target.partition("#")
    file = page.parent / path if path else page
    return file.exists() and (not anchor or anchor in anchors_of(file))


@pytest.mark.parametrize("page", [README, *DOCS], ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    targets = re.findall(r'(?:href|src)="(?!https?:)(.*?)"', html_of(page))
    assert [target for target in targets if not leads_somewhere(target, page)] == []


def test_the_readmes_table_lists_every_page():
    table = html_of(README).partition("<table>")[2]
    assert {ROOT / target for target in re.findall(r'href="(.*?\.md)"', table)} == {*DOCS, *GUIDE}


def test_every_file_that_the_manual_names_is_there():
    text = "".join(page.read_text("utf-8") for page in DOCS)
    folders = "benchmarks|checks|deploy|hauptschlag|play|rules_engine|templates|tests|tournament"
    paths = re.findall(rf"`((?:{folders})/[a-z0-9_./-]+)`", text)
    assert paths
    missing = [path for path in paths if not (ROOT / path).exists()]
    assert [path for path in missing if not MADE_LATER.search(path)] == []


def test_the_examples_of_records_print_what_they_show():
    result = doctest.testfile(
        str(ROOT / "docs" / "records.md"),
        module_relative=False,
        optionflags=doctest.NORMALIZE_WHITESPACE,
        encoding="utf-8",
    )
    assert result.attempted
    assert not result.failed

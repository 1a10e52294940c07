"""What would break only on Windows, without UTF-8, or without the development tools."""

import ast
import re
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("hauptschlag", "play", "rules_engine", "tournament")
# As in %-d. Windows raises an error for them.
GNU_TIME_FORMAT = re.compile(r"%[-_^][dejmyHIMS]")


@pytest.fixture(scope="module")
def nodes():
    files = [file for package in PACKAGES for file in ROOT.glob(f"{package}/**/*.py")]
    trees = {file.relative_to(ROOT): ast.parse(file.read_bytes()) for file in files}
    return [(file, node) for file, tree in trees.items() for node in ast.walk(tree)]


def goes_by_the_locale(call):
    keywords = {keyword.arg for keyword in call.keywords}
    method = getattr(call.func, "attr", "")
    needed = {"read_text": 1, "write_text": 2}.get(method, 0)
    is_process = method in {"run", "Popen", "check_output"} and "text" in keywords
    return "encoding" not in keywords and (len(call.args) < needed or is_process)


def test_all_text_is_read_and_written_in_a_named_encoding(nodes):
    """Ruff sees it only where it can tell that the object is a path."""
    calls = [(file, node) for file, node in nodes if isinstance(node, ast.Call)]
    assert [f"{file}:{call.lineno}" for file, call in calls if goes_by_the_locale(call)] == []


def test_no_time_is_formatted_in_a_way_that_windows_lacks(nodes):
    texts = [node.value for _file, node in nodes if isinstance(node, ast.Constant)]
    assert [text for text in texts if GNU_TIME_FORMAT.search(str(text))] == []


def test_every_library_that_the_site_imports_is_installed_with_it(nodes):
    modules = {
        node.module for _, node in nodes if isinstance(node, ast.ImportFrom) and not node.level
    }
    modules |= {
        name.name for _, node in nodes if isinstance(node, ast.Import) for name in node.names
    }
    libraries = {module.partition(".")[0] for module in modules}
    libraries -= {*sys.stdlib_module_names, *PACKAGES, "_typeshed"}
    pinned = set(re.findall(r"^([\w-]+)==", (ROOT / "requirements.txt").read_text("utf-8"), re.M))
    owners = packages_distributions()
    assert [
        name for name in libraries if pinned.isdisjoint(map(canonicalize_name, owners[name]))
    ] == []

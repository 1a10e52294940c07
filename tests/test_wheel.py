import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("hauptschlag", "play", "rules_engine", "tournament")
fetch = build_opener(ProxyHandler({})).open


def python(*arguments):
    subprocess.run([sys.executable, "-m", *map(str, arguments)], cwd=ROOT, check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    python("hatchling", "build", "--target", "wheel", "--directory", folder)
    return next(folder.glob("*.whl"))


def test_wheel_holds_every_template_static_file_word_list_and_translation(wheel):
    def files(pattern):
        return {path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern) if path.is_file()}

    expected = {f"hauptschlag/{name}" for name in files("templates/**/*.html")}
    expected |= {name for package in PACKAGES for name in files(f"{package}/static/**/[!.]*")}
    expected |= files("tournament/words/lists/**/*.txt") | files("tournament/prints/layouts/*.typ")
    expected |= {name.removesuffix("po") + "mo" for name in files("hauptschlag/locale/**/*.po")}
    with ZipFile(wheel) as archive:
        assert expected - set(archive.namelist()) == set()


@pytest.mark.only_on("sqlite")
def test_installed_wheel_serves_a_styled_german_page_away_from_the_clone(wheel, new_site, tmp_path):
    python("pip", "install", "--quiet", "--no-index", "--no-deps", "--target", tmp_path, wheel)
    new_site.env["PYTHONPATH"] = str(tmp_path)
    folder = new_site.shell(
        "from django.conf import settings; print(*settings.TEMPLATES[0]['DIRS'])"
    )
    assert Path(folder) == tmp_path.resolve() / "hauptschlag" / "templates"

    page = fetch(new_site.start().setup_url).read().decode()
    assert "Leg dein Konto an" in page
    stylesheet = re.search(r'/static/[^"]+\.css', page)[0]
    assert fetch(new_site.url + stylesheet).headers.get_content_type() == "text/css"

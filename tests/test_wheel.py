import json
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

import pytest
from django.urls import reverse
from openpyxl import Workbook

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("hauptschlag", "play", "rules_engine", "tournament")
fetch = build_opener(ProxyHandler({})).open
LOG_IN = """
    from django.test import Client

    client = Client()
    client.force_login(Account.objects.create_superuser("resi"))
    print(client.session.session_key)
"""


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
    expected |= files("hauptschlag/guide/*/*.md")
    expected |= {name.removesuffix("po") + "mo" for name in files("hauptschlag/locale/**/*.po")}
    with ZipFile(wheel) as archive:
        assert expected - set(archive.namelist()) == set()


@pytest.fixture
def installed(wheel, new_site, tmp_path):
    """The wheel's program on a laptop that knows only ASCII, in folders that are anything but."""
    home = tmp_path / "Jürgens Laptop"
    venv.create(home, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    interpreter = shutil.which("python", path=paths["scripts"])
    python("pip", "--python", interpreter, "install", "--quiet", "--no-index", "--no-deps", wheel)
    # It borrows our libraries. Their own .pth files, of which one leads to the clone, go unread.
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"), "utf-8")

    new_site.program = [shutil.which("hauptschlag", path=paths["scripts"])]
    new_site.folder, new_site.data_dir = home, home / "Turniere für alle"
    new_site.env.pop("PYTHONPATH", None)
    new_site.env |= {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "LANGUAGE": "de"}
    new_site.env["HAUPTSCHLAG_DATA_DIR"] = str(new_site.data_dir)
    return new_site


@pytest.mark.only_on("sqlite")
def test_installed_wheel_plays_the_demo_and_runs_an_evening_without_utf_8(installed):
    where = installed.shell("import play; print(ascii(play.__file__))")
    assert re.search(r"rgens Laptop.+site-packages", where)

    demo = json.loads(installed.run("demo", "--teams", "4", "--play", "--json").stdout)
    assert [row["rank"] for row in demo["standings"]] == [1, 2, 3, 4]
    assert all(row["points_for"] for row in demo["standings"])

    workbook, teams = Workbook(), installed.folder / "Anmeldung März.xlsx"
    workbook.active.append(["Jürgen Groß", "Łucja Żak"])
    workbook.save(teams)
    listed = json.loads(installed.run("import_teams", teams, "--dry-run", "--json").stdout)
    assert listed["teams"][0]["players"] == ["Jürgen Groß", "Łucja Żak"]

    session = installed.shell(LOG_IN)
    installed.start()
    page = fetch(f"{installed.url}/t/{demo['slug']}/").read().decode()
    assert "Zum Inhalt" in page
    stylesheet = re.search(r'/static/[^"]+\.css', page)[0]
    assert fetch(installed.url + stylesheet).headers.get_content_type() == "text/css"
    sheet = Request(installed.url + reverse("admin:print", args=[1, "standings"]))
    sheet.add_header("Cookie", f"sessionid={session}")
    assert fetch(sheet).read().startswith(b"%PDF")

    installed.run("backup", "Sicherung für Resi")
    installed.stop()
    installed.run("restore", "Sicherung für Resi")
    assert installed.shell("print(Team.objects.count())") == "4"

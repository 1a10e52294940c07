"""Writes this version's stored formats to a folder of its name: `python -m tests.stored.remake`.

The folders of released versions are frozen. After a release, raise the version before running it.
"""

import gzip
import json
import shutil
import tomllib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from rules_engine.records import replay
from tests.server import Server
from tests.stored import evening
from tests.visitor import Visitor


def remake(folder):
    with TemporaryDirectory() as scratch:
        database = Path(scratch, "site.sqlite3")
        with closing(Server(Path(scratch), database_url=f"sqlite:///{database}")) as site:
            facts = evening.begin(site)
            program = Visitor(site, facts["token"])
            calls = [program.call("GET", f"/matches/{pk}/records") for pk in facts["played_live"]]
            site.stop()
            facts["archive"] = json.loads(evening.in_site(site, "fill()", "archive"))
            facts["side_events"] = json.loads(
                evening.in_site(site, "list_side_events()", "archive")
            )
            site.run("backup", folder / "site.backup")
            for slug in *evening.GAMES, *facts["archive"]:
                site.run("export_tournament", slug, folder / f"{slug}.json")
        # The last process to close the file has moved its write-ahead log into it.
        (folder / "database.sqlite3.gz").write_bytes(gzip.compress(database.read_bytes(), mtime=0))
    records = [record for call in calls for record in call.json()["records"]]
    lines = "".join(json.dumps(record) + "\n" for record in records)
    (folder / "records.jsonl").write_text(lines, "utf-8")
    facts["verdicts"] = [replay(record) for record in records]
    members = [f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in facts.items()]
    (folder / "facts.json").write_text("{\n" + ",\n".join(members) + "\n}\n", "utf-8")


if __name__ == "__main__":
    project = tomllib.loads((evening.CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    folder = Path(__file__).resolve().parent / project["version"]
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    remake(folder)
    print(folder)

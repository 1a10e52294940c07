"""What a site holds, in a form that can be compared."""

import json
import time
from zipfile import ZipFile

from django.apps import apps

from tests.server import PATIENCE


def rows():
    """Of every table. A restore moves the tournaments' versions on, and is logged."""
    found = {
        model._meta.label: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
    }
    for tournament in found["tournament.Tournament"]:
        del tournament["version"]
    entries = found["tournament.HistoryEntry"]
    entries[:] = [entry for entry in entries if entry["action"] != "restored"]
    return found


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*.backup")} | {
        path.name for path in folder.rglob("*unfinished*")
    }


def repacked(file, database=None, **changes):
    """A copy of the backup with a sound zip around other content."""
    other = file.with_name("repacked")
    with ZipFile(file) as source, ZipFile(other, "w") as target:
        manifest = json.loads(source.read("manifest.json"))
        target.writestr("manifest.json", json.dumps(manifest | changes))
        target.writestr("database.sqlite3", database or source.read("database.sqlite3"))
    return other


def eventually(question):
    deadline = time.monotonic() + PATIENCE
    while not (answer := question()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return answer

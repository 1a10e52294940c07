"""Real servers, with data folders of their own."""

from contextlib import closing

import pytest

from tests.hauptschlag.backups.contents import eventually
from tests.server import Server
from tests.stored import evening
from tests.visitor import Visitor


@pytest.fixture
def laptop(tmp_path):
    """On SQLite, whichever database the other sites have."""
    with closing(Server(tmp_path, database_url=f"sqlite:///{tmp_path}/site.sqlite3")) as site:
        yield site


def test_spare_site_takes_the_evening_over_and_hands_it_back(laptop, new_site, tmp_path):
    spare, file = new_site, tmp_path / "stick.backup"
    facts = evening.begin(laptop)
    owner = Visitor(laptop)
    owner.sign_in(**facts["owner"])
    laptop.run("backup", file)
    laptop.stop(kill=True)

    assert "kept" not in spare.run("restore", file).stdout
    evening.in_site(spare, "let_an_hour_pass()")
    facts = evening.go_on(spare.start(), facts)
    eventually(lambda: list(spare.data_dir.glob("backups/round-*-dice-2.backup")))
    owner.server = spare  # Still signed in.
    file.write_bytes(owner.submit("/admin/backups/").content)
    refused = spare.run("restore", file, check=False)
    assert (refused.returncode, "is serving this database" in refused.stderr) == (1, True)
    spare.stop()

    laptop.env["HAUPTSCHLAG_SECRET_KEY"] = "not the backup's"
    report = laptop.run("restore", file).stdout
    assert "is kept in" in report
    assert "sign in again" in report
    evening.go_on(laptop.start(), facts)


@pytest.mark.only_on("sqlite")
def test_damaged_database_is_replaced_and_kept_as_it_was(new_site, tmp_path):
    file, database = tmp_path / "site.backup", new_site.data_dir / "hauptschlag.sqlite3"
    new_site.run("backup", file)
    for offset in (0, 40960):
        with database.open("r+b") as stream:
            stream.seek(offset)
            stream.write(b"Gulasch!" * 2048)
        damaged = database.read_bytes()

        kept = new_site.run("restore", file).stdout.splitlines()[1].rpartition("kept in ")[2]

        assert (new_site.data_dir / kept).read_bytes() == damaged
    assert new_site.run("api_token").stderr == ""

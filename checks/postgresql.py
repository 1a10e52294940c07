"""A PostgreSQL server that lives for one test run."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from glob import glob
from pathlib import Path
from typing import Any

from checks.ports import free_port

USUAL_FOLDERS = (
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "/Applications/Postgres.app/Contents/Versions/*/bin",
    "C:/Program Files/PostgreSQL/*/bin",
)


def find_programs() -> Path | None:
    """The folder that holds `initdb` and `pg_ctl`."""
    usual = [folder for pattern in USUAL_FOLDERS for folder in sorted(glob(pattern), reverse=True)]  # noqa: PTH207
    initdb = shutil.which("initdb") or shutil.which("initdb", path=os.pathsep.join(usual))
    return Path(initdb).resolve().parent if initdb else None


class PostgreSQL:
    def __init__(self, programs: Path, folder: Path) -> None:
        self._programs, self._folder = programs, folder
        password, port = secrets.token_hex(), free_port()
        self.url = f"postgres://hauptschlag:{password}@127.0.0.1:{port}/postgres"
        (folder / "password").write_text(password, "ascii")
        self._user = _unprivileged_owner(folder)
        account = ("--username=hauptschlag", "--pwfile=password", "--auth=scram-sha-256")
        self._call("initdb", *account, "--encoding=UTF8", "--locale=C", "--no-sync")
        with (folder / "data" / "postgresql.conf").open("a", encoding="utf-8") as config:
            config.write(f"listen_addresses = '127.0.0.1'\nport = {port}\n")
            config.write("unix_socket_directories = ''\nfsync = off\nmax_connections = 400\n")

    def start(self) -> None:
        self._call("pg_ctl", "--wait", "--log=log", "start")

    def kill(self) -> None:
        """As a crash would: the next start recovers from the write-ahead log."""
        self._call("pg_ctl", "--wait", "--mode=immediate", "stop", check=False)

    def _call(self, program: str, *arguments: str, check: bool = True) -> None:
        command = [str(self._programs / program), "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, stdout=subprocess.DEVNULL, check=check, **self._user
        )


@contextmanager
def running(programs: Path) -> Iterator[PostgreSQL]:
    with tempfile.TemporaryDirectory(prefix="hauptschlag-postgresql-") as folder:
        server = PostgreSQL(programs, Path(folder))
        try:
            server.start()
            yield server
        finally:
            server.kill()


def _unprivileged_owner(folder: Path) -> dict[str, Any]:
    """PostgreSQL refuses to run as root: give the folder to nobody, and say how to be them."""
    if sys.platform == "win32" or os.geteuid() != 0:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    for path in (folder, *folder.iterdir()):
        os.chown(path, nobody.pw_uid, nobody.pw_gid)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

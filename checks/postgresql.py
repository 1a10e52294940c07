"""A PostgreSQL server that lives for one test run."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from glob import glob
from pathlib import Path
from typing import Any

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


@contextmanager
def running(programs: Path) -> Iterator[str]:
    """Start a server in a temporary folder, and give its URL."""
    with tempfile.TemporaryDirectory(prefix="hauptschlag-postgresql-") as name:
        folder = Path(name)
        password = secrets.token_hex()
        (folder / "password").write_text(password)
        user = _unprivileged_owner(folder)
        port = _free_port()

        def call(program: str, *arguments: str, check: bool = True) -> None:
            command = [str(programs / program), "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=check, **user)

        account = ("--username=hauptschlag", "--pwfile=password", "--auth=scram-sha-256")
        call("initdb", *account, "--encoding=UTF8", "--locale=C", "--no-sync")
        with (folder / "data" / "postgresql.conf").open("a") as config:
            config.write(f"listen_addresses = '127.0.0.1'\nport = {port}\n")
            config.write("unix_socket_directories = ''\nfsync = off\n")
        try:
            call("pg_ctl", "--wait", "--log=log", "start")
            yield f"postgres://hauptschlag:{password}@127.0.0.1:{port}/postgres"
        finally:
            call("pg_ctl", "--wait", "--mode=immediate", "stop", check=False)


def _unprivileged_owner(folder: Path) -> dict[str, Any]:
    """PostgreSQL refuses to run as root: give the folder to nobody, and say how to be them."""
    if sys.platform == "win32" or os.geteuid() != 0:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    for path in (folder, *folder.iterdir()):
        os.chown(path, nobody.pw_uid, nobody.pw_gid)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])

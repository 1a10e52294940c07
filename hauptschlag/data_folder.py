"""The folder that holds the secret key and, by default, the database."""

import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError
from filelock import FileLock

from hauptschlag.language import gettext as _


def create(folder: Path) -> None:
    """Make the folder, for this user's eyes only, and see that it can be written to."""
    with _explained(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()


def lock(folder: Path) -> FileLock:
    """The lock that a process holds while it sets something up in the folder."""
    return FileLock(folder / "setup.lock", mode=0o600)


def secret_key(folder: Path) -> str:
    """The key in the folder, which the first caller makes."""
    create(folder)
    file = folder / "secret_key"
    with _explained(folder), lock(folder):
        file.touch(mode=0o600)
        key = file.read_text("ascii", "replace").strip()
        if not key:
            key = secrets.token_urlsafe(50)
            file.write_text(key + "\n", "ascii")
    return key


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(
            _(
                "Cannot write to the data folder %(folder)s (%(reason)s);"
                " set HAUPTSCHLAG_DATA_DIR to a folder of your own."
            )
            % {"folder": folder, "reason": error.strerror or error}
        ) from error

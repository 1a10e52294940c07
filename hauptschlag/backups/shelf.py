"""The backups that the site keeps in its data folder. A file's name says why it was made."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from filelock import FileLock

from hauptschlag.backups import making
from tournament.privacy.notice import BACKUP_DAYS

# Not .zip, which Safari would unpack.
SUFFIX = ".backup"
OLDEST = timedelta(days=BACKUP_DAYS)


class Occasion(TextChoices):
    ROUND = "round", _("After a round was published")
    UPGRADE = "upgrade", _("Before an upgrade")
    RESTORE = "replaced", _("Before a backup was restored")
    DOWNLOAD = "download", _("For a download")
    RENEWAL = "renewed", _("In place of those that had grown too old")


# Each by itself, so that an evening's rounds cannot push out the others.
KEPT = {
    Occasion.ROUND: 20,
    Occasion.UPGRADE: 5,
    Occasion.RESTORE: 5,
    Occasion.DOWNLOAD: 3,
    Occasion.RENEWAL: 1,
}


@dataclass(frozen=True)
class Backup:
    file: Path
    occasion: Occasion
    made_at: datetime
    size: int

    @property
    def is_too_old(self) -> bool:
        return self.made_at < timezone.now() - OLDEST


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def place(occasion: Occasion, moment: datetime, detail: str = "") -> Path:
    parts = [occasion.value, f"{moment.astimezone(UTC):%Y%m%d-%H%M%S}", detail]
    return folder() / ("-".join(filter(None, parts)) + SUFFIX)


def backups() -> list[Backup]:
    """The latest first."""
    found = []
    for occasion in Occasion:
        for file in folder().glob(f"{occasion.value}-*{SUFFIX}"):
            with suppress(FileNotFoundError):  # Another process is tidying.
                status = file.stat()
                made_at = datetime.fromtimestamp(status.st_mtime, UTC)
                found.append(Backup(file, occasion, made_at, status.st_size))
    return sorted(found, key=lambda backup: (backup.made_at, backup.file), reverse=True)


def add(file: Path) -> None:
    """Make it, unless another process has. Older ones go only once it is there."""
    create()
    with FileLock(folder() / ".lock", mode=0o600):
        if not file.exists():
            making.make(file)
            tidy(sparing=file)


def create() -> None:
    folder().mkdir(mode=0o700, exist_ok=True)


def tidy(*, sparing: Path) -> None:
    """The spared one counts as the latest, even if the clock has been set back."""
    files = sorted(backups(), key=lambda backup: backup.file != sparing)
    for occasion, most in KEPT.items():
        for backup in [each for each in files if each.occasion is occasion][most:]:
            with suppress(OSError):  # Windows keeps a file that someone is reading.
                backup.file.unlink()


def expire() -> None:
    """Those that are too old go, but only while one is there that is not."""
    files = backups()
    old = [backup for backup in files if backup.is_too_old]
    if len(old) < len(files):
        for backup in old:
            with suppress(OSError):
                backup.file.unlink()

"""The language of the terminal, which must work before Django's settings do."""

import gettext as catalogues
import locale
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

LOCALE_DIR = Path(__file__).resolve().parent / "locale"


@cache
def system_language() -> str:
    """German where the system speaks German, else English."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            break
    else:
        name = _desktop_locale()
    return "de" if name.lower().startswith("de") else "en"


def gettext(message: str) -> str:
    """Translate a message for the terminal."""
    catalogue = catalogues.translation("django", LOCALE_DIR, [system_language()], fallback=True)
    return catalogue.gettext(message)


def gettext_noop(message: str) -> str:
    """Mark a message for the catalogue. Django's function of this name would load the settings."""
    return message


def _desktop_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        asked = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(asked, capture_output=True, encoding="utf-8", check=False).stdout
    return ""

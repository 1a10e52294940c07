"""Has argparse speak the terminal's language. Python ships no translation of it."""

import gettext
import os

from hauptschlag.language import LOCALE_DIR, gettext_noop, system_language

# Spelled as in argparse, and listed only so that they get into the catalogue.
WORDS = (
    gettext_noop("usage: "),
    gettext_noop("positional arguments"),
    gettext_noop("options"),
    gettext_noop("show this help message and exit"),
    gettext_noop("argument %(argument_name)s: %(message)s"),
    gettext_noop("expected one argument"),
    gettext_noop("ignored explicit argument %r"),
    gettext_noop("not allowed with argument %s"),
    gettext_noop("one of the arguments %s is required"),
    gettext_noop("the following arguments are required: %s"),
    gettext_noop("unrecognized arguments: %s"),
)


def translate() -> None:
    """argparse asks Python's default catalogue, and that goes by `LANGUAGE` on every system."""
    os.environ["LANGUAGE"] = system_language()
    gettext.bindtextdomain("django", LOCALE_DIR)
    gettext.textdomain("django")

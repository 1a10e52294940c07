"""The `hauptschlag` program: whatever goes wrong in any command ends here, as one sentence."""

import io
import os
import sys

from hauptschlag.language import gettext as _

INTERRUPTED = 130


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "hauptschlag.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name must not end a command because the console lacks one of its letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(_run(sys.argv[1:]))
    except KeyboardInterrupt:
        print(_("Interrupted."), file=sys.stderr)
        sys.exit(INTERRUPTED)


def _run(arguments: list[str]) -> int:
    # These take long enough to import for a Ctrl-C to fall in between.
    from django.core.management import CommandError
    from django.db import Error as DatabaseError

    from hauptschlag import database, dispatch

    try:
        dispatch.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has left, as `head` does; Python would flush again on exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        if "--traceback" in arguments:
            raise
        if isinstance(error, CommandError):
            print(error, file=sys.stderr)
            return error.returncode
        explain = database.explain if isinstance(error, DatabaseError) else _explain_fault
        print(explain(error), file=sys.stderr)
        return 1
    return 0


def _explain_fault(error: Exception) -> str:
    return _("Something unforeseen went wrong (%(reason)s); add --traceback to see where.") % {
        "reason": " ".join(f"{type(error).__name__}: {error}".split())
    }

"""Tells a full disk from other failures, in whichever way the system or a database reports it."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from tournament.refusals import Refusal

SYSTEM_CODES = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
# SQLite calls only ENOSPC "full". A quota, or no room for its shared memory, is an I/O error.
SQLITE_CODES = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE}
POSTGRESQL_CODE = "53100"


class DiskFull(Refusal):
    """It can be done once someone has made room."""

    def __init__(self) -> None:
        message = _(
            "That was not saved: the disk of the computer that runs the site is full."
            " Once the organizer has made room on it, try again."
        )
        super().__init__("disk_full", message)


def is_full(error: BaseException | None) -> bool:
    """It looks down the chain, as Django wraps a driver's error and a rollback may fail too."""
    return error is not None and (
        isinstance(error, DiskFull)
        or (isinstance(error, OSError) and error.errno in SYSTEM_CODES)
        or getattr(error, "sqlite_errorcode", None) in SQLITE_CODES
        or getattr(error, "sqlstate", None) == POSTGRESQL_CODE
        or is_full(error.__cause__ or error.__context__)
    )


@contextmanager
def as_refusal() -> Iterator[None]:
    """Within a transaction the error is left to end it: SQLite may have rolled all of it back."""
    try:
        yield
    except Exception as error:
        if is_full(error) and not connection.in_atomic_block:
            raise DiskFull from error
        raise


class FullDiskMiddleware(MiddlewareMixin):
    """For what no form or button has caught, such as signing in."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not is_full(error):
            return None
        # Without the request, whose session may need the database.
        page = render_to_string("507.html", {"refusal": DiskFull()})
        return HttpResponse(page, status=HTTPStatus.INSUFFICIENT_STORAGE)

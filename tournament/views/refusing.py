"""Two ways for a page to show that an operation said no."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.forms import BaseForm, ValidationError
from django.http import HttpRequest

from tournament import full_disk
from tournament.refusals import Refusal


@contextmanager
def refusal_as_message(request: HttpRequest) -> Iterator[None]:
    """For a button: the reason appears on the next page."""
    try:
        with full_disk.as_refusal():
            yield
    except Refusal as refusal:
        messages.error(request, refusal.message)


@contextmanager
def refusal_on_form(form: BaseForm) -> Iterator[None]:
    """For a form: it is shown again, with the reason and with all that was typed."""
    try:
        with full_disk.as_refusal():
            yield
    except Refusal as refusal:
        form.add_error(None, ValidationError(refusal.message, code=refusal.code))

from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone

from tournament.refusals import BadValue
from tournament.time_zones import instant, wall_clock


class LocalTimeField(forms.DateTimeField):
    """A date and a time in the tournament's zone, which says so if the clocks skip or repeat it."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")
    # What is stored. A shift can lead into the doubled hour, and that may be sent back unchanged.
    known: datetime | None = None

    def to_python(self, value: Any) -> datetime | None:
        with timezone.override("UTC"):
            typed = super().to_python(value)
        if typed is None:
            return None
        local, zone = typed.replace(tzinfo=None), timezone.get_current_timezone()
        if self.known and wall_clock(self.known, zone) == local:
            return self.known
        try:
            return instant(local, zone)
        except BadValue as refusal:
            raise forms.ValidationError(refusal.message, code=refusal.code) from None

from typing import NamedTuple

from django.utils.translation import gettext as _


class HouseRule(NamedTuple):
    name: str
    setting: str
    is_usual: bool


def yes_or_no(flag: bool) -> str:
    return _("yes") if flag else _("no")

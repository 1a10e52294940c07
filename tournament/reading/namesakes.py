"""Tells tournaments of one name apart."""

from collections import Counter
from collections.abc import Collection

from django.utils.formats import date_format

from tournament.models import Tournament


def look_alikes(tournaments: Collection[Tournament]) -> set[Tournament]:
    """Those that share both name and date with another."""
    count = Counter((each.name.casefold(), each.date) for each in tournaments)
    return {each for each in tournaments if count[each.name.casefold(), each.date] > 1}


def distinct_labels(tournaments: Collection[Tournament]) -> dict[Tournament, str]:
    """Name and date, and the short name where those are not enough."""
    alike = look_alikes(tournaments)

    def label(each: Tournament) -> str:
        date = date_format(each.date, "SHORT_DATE_FORMAT") if each.date else ""
        particulars = ", ".join(filter(None, [date, each.slug if each in alike else ""]))
        return f"{each.name} ({particulars})" if particulars else each.name

    return {each: label(each) for each in tournaments}

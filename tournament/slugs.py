"""A tournament's short name, which stands in its addresses."""

from django.core.validators import slug_re
from django.utils.text import slugify

from tournament.models import Tournament

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def typed_slug(text: str) -> str:
    """stefani-2, for "Stefani 2". What is one already stays, and so does what cannot become one."""
    return text if slug_re.match(text) else _slugified(text) or text


def free_slug(name: str) -> str:
    stem = _slugified(name)[:50] or "turnier"
    taken = set(Tournament.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    candidates = [stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2))]
    return next(slug for slug in candidates if slug not in taken)


def _slugified(text: str) -> str:
    return slugify(text.lower().translate(_UMLAUTS))

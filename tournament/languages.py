from django.conf import settings
from django.utils.translation import get_language


def active_language() -> str:
    return get_language() or settings.LANGUAGE_CODE

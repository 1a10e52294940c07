from django import template
from django.http import HttpRequest

from tournament.models import PrivacySettings
from tournament.privacy.notice import BACKUP_DAYS, is_on_the_internet
from tournament.views.links import site_url

register = template.Library()


@register.simple_tag
def contact_days() -> int:
    return PrivacySettings.current().contact_days


@register.simple_tag
def backup_days() -> int:
    return BACKUP_DAYS


@register.filter
def lacks_notices(request: HttpRequest) -> bool:
    """Only where strangers can come by: a laptop in a pub is left in peace."""
    return is_on_the_internet(site_url(request)) and not PrivacySettings.current().is_filled_in

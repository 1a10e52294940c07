from django import template

from hauptschlag.backups import making, shelf
from hauptschlag.backups.automatic import archivist

register = template.Library()


@register.simple_tag
def backup_failure() -> str:
    """Why the latest round has no backup, or "" if all is well."""
    failure = archivist.failure
    return making.explain(failure, shelf.folder()) if failure else ""

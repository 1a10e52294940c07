"""What other pages show of sign-up."""

from django import template

from tournament.models import Link, SignUp

register = template.Library()


@register.filter
def has_signed_up(link: Link) -> bool:
    return SignUp.objects.of_link(link).exists()

from django import template

from hauptschlag.program import PROGRAM

register = template.Library()


@register.simple_tag
def program() -> str:
    return PROGRAM

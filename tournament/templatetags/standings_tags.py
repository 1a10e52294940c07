from django import template

from tournament.reading import stage_names

register = template.Library()

register.filter(stage_names.stage_name)
register.filter(stage_names.part_name)

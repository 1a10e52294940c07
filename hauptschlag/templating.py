"""Django's templates, rendered without CPython's churn of memory for call frames.

CPython keeps frames in blocks of 16 KiB, and maps and unmaps one whenever a call crosses their
border. Nested templates call deeply, and a loop that happens to lie on a border does that
thousands of times: a third of a long page's time. One large frame brings a block with room for all.
CPython tracks this as gh-142183.
"""

from typing import Any

from django.http import HttpRequest
from django.template.backends import django
from django.utils.safestring import SafeString

# In words. Blocks grow by doubling, so as many again are left over. Only touched pages take memory.
LARGE_FRAME = 2**14


class Template(django.Template):
    def render(self, context: Any = None, request: HttpRequest | None = None) -> SafeString:
        return super().render(context, request)

    render.__code__ = render.__code__.replace(co_stacksize=LARGE_FRAME)


class DjangoTemplates(django.DjangoTemplates):
    def get_template(self, template_name: str) -> Template:
        return Template(super().get_template(template_name).template, self)

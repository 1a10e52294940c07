"""The part of the Content Security Policy that depends on the request."""

from csp.middleware import CSPMiddleware, PolicyParts
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase


class SameHostSocketsCSPMiddleware(CSPMiddleware):
    """Names the host's own WebSockets, which Safari 15 does not count as 'self'."""

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        try:
            host = request.get_host()
        except DisallowedHost:
            return parts
        is_ipv6 = host.startswith("[")  # A policy has no way to spell such an address.
        if not report_only and not is_ipv6:
            parts.update = {
                "connect-src": [f"ws://{host}", f"wss://{host}"],
                **(parts.update or {}),
            }
        return parts

"""The site as an ASGI application: Django's pages, and the live tables' sockets."""

import os
from typing import Any, cast

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

from hauptschlag.server.proxy import BehindProxy
from hauptschlag.server.turnstile import Turnstile

# `play/table/dialer.js` knows it.
PROBE_PATH = "/probe"

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hauptschlag.settings")
pages = BehindProxy(Turnstile(get_asgi_application()))

from play.sockets.routing import websocket_urlpatterns  # noqa: E402 (needs the apps to be loaded)


class NoSuchSocket(AsyncWebsocketConsumer):
    """Turns an unknown path away, where the router alone would raise."""

    async def connect(self) -> None:
        await self.close()


async def probe_or_page(scope: Any, receive: Any, send: Any) -> None:
    """After a restart every phone asks at once whether the site is back, so Django is left out."""
    if scope["path"] == PROBE_PATH:
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})
    else:
        await pages(scope, receive, send)


# Django's type stubs know of no routes to consumers.
anything_else: Any = re_path("", cast(Any, NoSuchSocket.as_asgi()))
sockets = URLRouter([*websocket_urlpatterns, anything_else])
application = ProtocolTypeRouter({"http": probe_or_page, "websocket": sockets})

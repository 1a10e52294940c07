from typing import Any

from django.urls import path

from play.host import Host
from play.sockets import admission
from play.sockets.consumers import ChangesConsumer, PhoneConsumer, TableConsumer
from play.sockets.phones import Phones


def routes(host: Host) -> list[Any]:
    # Django's type stubs know of no routes to consumers.
    table: Any = TableConsumer.as_asgi(host=host, admit=admission.admit)
    watch: Any = TableConsumer.as_asgi(host=host, admit=admission.admit_watcher)
    friendly: Any = TableConsumer.as_asgi(host=host, admit=admission.admit_guest)
    changes: Any = ChangesConsumer.as_asgi(host=host)
    phone: Any = PhoneConsumer.as_asgi(host=host, phones=Phones(host))
    return [
        path("p/<int:link_id>/socket", phone),
        path("p/<int:link_id>/matches/<int:match_id>/socket", table),
        path("friendly/<int:friendly_id>/socket", friendly),
        path("ws/changes/<int:tournament_id>", changes),
        path("ws/watch/<int:match_id>", watch),
        path("ws/<str:secret>/<int:match_id>", table),
    ]


websocket_urlpatterns = routes(Host())

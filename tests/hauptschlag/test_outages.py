"""Where the site relies on how psycopg and channels-redis treat a server that has failed."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from channels_redis.pubsub import RedisPubSubLoopLayer

from checks.ports import free_port
from hauptschlag import health
from hauptschlag import settings as production
from play import relay
from play.bus import Bus


def test_health_names_a_database_and_a_redis_that_have_frozen(client, settings, monkeypatch):
    thawed = Event()
    monkeypatch.setattr(health, "database_fault", thawed.wait)
    monkeypatch.setattr(health, "PATIENCE_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.REDIS_URL = f"redis://127.0.0.1:{silent.getsockname()[1]}"
        answer = client.get("/health")
    thawed.set()
    assert (answer.status_code, answer.text) == (503, "database: no answer\nredis: no answer\n")


def test_a_long_outage_of_redis_leaves_no_layers_behind(settings, monkeypatch):
    nowhere = {"hosts": [f"redis://127.0.0.1:{free_port()}"]}
    settings.CHANNEL_LAYERS = {"default": production._redis_layer | {"CONFIG": nowhere}}
    monkeypatch.setattr(relay, "RETRY_SECONDS", 0)
    tried, subscribe = [], RedisPubSubLoopLayer.new_channel

    async def outage():
        has_lasted = asyncio.Event()

        async def new_channel(layer):
            tried.append(layer)
            if len(tried) == 10:
                has_lasted.set()
                await asyncio.Future()
            return await subscribe(layer)

        monkeypatch.setattr(RedisPubSubLoopLayer, "new_channel", new_channel)
        relay.Relay(Bus()).start()
        await has_lasted.wait()

    with ThreadPoolExecutor() as thread:  # Playwright may have an event loop in this one.
        thread.submit(asyncio.run, outage()).result(30)
    assert len(set(tried)) == 1

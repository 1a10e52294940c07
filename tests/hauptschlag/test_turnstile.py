import asyncio

from django.db import connection

from hauptschlag.server.turnstile import AT_A_TIME, Turnstile


def admitted(paths):
    """Which requests get in while none ends, and the order of all once they do."""

    async def crowd():
        inside, done = [], asyncio.Event()

        async def page(scope, _receive, _send):
            inside.append(scope["path"])
            await done.wait()

        turnstile = Turnstile(page)
        requests = asyncio.gather(*(turnstile({"path": path}, None, None) for path in paths))
        for _turn in range(10 * len(paths)):
            await asyncio.sleep(0)
        at_first = list(inside)
        done.set()
        await requests
        return at_first, inside

    return asyncio.run(crowd())


PAGES = [f"/p/{number}/" for number in range(10)]


def test_a_crowd_gets_in_a_few_at_a_time_and_static_files_and_monitors_do_not_queue(monkeypatch):
    monkeypatch.setattr("hauptschlag.server.turnstile.LONGEST_TURN_SECONDS", 600)
    at_first, in_the_end = admitted([*PAGES, "/static/site.css", "/health"])
    few = AT_A_TIME[connection.vendor]
    assert at_first == [*PAGES[:few], "/static/site.css", "/health"]
    assert in_the_end == at_first + PAGES[few:]


def test_long_requests_hold_nobody_up(monkeypatch):
    monkeypatch.setattr("hauptschlag.server.turnstile.LONGEST_TURN_SECONDS", 0)
    assert admitted(PAGES) == (PAGES, PAGES)

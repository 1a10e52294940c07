"""A move and a pad's line wait on their phones while the server's disk is full."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import disk
from tests.browser.pad import Pad
from tests.browser.watten_match import named, open_seats

room_for = disk.room_for

A_PAD = """
    import json
    from django.urls import reverse
    from tests.builders import a_match, table_link_of

    link = table_link_of(match := a_match())
    print(json.dumps([link.secret_path, reverse("player:pad", args=[link.pk, match.pk])]))
"""


@pytest.mark.only_on("sqlite")
def test_phones_say_that_the_disk_is_full_and_send_again_by_themselves(
    server, phone, console, room_for
):
    console.allow("507")
    anni, beni, *_ = open_seats(server, phone, named())
    server.env["PYTHONPATH"] = str(Path(__file__).parents[2])
    pad = Pad(phone())
    for path in json.loads(server.shell(A_PAD)):
        pad.page.goto(server.url + path)
    pad.go_hand_by_hand()

    with room_for(4000, server.process.pid):
        anni.card("HA").tap()
        anni.action("confirm").tap()
        expect(anni.page.locator("#notices")).to_contain_text("Festplatte der Seite ist voll")
        pad.book((0, 2))
        expect(pad.page.locator("#offline")).to_contain_text("Festplatte der Seite ist voll")

    expect(beni.prompt).to_contain_text("Du bist dran")
    pad.expect_all_sent()
    expect(pad.page.locator("#offline")).to_be_hidden()

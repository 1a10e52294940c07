"""The rules page cannot import live play, so this holds its words against the table's figures."""

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains

from play.state.conduct import PAUSE_SECONDS
from play.table.timing import TIME_OUTS_FOR_A_BOT


@pytest.mark.django_db
@pytest.mark.parametrize("game", ["watten", "dice"])
def test_the_rules_tell_of_the_pause_and_the_stand_in_bot_as_the_table_has_them(client, game):
    page = client.get(reverse("public:game_rules", args=[game]))

    assertContains(page, {120: "for up to two minutes"}[PAUSE_SECONDS])
    assertContains(page, {2: "twice in a row"}[TIME_OUTS_FOR_A_BOT])

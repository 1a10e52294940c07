import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.builders import an_account
from tournament.models import Token


def api_token(*arguments):
    printed = StringIO()
    call_command("api_token", *arguments, stdout=printed)
    return printed.getvalue().strip()


def test_on_a_new_site_it_prints_only_a_token_and_leaves_the_owners_link_open(new_site):
    printed = new_site.run("api_token").stdout

    assert re.fullmatch(r"[0-9a-f]{64}\n", printed)
    assert (
        new_site.shell(f"print(Token.objects.holder({printed.strip()!r}).is_superuser)") == "True"
    )
    assert new_site.start().setup_url


def test_earlier_tokens_stay_good_unless_they_are_replaced(db):
    an_account("vroni")
    others, first, second = api_token("--account", "vroni"), api_token(), api_token()
    assert Token.objects.holder(first).is_superuser
    assert Token.objects.holder(second).is_superuser

    third = api_token("--replace")

    holders = [Token.objects.holder(token) for token in (first, second, third, others)]
    assert [holder and holder.username for holder in holders] == [None, None, "owner", "vroni"]


def test_unknown_account_is_refused_with_the_known_ones(db):
    an_account("vroni")
    with pytest.raises(CommandError, match=r"no active account “xaver”\. This site has: vroni"):
        api_token("--account", "xaver")

from ipaddress import ip_address

import pytest
from django.core.management import CommandError

from hauptschlag.server import exposure

STRONG = "0123456789abcdef" * 4
FAULTS = [
    ({"DEBUG": True, "SECRET_KEY": STRONG}, "HAUPTSCHLAG_DEBUG"),
    ({"SECRET_KEY": "Brezn123"}, "HAUPTSCHLAG_SECRET_KEY"),
    ({"SECRET_KEY": "ab" * 40}, "HAUPTSCHLAG_SECRET_KEY"),
]


@pytest.mark.parametrize(("fault", "variable"), FAULTS)
@pytest.mark.parametrize(
    ("address", "public_url"),
    [("0.0.0.0", ""), ("127.0.0.1", "https://watten.test"), ("::1", "http://192.0.2.7")],
)
def test_debugging_or_a_weak_key_is_refused_where_others_can_come(
    settings, fault, variable, address, public_url
):
    for name, value in (fault | {"PUBLIC_URL": public_url}).items():
        setattr(settings, name, value)
    with pytest.raises(CommandError, match=variable) as refusal:
        exposure.check(ip_address(address))
    assert settings.SECRET_KEY not in str(refusal.value)


@pytest.mark.parametrize("public_url", ["", "http://localhost:8000", "http://[::1]:8000"])
def test_on_ones_own_computer_they_cost_only_a_warning(settings, caplog, public_url):
    settings.DEBUG, settings.SECRET_KEY, settings.PUBLIC_URL = True, "Brezn123", public_url
    exposure.check(ip_address("127.0.0.1"))
    assert "too easy to guess" in caplog.text


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("variable", ["HAUPTSCHLAG_DEBUG", "HAUPTSCHLAG_DATADIR"])
def test_serve_refuses_to_start_in_one_sentence(new_site, variable):
    new_site.env |= {variable: "1", "HAUPTSCHLAG_PUBLIC_URL": "https://watten.test"}
    refusal = new_site.run("serve", "--port", "0", check=False)
    assert refusal.returncode == 1
    assert variable in refusal.stderr.splitlines()[-1]

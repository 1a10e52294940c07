"""A guesser is stopped, and nobody else with them."""

from dataclasses import replace
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from django.test import Client
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from play.models import Friendly
from tests.builders import a_tournament, an_account, signed_in
from tests.races import race
from tests.tournament.sign_up.entries import PAIR, inviting, send_form
from tournament.models import Allowance
from tournament.rationing import ledger, limits
from tournament.rationing.ledger import Ration
from tournament.rationing.rates import Rate
from tournament.rationing.visitors import network_of
from tournament.refusals import Refusal
from tournament.steward import Steward

HALL, ELSEWHERE = "203.0.113.7", "198.51.100.9"
PASSWORD = "a long password"
DICE_TABLE = {"name": "Sepp", "seats": 2, "win": "trophy", "language": "de", "bot": "slow"}


def phone(address=HALL):
    return Client(REMOTE_ADDR=address)


def type_code(browser, code="ZZZZ-ZZZZ"):
    return browser.post("/", {"code": code})


def sign_in(browser, password="a guess", name="owner"):
    return browser.post(reverse("admin:login"), {"username": name, "password": password})


def judged(answers):
    """How many of the tries were not refused."""
    return sum(answer.status_code != 429 for answer in answers)


@pytest.fixture
def link(db, later):
    return a_tournament().links.first()


@pytest.fixture
def small_hall(monkeypatch):
    """A network gets 15 tries, since hundreds of requests would show no more."""
    for name in ("CODES", "ENTRIES"):
        limit = getattr(limits, name)
        monkeypatch.setattr(
            limits, name, replace(limit, network=replace(limit.network, at_once=15))
        )


@pytest.fixture
def owner(db, later):
    return an_account("owner", is_superuser=True)


def test_after_ten_wrong_codes_a_phone_is_told_how_long_to_wait(link, later):
    guesser = phone()
    assert judged(type_code(guesser) for _ in range(12)) == 10
    later(seconds=5)

    refusal = type_code(guesser, link.spaced_code)

    assertContains(refusal, "Try again in 25 seconds", status_code=429)
    assertContains(refusal, f'value="{link.spaced_code}"', status_code=429)
    assert refusal["Retry-After"] == "25"
    assert guesser.get(link.secret_path).url == link.get_absolute_url()
    later(seconds=25)
    assert type_code(guesser, link.code).url == link.get_absolute_url()


def test_right_codes_cost_nothing_and_win_no_guesses_back(link):
    helper = phone()
    assert judged(type_code(helper, link.code) for _ in range(12)) == 12
    assert not Allowance.objects.exists()

    guesses = [(type_code(helper), type_code(helper, link.code))[0] for _ in range(12)]
    assert judged(guesses) == 10


def test_a_phone_that_keeps_guessing_holds_up_nobody_in_its_hall(link, later, small_hall):
    guesser = phone()
    for _ in range(4):
        assert judged(type_code(guesser) for _ in range(12)) < 12
        assert type_code(phone(), link.code).status_code == 302
        later(seconds=30)


def test_a_client_that_drops_its_cookies_costs_the_hall_half_a_minute(link, later, small_hall):
    assert judged(type_code(phone()) for _ in range(20)) == 15
    assert type_code(phone(ELSEWHERE), link.code).status_code == 302
    player = phone()
    assert type_code(player, link.code)["Retry-After"] == "30"

    later(seconds=30)

    assert judged(type_code(phone()) for _ in range(10)) == 6
    assert type_code(player, link.code).url == link.get_absolute_url()


def test_neither_forged_nor_hoarded_cookies_get_past_a_networks_tries(link, later, small_hall):
    forger, hoard = phone(), [phone() for _ in range(20)]
    for browser in hoard:
        browser.get("/")
    later(seconds=30)

    def forged(number):
        forger.cookies["browser"] = f"{hoard[number].cookies['browser'].value}x"
        return type_code(forger)

    assert judged(map(forged, range(20))) == 15
    assert judged(map(type_code, hoard)) == 15


def test_an_ipv6_network_is_one_address(link, small_hall):
    assert judged(type_code(phone(f"2001:db8:0:{n:x}::1")) for n in range(20)) == 15
    assert judged([type_code(phone("2001:db8:0:100::1"))]) == 1
    assert network_of(f"::ffff:{HALL}") == HALL
    assert network_of("fe80::1%eth0") == network_of("fe80::2")


def test_the_code_of_a_table_among_friends_opens_it_only_through_the_limit(link):
    phone().post(reverse("play:new_friendly", args=["dice"]), DICE_TABLE)
    friendly, guesser = Friendly.objects.get(), phone()
    assert guesser.get(f"/join/{friendly.code}/").status_code == 404
    for _ in range(10):
        type_code(guesser, "ZZZ-ZZZ")

    assert type_code(guesser, friendly.code).status_code == 429
    assert guesser.get(friendly.invitation_path).status_code == 200


def test_the_doors_search_tells_a_scribe_only_so_many_codes_apart(link, monkeypatch):
    monkeypatch.setattr(limits, "CODES_AT_THE_DOOR", replace(limits.CODES_AT_THE_DOOR, at_once=2))
    scribe = an_account(may_organize=False)
    link.tournament.scribes.add(scribe)
    door, address = signed_in(scribe), reverse("admin:door", args=[link.tournament_id])
    assertContains(door.get(address, {"q": link.code}), link.player.name)
    for _ in range(2):
        door.get(address, {"q": "ZZZZ-ZZZZ"})

    refusal = door.post(f"{address}find/", {"q": link.code}, follow=True)

    assertContains(refusal, "Too many wrong codes", count=1)
    assertNotContains(refusal, link.player.name)
    assertContains(door.get(address, {"q": "Team 1"}), link.player.name)
    door.post(f"{address}find/", {"q": f"http://hall.test{link.secret_path}"})
    assert link.tournament.teams.get(checked_in=True) == link.player.team


def test_after_ten_wrong_passwords_even_the_right_one_has_to_wait(owner, later):
    browser = phone()
    assert judged(sign_in(browser) for _ in range(11)) == 10

    refusal = sign_in(browser, PASSWORD)

    for kept in ("Try again in 5 minutes", 'value="owner"', f'value="{PASSWORD}"'):
        assertContains(refusal, kept, status_code=429)
    later(minutes=5)
    assert sign_in(browser, PASSWORD).status_code == 302


def test_one_network_cannot_shut_the_owner_out_on_a_new_device(owner, later):
    laptop = phone()
    laptop.get(reverse("admin:login"))
    later(seconds=30)

    assert judged(sign_in(phone()) for _ in range(35)) == 30

    assert sign_in(laptop, PASSWORD).status_code == 302
    assert sign_in(phone(ELSEWHERE), PASSWORD).status_code == 302


def test_however_long_one_browser_or_one_network_guesses_the_next_limit_keeps_tries():
    def covers(outer, inner, times):
        return outer.at_once > times * inner.at_once and outer.seconds * times < inner.seconds

    for limit in (limits.CODES, limits.PASSWORDS, limits.ENTRIES):
        assert covers(limit.network, limit.browser, 1)
    assert covers(limits.PASSWORDS_OF_A_NAME, limits.PASSWORDS.network, 4)


@pytest.fixture
def from_many_networks(monkeypatch):
    monkeypatch.setattr(limits, "PASSWORDS_OF_A_NAME", Rate(5, seconds=60))
    return lambda name: judged(sign_in(phone(f"192.0.2.{n}"), name=name) for n in range(8))


def test_guessers_on_many_networks_do_not_reach_a_browser_that_the_account_knows(
    owner, from_many_networks
):
    laptop, helpers = signed_in(owner), signed_in(an_account("helper"))
    for browser in (laptop, helpers):
        browser.get("/admin/")
        browser.post(reverse("admin:logout"))
    helpers.cookies[f"known_{owner.pk}"] = helpers.cookies[f"known_{owner.pk + 1}"].value

    assert from_many_networks("owner") == from_many_networks("nobody") == 5

    assert sign_in(helpers, PASSWORD).status_code == 429
    assert sign_in(laptop, PASSWORD).status_code == 302
    laptop.post(reverse("admin:logout"))
    assert judged(sign_in(laptop) for _ in range(12)) == 10


def test_the_old_password_cannot_be_guessed_at_an_unattended_desk(owner):
    desk, new = signed_in(owner), dict.fromkeys(["new_password1", "new_password2"], "Radi Obazda")
    desk.get("/admin/")

    def change(old):
        return desk.post(reverse("admin:password_change"), new | {"old_password": old})

    assert judged(change("a guess") for _ in range(12)) == 10
    assertContains(change(PASSWORD), "Try again in 5 minutes", status_code=429)


def test_with_a_new_password_an_account_knows_only_the_browser_that_set_it(
    owner, from_many_networks
):
    former, laptop = signed_in(owner), signed_in(owner)
    former.get("/admin/")
    new = dict.fromkeys(["new_password1", "new_password2"], "Radi und Obazda")
    laptop.post(reverse("admin:password_change"), new | {"old_password": PASSWORD})
    laptop.post(reverse("admin:logout"))

    from_many_networks("owner")

    assert sign_in(former).status_code == 429
    assert sign_in(laptop, "Radi und Obazda").status_code == 302


def test_entries_and_their_corrections_are_bounded_together(db, later, small_hall):
    tournament, sender = inviting(), phone()
    correction = send_form(tournament, sender, **PAIR).request["PATH_INFO"] + "correct/"

    assert judged(sender.post(correction, PAIR) for _ in range(16)) == 14

    refusal = send_form(tournament, phone(), **PAIR)
    assertContains(refusal, 'value="Sepp Huber"', status_code=429)
    assert tournament.sign_ups.count() == 1


def test_no_address_is_stored_and_its_trace_goes_when_the_tries_are_back(link, later):
    type_code(phone())
    assert HALL not in repr(list(Allowance.objects.values()))
    later(seconds=29)
    Steward().tend()
    assert Allowance.objects.count() == 1

    later(seconds=1)
    Steward().tend()

    assert not Allowance.objects.exists()


def test_a_clock_that_is_set_back_shuts_nobody_out(link, later):
    browser = phone()
    type_code(browser)
    later(days=-1)
    assert type_code(browser, link.code).status_code == 302


def test_tries_that_come_at_once_all_count(transactional_db):
    rations = [Ration.of(Rate(at_once, seconds=3600), at_once) for at_once in (3, 5)]

    def guess():
        if not ledger.take(rations):
            raise Refusal("too_many", "")

    assert race(*[guess] * 4, ledger.forget_whole).count("too_many") == 1


def test_a_restart_forgets_no_guess(server):
    token, opener = "t" * 32, build_opener(ProxyHandler({}))
    body = urlencode({"username": "owner", "password": "a guess", "csrfmiddlewaretoken": token})
    mark = opener.open(server.url).headers.get_all("Set-Cookie")
    cookie = next(each for each in mark if each.startswith("browser=")).partition(";")[0]
    headers = {"Cookie": f"csrftoken={token}; {cookie}"}
    guess = Request(f"{server.url}/admin/login/", body.encode(), headers)
    for _ in range(10):
        opener.open(guess).close()

    server.restart(kill=True)

    with pytest.raises(HTTPError, match="429"):
        opener.open(guess)


def test_all_spellings_of_a_name_share_its_tries(db, later, monkeypatch):
    monkeypatch.setattr(limits, "PASSWORDS_OF_A_NAME", Rate(2, seconds=300))
    an_account("Sepp")
    assert judged(sign_in(phone(), name=name) for name in ("Sepp", "sepp", "SEPP", "sePP")) == 2

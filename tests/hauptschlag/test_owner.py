from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

from hauptschlag.owner import ensure_owner, setup_path
from tournament.models import Account

pytestmark = pytest.mark.django_db
PASSWORD = "Eichel sticht 15"


def sign_up(client, path, name="resi", password=PASSWORD):
    return client.post(path, {"username": name, "password1": password, "password2": password})


def at_once(work, times=4):
    barrier = Barrier(times)

    def race(number):
        try:
            barrier.wait()
            return work(number)
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(race, range(times)))


def test_link_makes_the_owner_and_logs_them_in(client):
    assert sign_up(client, setup_path()).url == "/admin/"
    owner = Account.objects.get()
    assert (owner.username, owner.is_superuser, owner.is_staff) == ("resi", True, True)
    assert owner.check_password(PASSWORD)
    assert client.session["_auth_user_id"] == str(owner.pk)
    assert setup_path() is None


def test_link_works_once_even_if_the_owner_is_deleted(client):
    path = setup_path()
    sign_up(client, path)
    assert sign_up(Client(), path, "sepp").status_code == 404
    Account.objects.all().delete()
    assert setup_path() != path
    assert sign_up(Client(), path, "sepp").status_code == 404


@pytest.mark.parametrize("secret", ["guess", "ä", "%00"])
def test_wrong_secret_opens_nothing(client, secret):
    setup_path()
    assert sign_up(client, f"/setup/{secret}/").status_code == 404
    assert not Account.objects.exists()


def test_link_dies_when_an_owner_is_made_another_way(client):
    path = setup_path()
    Account.objects.create_superuser("wirt", password=PASSWORD)
    assert sign_up(client, path).status_code == 404


@pytest.mark.parametrize("password", ["kurz", "1234567890", "password1", "theresia1"])
def test_weak_password_is_refused_and_the_link_kept(client, password):
    path = setup_path()
    page = sign_up(client, path, "theresia", password)
    assert list(page.context["form"].errors) == ["password2"]
    assert 'value="theresia"' in page.text
    assert sign_up(client, path).status_code == 302


def test_link_gives_a_password_to_the_owner_that_a_command_made(client):
    path = setup_path()
    owner = ensure_owner()
    assert not owner.has_usable_password()
    assert setup_path() == path
    sign_up(client, path)
    assert Account.objects.get() == ensure_owner() == owner
    assert client.login(username="resi", password=PASSWORD)


def test_command_does_not_promote_an_organizer_who_is_called_owner():
    organizer = Account.objects.create_user("owner")
    assert ensure_owner() != organizer


@pytest.mark.django_db(transaction=True)
def test_of_four_who_use_the_link_at_once_one_gets_the_site():
    path = setup_path()
    answers = at_once(lambda number: sign_up(Client(), path, f"wirt{number}").status_code)
    assert sorted(answers) == [302, 404, 404, 404]
    assert Account.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_commands_at_the_same_moment_make_one_owner():
    assert set(at_once(lambda _: ensure_owner())) == {Account.objects.get()}

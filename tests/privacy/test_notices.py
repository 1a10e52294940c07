import pytest
from django.urls import reverse

from tests.builders import a_tournament, an_account, signed_in
from tests.privacy.reading import text_of
from tournament.privacy.notice import is_on_the_internet

pytestmark = pytest.mark.django_db

SETTINGS, TOURNAMENTS = reverse("admin:privacy"), reverse("admin:tournament_tournament_changelist")
TEXTS = {
    "imprint": "Wattverein\nDorfstraße 1\n\n<b>Vorstand</b>",
    "notice": "Ours.",
    "contact_days": 14,
}


@pytest.fixture
def owner():
    return signed_in(an_account("owner", is_superuser=True))


def test_the_owners_texts_are_plain_paragraphs_that_anyone_reaches(owner, client):
    owner.post(SETTINGS, TEXTS)

    imprint, notice = text_of(client.get("/imprint/")), text_of(client.get("/privacy/"))
    assert "<p>Wattverein<br>Dorfstraße 1</p>" in imprint
    assert "<p>&lt;b&gt;Vorstand&lt;/b&gt;</p>" in imprint
    assert "<p>Ours.</p>" in notice
    assert "deleted 14 days after the tournament" in notice
    assert "backups hold them for up to 30 more days" in notice


def test_the_form_and_the_page_start_with_what_the_site_stores(owner, client):
    assert "cookies that it needs" in text_of(client.get("/privacy/"))
    form = text_of(owner.get(SETTINGS))
    assert "cookies that it needs" in form
    assert "no legal advice" in form


def test_only_the_owner_writes_them():
    assert signed_in(an_account()).post(SETTINGS, TEXTS).status_code == 403


def test_the_sign_up_form_says_what_is_public_and_how_long_an_address_is_kept(client, settings):
    settings.EMAIL_HOST = "127.0.0.1"
    tournament = a_tournament(0, published=True, sign_up_open=True)
    page = text_of(client.get(reverse("public:sign_up", args=[tournament.slug])))
    form = page[page.index('<form id="form"') :].partition("</form>")[0]
    assert "“Sepp H.”" in form
    assert "deleted 30 days after the tournament" in form
    assert 'href="/privacy/"' in form


def test_the_owner_is_reminded_only_on_the_internet_and_until_there_is_an_imprint(owner, settings):
    def is_reminded(host):
        return "notices-missing" in text_of(owner.get(TOURNAMENTS, headers={"host": host}))

    assert not is_reminded("192.168.1.20:8000")
    assert is_reminded("watten.example.org")
    settings.PUBLIC_URL = "https://watten.example.org"
    owner.post(SETTINGS, TEXTS | {"imprint": ""})
    assert is_reminded("127.0.0.1")
    owner.post(SETTINGS, TEXTS)
    assert not is_reminded("127.0.0.1")


@pytest.mark.parametrize(
    "host", ["localhost", "10.0.0.5", "[::1]", "laptop", "laptop.local", "laptop.fritz.box"]
)
def test_a_laptops_addresses_are_not_the_internet(host):
    assert not is_on_the_internet(f"http://{host}:8000")


def test_a_starting_text_that_is_saved_unchanged_stays_in_both_languages(owner, client):
    unchanged = owner.get(SETTINGS).context["form"].initial["notice"].replace("\n", "\r\n")

    owner.post(SETTINGS, TEXTS | {"notice": unchanged})

    assert "Wattverein" in text_of(client.get("/imprint/"))
    german = text_of(client.get("/privacy/", headers={"accept-language": "de"}))
    assert "cookies that it needs" not in german

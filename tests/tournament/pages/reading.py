"""The public addresses, and a page as someone reads it."""

from html import unescape

from django.utils.html import strip_tags


def words(client, address):
    response = client.get(address, follow=True)
    assert response.status_code == 200
    return " ".join(unescape(strip_tags(response.text.replace("</t", " </t"))).split())


def public(tournament, below=""):
    return tournament.get_absolute_url() + below

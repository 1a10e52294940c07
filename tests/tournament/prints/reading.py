"""Fetches a sheet as an organizer does, and reads it as a person and a phone do."""

import pypdfium2
import zxingcpp
from django.urls import reverse

from tests.builders import an_account, signed_in
from tournament.models import Account


def owner():
    account = Account.objects.filter(username="owner").first()
    return signed_in(account or an_account("owner", is_superuser=True))


def printed(tournament, name, language="en"):
    address = reverse("admin:print", args=[tournament.pk, name])
    response = owner().get(address, headers={"Accept-Language": language})
    assert response["Content-Type"] == "application/pdf"
    return pypdfium2.PdfDocument(response.content)


def text_of(*pages):
    return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


def scan(page):
    """In black and white, with no shades of grey."""
    image = page.render(scale=2.5, grayscale=True).to_pil().point(lambda shade: 255 * (shade > 127))
    return {code.text for code in zxingcpp.read_barcodes(image, zxingcpp.BarcodeFormat.QRCode)}


def narrowest_margin(page):
    """Between any letter and the paper's edge, in millimetres."""
    text, (width, height) = page.get_textpage(), page.get_size()
    boxes = [text.get_rect(index) for index in range(text.count_rects())]
    points = min(min(x, y, width - right, height - top) for x, y, right, top in boxes)
    return points * 25.4 / 72

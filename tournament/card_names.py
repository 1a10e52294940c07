"""The cards as players call them."""

from django.utils.translation import gettext_lazy as _

RANK_NAMES = {
    "A": _("Sau"),
    "K": _("King"),
    "O": _("Ober"),
    "U": _("Unter"),
    "10": "10",
    "9": "9",
    "8": "8",
    "7": "7",
}
SUIT_NAMES = {"E": _("Acorns"), "G": _("Leaves"), "H": _("Hearts"), "S": _("Bells")}


def card_name(code: str) -> str:
    """Of a card's code, or of a bare rank."""
    if code in RANK_NAMES:
        return str(RANK_NAMES[code])
    return _("%(rank)s of %(suit)s") % {"suit": SUIT_NAMES[code[0]], "rank": RANK_NAMES[code[1:]]}

"""The cards as players call them. These are the game's own terms, in every language."""

RANK_NAMES = {"A": "Sau", "K": "König", "O": "Ober", "U": "Unter"} | {
    rank: rank for rank in ("10", "9", "8", "7")
}
SUIT_NAMES = {"E": "Eichel", "G": "Gras", "H": "Herz", "S": "Schellen"}


def card_name(code: str) -> str:
    """Of a card's code, or of a bare rank."""
    return RANK_NAMES.get(code) or f"{SUIT_NAMES[code[0]]}-{RANK_NAMES[code[1:]]}"

"""The Bavarian pack. A card is its code: the suit's letter, then the rank."""

Card = str
Suit = str
Rank = str

SUITS: tuple[Suit, ...] = ("E", "G", "H", "S")
RANKS: tuple[Rank, ...] = ("A", "K", "O", "U", "10", "9", "8", "7")  # From high to low.
DECK: tuple[Card, ...] = tuple(suit + rank for suit in SUITS for rank in RANKS)

MAX, BELLE, BISI = "HK", "S7", "E7"
CRITICALS: tuple[Card, ...] = (MAX, BELLE, BISI)  # From high to low.


def suit_of(card: Card) -> Suit:
    return card[0]


def rank_of(card: Card) -> Rank:
    return card[1:]


def height(rank: Rank) -> int:
    """From 1 for a Seven to 8 for a Sau."""
    return len(RANKS) - RANKS.index(rank)

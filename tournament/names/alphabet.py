"""The order in which people look a name up."""

import unicodedata

# Unicode takes these for letters of their own, with no mark to drop.
_STROKED = str.maketrans("łøđı", "lodi")


def alphabetical(name: str) -> str:
    """A sort key that files Ä under A, whatever the database's collation would do."""
    letters = unicodedata.normalize("NFD", name.casefold().translate(_STROKED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

"""The order in which people look a name up."""

import unicodedata


def alphabetical(name: str) -> str:
    """A sort key that files Ä under A, whatever the database's collation would do."""
    letters = unicodedata.normalize("NFD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

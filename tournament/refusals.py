"""The ways in which an operation says no: a code for programs, and a sentence for people."""

from django.utils.translation import gettext as _


class Refusal(Exception):
    """Nothing was changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    def __reduce__(self) -> tuple[object, ...]:
        """For the way back from another process. Subclasses take other arguments."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class BadValue(Refusal):
    """What was asked makes no sense."""


class UnlikelyScore(BadValue):
    """The rules cannot produce this score, but an organizer may insist on it."""


class WrongMoment(Refusal):
    """It might be done, but not now."""


class NotAllowed(Refusal):
    """It might be done, but not by this person."""


class Gone(Refusal):
    """What it was about no longer exists."""

    def __init__(self) -> None:
        message = _("Someone has just removed that, or drawn the round again. Have another look.")
        super().__init__("gone", message)


class MatchIsLive(WrongMoment):
    """It can be done only at a paper table."""

    def __init__(self, table: int) -> None:
        message = _("Table %(table)s plays live: there the site cuts and writes.")
        super().__init__("match_is_live", message % {"table": table})


class NoByes(BadValue):
    """It can be done only in a game of two sides."""

    def __init__(self) -> None:
        message = _("Dice has no byes and needs no stand-in: everyone gets a seat at a table.")
        super().__init__("no_byes", message)


class MatchEnded(WrongMoment):
    """It can be done only while the match has no result."""

    def __init__(self, table: int) -> None:
        message = _("Table %(table)s has a result already.")
        super().__init__("match_ended", message % {"table": table})
